//! The sandwich task.
