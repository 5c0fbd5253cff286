//! From a passphrase to keys, in the same way for every format.

use argon2::{Algorithm, Argon2, Params, Version};
use gridwright_base::memory::expecting_refusal;
use gridwright_base::{Error, ErrorKind, phrase};
use unicode_normalization::UnicodeNormalization;
use zeroize::Zeroizing;

/// 64 MiB, three passes and four lanes.
const COST: Params = match Params::new(64 << 10, 3, 4, None) {
    Ok(params) => params,
    Err(_) => panic!("the costs are within Argon2's limits"),
};

/// The most keys that one search derives, where each of its guesses has another salt.
pub const MAX_DERIVATIONS: usize = 48;

pub fn derive<const BYTES: usize>(
    passphrase: &str,
    salt: &[u8],
) -> Result<Zeroizing<[u8; BYTES]>, Error> {
    if passphrase.is_empty() {
        return Err(Error::new(
            ErrorKind::Usage,
            phrase!("empty-passphrase", "the passphrase is empty"),
        ));
    }
    let passphrase = Zeroizing::new(passphrase.nfc().collect::<String>());
    let mut bytes = Zeroizing::new([0; BYTES]);
    let argon2 = Argon2::new(Algorithm::Argon2id, Version::V0x13, COST);
    expecting_refusal(|| argon2.hash_password_into(passphrase.as_bytes(), salt, &mut *bytes))
        .map_err(|error| {
            Error::new(
                ErrorKind::Memory,
                phrase!("no-key", "cannot derive the key: {detail}", detail = error.to_string()),
            )
        })?;
    Ok(bytes)
}
