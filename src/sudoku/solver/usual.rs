//! The lanes of a target without vector code of its own.

pub type Usual = super::lanes::Portable;
