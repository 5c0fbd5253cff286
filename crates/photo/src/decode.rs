//! From the bytes of a file to a photo.

use crate::photo::{Orientation, Photo, check_size};
use gridwright_base::{Error, ErrorKind, memory, phrase};
use std::fmt::Display;
use std::io::Cursor;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// The largest picture file, in bytes.
pub const MAX_FILE_BYTES: usize = 64 << 20;

enum Format {
    Jpeg,
    Png,
    /// One that is not read, with its name.
    Other(&'static str),
}

fn format_of(bytes: &[u8]) -> Option<Format> {
    match bytes {
        [0xff, 0xd8, 0xff, ..] => Some(Format::Jpeg),
        [0x89, b'P', b'N', b'G', ..] => Some(Format::Png),
        [0, 0, _, _, b'f', b't', b'y', b'p', b'a', b'v', b'i', ..] => Some(Format::Other("AVIF")),
        [0, 0, _, _, b'f', b't', b'y', b'p', b'h' | b'm', b'e' | b'i', ..] => {
            Some(Format::Other("HEIC"))
        }
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
            Some(Format::Other("WebP"))
        }
        _ => None,
    }
}

/// Whether a file that begins with these bytes is a picture, be it of a kind that is refused.
pub fn is_picture(start: &[u8]) -> bool {
    format_of(start).is_some()
}

impl Photo {
    /// Decodes a JPEG or a PNG.
    pub fn decode(file: &[u8]) -> Result<Photo, Error> {
        if file.len() > MAX_FILE_BYTES {
            let limit = MAX_FILE_BYTES >> 20;
            let message = phrase!(
                "photo-too-long",
                "the picture is larger than the limit of {limit} MiB",
                limit
            );
            return Err(Error::new(ErrorKind::Limit, message));
        }
        match format_of(file) {
            Some(Format::Jpeg) => decode_jpeg(file),
            Some(Format::Png) => decode_png(file),
            Some(Format::Other(name)) => {
                let message = phrase!(
                    "photo-other-format",
                    "this picture is {name}, and only JPEG and PNG can be read",
                    name
                );
                Err(Error::new(ErrorKind::Syntax, message).with_help(phrase!(
                    "photo-other-format-help",
                    "save it as JPEG, or take a screenshot of it"
                )))
            }
            None => Err(Error::new(
                ErrorKind::Syntax,
                phrase!("photo-no-picture", "this is neither a JPEG nor a PNG picture"),
            )),
        }
    }
}

fn decode_jpeg(file: &[u8]) -> Result<Photo, Error> {
    let options = DecoderOptions::default()
        .jpeg_set_out_colorspace(ColorSpace::RGB)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    // Cameras bend the rules for headers. But without the strict mode, half a file would be read
    // as a picture with a grey half.
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(file), options.set_strict_mode(false));
    decoder.decode_headers().map_err(damaged)?;
    decoder.set_options(options.set_strict_mode(true));
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_size(width, height)?;
    let mut pixels = memory::filled(decoder.output_buffer_size().unwrap_or_default(), 0)?;
    decoder.decode_into(&mut pixels).map_err(damaged)?;
    let photo = Photo::from_pixels(width, height, &pixels)?;
    Ok(photo.oriented(orientation(decoder.exif().map(Vec::as_slice))))
}

fn decode_png(file: &[u8]) -> Result<Photo, Error> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let (width, height) = (width as usize, height as usize);
    check_size(width, height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = memory::filled(reader.output_buffer_size().unwrap_or_default(), 0)?;
    reader.next_frame(&mut pixels).map_err(damaged)?;
    let photo = Photo::from_pixels(width, height, &pixels)?;
    Ok(photo.oriented(orientation(reader.info().exif_metadata.as_deref())))
}

/// Like any viewer, this takes damaged metadata for none.
fn orientation(exif: Option<&[u8]>) -> Orientation {
    let code = exif.and_then(|bytes| {
        let (fields, _) = exif::parse_exif(bytes).ok()?;
        fields.iter().find(|field| field.tag == exif::Tag::Orientation)?.value.get_uint(0)
    });
    code.map_or_else(Orientation::default, Orientation::from_exif)
}

fn damaged(cause: impl Display) -> Error {
    let cause = cause.to_string();
    let cause = cause.trim().trim_matches('"');
    Error::new(
        ErrorKind::Syntax,
        phrase!("photo-damaged", "the picture is cut off or damaged ({detail})", detail = cause),
    )
    .with_help(phrase!("photo-damaged-help", "copy or download it again"))
}
