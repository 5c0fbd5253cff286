//! Allocation that fails with an error instead of ending the process.

use crate::base::error::{Error, ErrorKind};

#[cold]
fn refused() -> Error {
    Error::new(ErrorKind::Memory, "not enough memory for this tray")
        .with_help("free some memory, or raise the limit on this process")
}

/// Makes room for `more` items.
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    items.try_reserve(more).map_err(|_| refused())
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
