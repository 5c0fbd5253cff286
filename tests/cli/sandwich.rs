//! The sandwich commands.
