//! A picture in colour, reduced to a size that is quick to search.

use crate::geometry::Point;
use crate::plane::Plane;
use gridwright_base::{Error, ErrorKind, phrase};

/// The most pixels of a picture.
const MAX_PIXELS: usize = 70_000_000;
/// The longest side of a picture, in pixels.
const MAX_SIDE: usize = 30_000;
/// Larger pictures are reduced by a whole factor to at most this. A grid that takes a tenth of a
/// photo's width then still has some 20 pixels to a cell.
const WORKING_PIXELS: usize = 5_100_000;

/// Red, green and blue.
pub type Colour = [u8; 3];

/// The pixels stay as they were stored, since grids are read whichever way they are turned.
pub struct Photo {
    width: usize,
    height: usize,
    pixels: Vec<Colour>,
    /// How many pixels of the original make the side of one here.
    reduction: usize,
    /// The bottom right corner of the original.
    original_size: Point,
    orientation: Orientation,
}

/// What a viewer does to the stored pixels, in this order.
#[derive(Clone, Copy, Default)]
pub struct Orientation {
    flips_x: bool,
    flips_y: bool,
    swaps_axes: bool,
}

impl Orientation {
    pub fn from_exif(code: u32) -> Orientation {
        Orientation {
            flips_x: matches!(code, 2 | 3 | 7 | 8),
            flips_y: matches!(code, 3 | 4 | 6 | 7),
            swaps_axes: matches!(code, 5..=8),
        }
    }
}

pub fn check_size(width: usize, height: usize) -> Result<(), Error> {
    if width.max(height) > MAX_SIDE || width * height > MAX_PIXELS {
        let message = phrase!(
            "photo-too-large",
            "the picture has {width} x {height} pixels, and the limit is {megapixels} \
             megapixels, with at most {max_side} on a side",
            width,
            height,
            megapixels = MAX_PIXELS / 1_000_000,
            max_side = MAX_SIDE
        );
        return Err(Error::new(ErrorKind::Limit, message)
            .with_help(phrase!("photo-too-large-help", "save a smaller copy")));
    }
    Ok(())
}

impl Photo {
    /// Takes rows of pixels of one to four bytes: grey or RGB, with or without alpha.
    pub fn from_pixels(width: usize, height: usize, bytes: &[u8]) -> Result<Photo, Error> {
        check_size(width, height)?;
        let area = width * height;
        let reduction =
            (1..).find(|factor| area / (factor * factor) <= WORKING_PIXELS).unwrap_or(1);
        let channels = (1..=4).find(|channels| area > 0 && channels * area == bytes.len());
        let pixels = match channels {
            Some(1) => reduce(bytes, width, reduction, |[grey]| [grey; 3]),
            Some(2) => reduce(bytes, width, reduction, |[grey, alpha]| on_white([grey; 3], alpha)),
            Some(3) => reduce(bytes, width, reduction, |colour| colour),
            Some(_) => {
                reduce(bytes, width, reduction, |[r, g, b, alpha]| on_white([r, g, b], alpha))
            }
            None => {
                let message = format!(
                    "{} bytes are not {width} x {height} pixels of one to four bytes",
                    bytes.len()
                );
                return Err(Error::new(ErrorKind::Usage, message));
            }
        };
        Ok(Photo {
            width: width / reduction,
            height: height / reduction,
            pixels,
            reduction,
            original_size: Point::new(width as f32, height as f32),
            orientation: Orientation::default(),
        })
    }

    pub(crate) fn oriented(self, orientation: Orientation) -> Photo {
        Photo { orientation, ..self }
    }

    /// Whether the pixels are stored as their mirror image.
    pub(crate) fn is_mirrored(&self) -> bool {
        let Orientation { flips_x, flips_y, swaps_axes } = self.orientation;
        flips_x ^ flips_y ^ swaps_axes
    }

    /// Where a viewer shows this point of the reduced picture.
    pub(crate) fn as_shown(&self, point: Point) -> Point {
        let Orientation { flips_x, flips_y, swaps_axes } = self.orientation;
        let stored = point * self.reduction as f32;
        let x = if flips_x { self.original_size.x - stored.x } else { stored.x };
        let y = if flips_y { self.original_size.y - stored.y } else { stored.y };
        if swaps_axes { Point::new(y, x) } else { Point::new(x, y) }
    }

    /// That of the nearest pixel.
    pub(crate) fn colour_at(&self, point: Point) -> Colour {
        let column = (point.x as usize).min(self.width - 1);
        let row = (point.y as usize).min(self.height - 1);
        self.pixels[row * self.width + column]
    }

    pub(crate) fn brightness(&self) -> Plane {
        Plane::new(self.width, self.height, self.pixels.iter().copied().map(luma).collect())
    }
}

/// With the weights of ITU-R BT.601.
pub fn luma([red, green, blue]: Colour) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
}

fn on_white(colour: Colour, alpha: u8) -> Colour {
    colour.map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
}

/// Makes one colour of each square of `factor` by `factor` pixels.
fn reduce<const CHANNELS: usize>(
    bytes: &[u8],
    width: usize,
    factor: usize,
    to_colour: impl Fn([u8; CHANNELS]) -> Colour,
) -> Vec<Colour> {
    let row_bytes = width * CHANNELS;
    // The upper half of a product takes the place of a division.
    let reciprocal = (1u16 << 15).div_ceil((factor * factor) as u16);
    let mean = |sum: u16| ((u32::from(2 * sum) * u32::from(reciprocal)) >> 16) as u8;
    let mut colours = Vec::with_capacity(bytes.len() / (CHANNELS * factor * factor));
    // A square is summed at every pixel, since whole rows go through vector registers far faster
    // than every other pixel would.
    let mut sums = vec![0u16; row_bytes];
    let mut means = Vec::new();
    for band in bytes.chunks_exact(row_bytes * factor) {
        sums.fill(0);
        for row in band.chunks_exact(row_bytes) {
            for shifted in (0..factor).filter_map(|right| row.get(right * CHANNELS..)) {
                sums.iter_mut().zip(shifted).for_each(|(sum, &byte)| *sum += u16::from(byte));
            }
        }
        means.clear();
        means.extend(sums.iter().copied().map(mean));
        let squares = means.as_chunks().0.chunks_exact(factor);
        colours.extend(squares.map(|square| to_colour(square[0])));
    }
    colours
}
