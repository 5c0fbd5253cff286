//! The scale of Sudoku Explainer: its ratings, and the strategies that earn them.

use gridwright_base::choices;
use gridwright_base::text::quote;
use gridwright_base::{Error, ErrorKind};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// How hard a step or a puzzle is, in tenths. It parses from and displays as a number like `7.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rating(pub(crate) u8);

impl Rating {
    /// The top of the scale. No puzzle is rated above it.
    pub const MAX: Rating = Rating(120);

    /// That of a puzzle with no blank. Every step is rated higher.
    pub(crate) const ZERO: Rating = Rating(0);

    /// That of the shortest cycles and forcing chains that mix all kinds of link. Those with fewer
    /// kinds begin at the rating of their strategy.
    pub(crate) const MIXED_CHAIN: Rating = Rating(70);

    /// 72 for a rating of 7.2.
    pub fn tenths(self) -> u8 {
        self.0
    }

    pub(crate) const fn plus(self, tenths: usize) -> Rating {
        Rating(self.0 + tenths as u8)
    }

    pub(crate) const fn minus(self, tenths: usize) -> Rating {
        Rating(self.0 - tenths as u8)
    }

    /// The rating of a chain with so many nodes, if the shortest of its kind have this one: a tenth
    /// more past each of 6, 8, 10, 14, 18, 26, 34 and so on.
    pub(crate) const fn for_nodes(self, nodes: usize) -> Rating {
        let mut tenths = 0;
        while nodes > Rating::most_nodes(tenths) {
            tenths += 1;
        }
        self.plus(tenths)
    }

    /// The most nodes of a chain that is rated so many tenths above the shortest of its kind.
    pub(crate) const fn most_nodes(tenths: usize) -> usize {
        // The scale leaves out a chain's two ends. Its bounds are then 4 and 6, doubled and
        // doubled.
        const ENDS: usize = 2;
        const FIRST_BOUNDS: [usize; 2] = [4, 6];
        ENDS + (FIRST_BOUNDS[tenths % 2] << (tenths / 2))
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> f64 {
        f64::from(rating.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl FromStr for Rating {
    type Err = Error;

    fn from_str(text: &str) -> Result<Rating, Error> {
        let number = text.trim().parse::<f64>().ok();
        let mut all = (0..=Rating::MAX.0).map(Rating);
        all.find(|&rating| number == Some(rating.into())).ok_or_else(|| {
            let message = format!("expected a rating from 0 to 12 like 7.2, found {}", quote(text));
            Error::new(ErrorKind::Usage, message)
        })
    }
}

/// The technique of a step. It parses from and displays as one word, such as `naked-pair`. A
/// *strong link* is a row, column or box in which a digit has two places, or two groups of places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The puzzle has no blank
    None,
    /// The one blank of a row, column or box
    LastDigit,
    /// A digit has one place left in a row, column or box
    HiddenSingle,
    /// Pointing that leaves a hidden single at once
    DirectPointing,
    /// Claiming that leaves a hidden single at once
    DirectClaiming,
    /// A hidden pair that leaves a hidden single at once
    DirectHiddenPair,
    /// A cell has one candidate left
    NakedSingle,
    /// A hidden triple that leaves a hidden single at once
    DirectHiddenTriple,
    /// A digit's places in a box lie in one line
    Pointing,
    /// A digit's places in a line lie in one box
    Claiming,
    /// Two cells have two candidates between them
    NakedPair,
    /// A digit's places in two lines lie in two crossing lines
    XWing,
    /// Two digits have two places between them
    HiddenPair,
    /// Three cells have three candidates between them
    NakedTriple,
    /// An X-wing of three lines
    Swordfish,
    /// Three digits have three places between them
    HiddenTriple,
    /// Two strong links on one digit, in parallel lines
    Skyscraper,
    /// Any other two, such as a kite or an empty rectangle
    TwoStrongLinks,
    /// A cell xy sees cells xz and yz
    XyWing,
    /// A cell xyz sees cells xz and yz
    XyzWing,
    /// Four cells must not be left with the same two digits
    UniqueRectangle,
    /// The same with six cells or more
    UniqueLoop,
    /// Four cells have four candidates between them
    NakedQuad,
    /// An X-wing of four lines
    Jellyfish,
    /// Four digits have four places between them
    HiddenQuad,
    /// Three strong links on one digit
    ThreeStrongLinks,
    /// Three cells with four candidates, and a cell with two of those
    WxyzWing,
    /// The blanks must not all be left with two digits
    Bug,
    /// Four strong links on one digit
    FourStrongLinks,
    /// A wing of five cells
    VwxyzWing,
    /// Some fillings of two cells would empty a third
    AlignedPair,
    /// A wing of six cells
    UvwxyzWing,
    /// A loop of candidates of which every second is true
    Cycle,
    /// A candidate rules itself out along one chain
    ForcingChain,
    /// A wing of seven cells
    TuvwxyzWing,
    /// Some fillings of three cells would empty a fourth
    AlignedTriple,
    /// A candidate leaves its own digit no place somewhere
    Nishio,
    /// Every candidate of a cell leads to the same result
    CellChains,
    /// Every place of a digit leads to the same result
    RegionChains,
    /// Chains that build on their own earlier results
    DynamicChains,
    /// None of the others helps, so a search decides a cell
    Trial,
    /// Dynamic chains that also use pointing, claiming, pairs and X-wings
    DynamicChainsPlus,
    /// Dynamic chains with further chains inside
    NestedChains,
}

choices! { Strategy, as text:
    None "none" "The puzzle has no blank"
    LastDigit "last-digit" "The one blank of a row, column or box"
    HiddenSingle "hidden-single" "A digit has one place left in a row, column or box"
    DirectPointing "direct-pointing" "Pointing that leaves a hidden single at once"
    DirectClaiming "direct-claiming" "Claiming that leaves a hidden single at once"
    DirectHiddenPair "direct-hidden-pair" "A hidden pair that leaves a hidden single at once"
    NakedSingle "naked-single" "A cell has one candidate left"
    DirectHiddenTriple "direct-hidden-triple" "A hidden triple that leaves a hidden single at once"
    Pointing "pointing" "A digit's places in a box lie in one line"
    Claiming "claiming" "A digit's places in a line lie in one box"
    NakedPair "naked-pair" "Two cells have two candidates between them"
    XWing "x-wing" "A digit's places in two lines lie in two crossing lines"
    HiddenPair "hidden-pair" "Two digits have two places between them"
    NakedTriple "naked-triple" "Three cells have three candidates between them"
    Swordfish "swordfish" "An X-wing of three lines"
    HiddenTriple "hidden-triple" "Three digits have three places between them"
    Skyscraper "skyscraper" "Two strong links on one digit, in parallel lines"
    TwoStrongLinks "two-strong-links" "Any other two, such as a kite or an empty rectangle"
    XyWing "xy-wing" "A cell xy sees cells xz and yz"
    XyzWing "xyz-wing" "A cell xyz sees cells xz and yz"
    UniqueRectangle "unique-rectangle" "Four cells must not be left with the same two digits"
    UniqueLoop "unique-loop" "The same with six cells or more"
    NakedQuad "naked-quad" "Four cells have four candidates between them"
    Jellyfish "jellyfish" "An X-wing of four lines"
    HiddenQuad "hidden-quad" "Four digits have four places between them"
    ThreeStrongLinks "three-strong-links" "Three strong links on one digit"
    WxyzWing "wxyz-wing" "Three cells with four candidates, and a cell with two of those"
    Bug "bivalue-universal-grave" "The blanks must not all be left with two digits"
    FourStrongLinks "four-strong-links" "Four strong links on one digit"
    VwxyzWing "vwxyz-wing" "A wing of five cells"
    AlignedPair "aligned-pair-exclusion" "Some fillings of two cells would empty a third"
    UvwxyzWing "uvwxyz-wing" "A wing of six cells"
    Cycle "cycle" "A loop of candidates of which every second is true"
    ForcingChain "forcing-chain" "A candidate rules itself out along one chain"
    TuvwxyzWing "tuvwxyz-wing" "A wing of seven cells"
    AlignedTriple "aligned-triple-exclusion" "Some fillings of three cells would empty a fourth"
    Nishio "nishio" "A candidate leaves its own digit no place somewhere"
    CellChains "cell-forcing-chains" "Every candidate of a cell leads to the same result"
    RegionChains "region-forcing-chains" "Every place of a digit leads to the same result"
    DynamicChains "dynamic-forcing-chains" "Chains that build on their own earlier results"
    DynamicChainsPlus "dynamic-forcing-chains-plus" "Dynamic chains that also use pointing, claiming, pairs and X-wings"
    NestedChains "nested-forcing-chains" "Dynamic chains with further chains inside"
    Trial "trial" "None of the others helps, so a search decides a cell"
}

impl Strategy {
    /// The ratings that its steps can have. The ladder and the finders take theirs from here.
    pub(crate) const fn ratings(self) -> RangeInclusive<Rating> {
        let [least, most] = match self {
            Strategy::None => [0, 0],
            Strategy::LastDigit => [10, 10],
            Strategy::HiddenSingle => [12, 15],
            Strategy::DirectPointing => [17, 17],
            Strategy::DirectClaiming => [19, 19],
            Strategy::DirectHiddenPair => [20, 20],
            Strategy::NakedSingle => [23, 23],
            Strategy::DirectHiddenTriple => [25, 25],
            Strategy::Pointing => [26, 26],
            Strategy::Claiming => [28, 28],
            Strategy::NakedPair => [30, 30],
            Strategy::XWing => [32, 32],
            Strategy::HiddenPair => [34, 34],
            Strategy::NakedTriple => [36, 36],
            Strategy::Swordfish => [38, 38],
            Strategy::HiddenTriple => [40, 40],
            Strategy::Skyscraper => [40, 43],
            Strategy::TwoStrongLinks => [41, 43],
            Strategy::XyWing => [42, 42],
            Strategy::XyzWing => [44, 44],
            Strategy::UniqueRectangle => [45, 48],
            Strategy::UniqueLoop => [46, 53],
            Strategy::NakedQuad => [50, 50],
            Strategy::Jellyfish => [52, 52],
            Strategy::HiddenQuad => [54, 54],
            Strategy::ThreeStrongLinks => [54, 57],
            Strategy::WxyzWing => [55, 56],
            Strategy::Bug => [56, 64],
            Strategy::FourStrongLinks => [58, 61],
            Strategy::VwxyzWing => [62, 64],
            Strategy::AlignedPair => [62, 62],
            Strategy::UvwxyzWing => [66, 66],
            Strategy::Cycle => [65, Rating::MAX.0],
            Strategy::ForcingChain => [66, Rating::MAX.0],
            Strategy::TuvwxyzWing => [75, 75],
            Strategy::AlignedTriple => [75, 75],
            Strategy::Nishio => [75, Rating::MAX.0],
            Strategy::CellChains => [80, Rating::MAX.0],
            Strategy::RegionChains => [80, Rating::MAX.0],
            Strategy::DynamicChains => [85, Rating::MAX.0],
            Strategy::DynamicChainsPlus => [90, Rating::MAX.0],
            Strategy::NestedChains => [95, Rating::MAX.0],
            Strategy::Trial => [90, Rating::MAX.0],
        };
        Rating(least)..=Rating(most)
    }

    /// Whether one of its steps can have this rating. Some leave gaps in their range.
    #[cfg(any(test, feature = "random"))]
    pub(crate) fn earns(self, rating: Rating) -> bool {
        let gaps: &[u8] = match self {
            Strategy::HiddenSingle => &[13, 14],
            Strategy::Skyscraper => &[41, 42],
            Strategy::TwoStrongLinks => &[42],
            Strategy::ThreeStrongLinks => &[56],
            Strategy::FourStrongLinks => &[60],
            _ => &[],
        };
        self.ratings().contains(&rating) && !gaps.contains(&rating.0)
    }

    /// The rating of its simplest form.
    pub(crate) const fn rating(self) -> Rating {
        *self.ratings().start()
    }

    /// The rating of its hardest form.
    pub(crate) const fn highest_rating(self) -> Rating {
        *self.ratings().end()
    }
}

impl Rating {
    /// Parses `A..B`, where either end may be left out, or one rating, as `--rating` does.
    ///
    /// # Errors
    /// Those of parsing a rating.
    pub fn parse_range(text: &str) -> Result<RangeInclusive<Rating>, Error> {
        let Some((least, most)) = text.split_once("..") else {
            return text.parse().map(|only| only..=only);
        };
        let end = |end: &str, usual| if end.is_empty() { Ok(usual) } else { end.parse() };
        Ok(end(least, Rating::ZERO)?..=end(most, Rating::MAX)?)
    }
}
