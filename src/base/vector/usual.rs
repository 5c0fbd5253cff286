//! The register of a target that is sure of no vector instructions.

pub type Usual = super::portable::Portable;
