//! The one policy for memory that the system refuses.
//!
//! A table that grows with the input is allocated here, so that a refusal is an error of kind
//! [`ErrorKind::Memory`]: in the library, in Python and in the command alike. Any other allocation is
//! small. If even that is refused, Rust aborts, and the command's allocator ends it with exit 2.

use crate::error::{Error, ErrorKind};
use crate::phrase;
use std::cell::Cell;

thread_local! {
    static EXPECTS_REFUSAL: Cell<bool> = const { Cell::new(false) };
}

/// For an allocator: whether the caller on this thread will turn a null pointer into an error.
pub fn expects_refusal() -> bool {
    EXPECTS_REFUSAL.get()
}

/// Runs code that asks for its memory in a way that may fail.
pub fn expecting_refusal<T>(allocate: impl FnOnce() -> T) -> T {
    let earlier = EXPECTS_REFUSAL.replace(true);
    let result = allocate();
    EXPECTS_REFUSAL.set(earlier);
    result
}

/// Makes room for `more` items.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    if items.capacity() - items.len() >= more { Ok(()) } else { grow(items, more) }
}

#[cold]
fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    expecting_refusal(|| items.try_reserve(more)).map_err(|_| {
        Error::new(ErrorKind::Memory, phrase!("no-memory", "not enough memory for this input"))
            .with_help(phrase!(
                "no-memory-help",
                "free some memory, or raise the limit on this process"
            ))
    })
}

/// `vec![item; count]`.
pub fn filled<T: Clone>(count: usize, item: T) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    reserve(&mut items, count)?;
    items.resize(count, item);
    Ok(items)
}

/// `items.push(item)`.
#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    reserve(items, 1)?;
    items.push(item);
    Ok(())
}

#[cfg(all(test, not(twins_only)))]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_is_an_error_that_loses_nothing() {
        let mut items = vec![7_u8];
        let error = reserve(&mut items, isize::MAX as usize - 1).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Memory);
        assert!(items == [7] && !expects_refusal());
    }
}
