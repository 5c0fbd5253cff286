//! One byte for each of the nine digits, and the three operations that the numbering needs on them.

/// A byte for each digit, 0 to 8, or a lookup table. The last seven bytes mean nothing.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub struct Lanes(pub [u8; 16]);

impl Lanes {
    pub const ZERO: Lanes = Lanes([0; 16]);

    pub fn from_fn(mut value: impl FnMut(usize) -> usize) -> Lanes {
        let mut lanes = Lanes::ZERO;
        for digit in 0..9 {
            lanes.0[digit] = value(digit) as u8;
        }
        lanes
    }

    pub fn get(&self, digit: usize) -> usize {
        usize::from(self.0[digit])
    }
}

/// A way to work on all lanes at once. Code that is generic over it is inlined into one function
/// per way, which is why it is marked `inline(always)` and uses loops rather than closures.
pub trait Shuffler: Copy {
    /// Lane d becomes `table[index[d]]`. The nine indices are below 9.
    fn lookup(self, table: Lanes, index: Lanes) -> Lanes;

    /// Lane by lane. No sum is above 255.
    fn add(self, left: Lanes, right: Lanes) -> Lanes;

    /// The set of the digits whose lane holds `value`, as nine bits.
    fn digits_with(self, lanes: Lanes, value: u8) -> usize;
}

/// The way that every processor has.
#[derive(Clone, Copy)]
pub struct Portable;

impl Shuffler for Portable {
    #[inline(always)]
    fn lookup(self, table: Lanes, index: Lanes) -> Lanes {
        Lanes::from_fn(|digit| table.get(index.get(digit) % 16))
    }

    #[inline(always)]
    fn add(self, left: Lanes, right: Lanes) -> Lanes {
        Lanes::from_fn(|digit| left.get(digit) + right.get(digit))
    }

    #[inline(always)]
    fn digits_with(self, lanes: Lanes, value: u8) -> usize {
        (0..9).fold(0, |set, digit| set | usize::from(lanes.0[digit] == value) << digit)
    }
}

/// A renaming of the digits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Relabelling {
    new_names: Lanes,
    old_names: Lanes,
}

impl Relabelling {
    pub fn new(new_names: Lanes) -> Self {
        let mut old_names = Lanes::ZERO;
        for digit in 0..9 {
            old_names.0[new_names.get(digit)] = digit as u8;
        }
        Relabelling { new_names, old_names }
    }

    #[inline(always)]
    pub fn inverse(self) -> Self {
        Relabelling { new_names: self.old_names, old_names: self.new_names }
    }

    /// Moves each digit's byte to the lane of its new name.
    #[inline(always)]
    pub fn apply(self, way: impl Shuffler, lanes: Lanes) -> Lanes {
        way.lookup(lanes, self.old_names)
    }

    /// This renaming, followed by `next`.
    #[inline(always)]
    pub fn then(self, way: impl Shuffler, next: Self) -> Self {
        Relabelling {
            new_names: way.lookup(next.new_names, self.new_names),
            old_names: way.lookup(self.old_names, next.old_names),
        }
    }
}
