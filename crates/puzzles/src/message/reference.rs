//! A second decoder, which follows docs/methods/message-formats.md step by step and shares nothing
//! with the first but `rank`.

use argon2::{Algorithm, Argon2, Params, Version};
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce};
use gridwright_sudoku::{Grid, rank};
use sha2::{Digest, Sha256};

pub const SPECIFICATION: &str = include_str!("../../../../docs/methods/message-formats.md");

/// A constant from a line of the specification such as `N = 123`.
pub fn constant(name: &str) -> u128 {
    let value = |line: &str| line.strip_prefix(name)?.trim().strip_prefix("= ")?.parse().ok();
    SPECIFICATION.lines().find_map(value).unwrap()
}

fn nine_bytes(value: u128) -> Option<Vec<u8>> {
    (value < 1 << 72).then(|| value.to_be_bytes()[7..].to_vec())
}

pub fn integer(bytes: &[u8]) -> u128 {
    bytes.iter().fold(0, |value, &byte| 256 * value + u128::from(byte))
}

/// The first `length` bytes of ChaCha20's key stream under a zero nonce.
fn key_stream(key: [u8; 32], length: usize) -> Vec<u8> {
    use rand_chacha::rand_core::{Rng, SeedableRng};
    let mut stream = vec![0; 64];
    rand_chacha::ChaCha20Rng::from_seed(key).fill_bytes(&mut stream);
    // The AEAD keeps block 0 for itself, and encrypts with the stream from block 1 on.
    let zeros = vec![0; length];
    stream
        .extend(ChaCha20Poly1305::new(&key.into()).encrypt(&Nonce::default(), &zeros[..]).unwrap());
    stream.truncate(length);
    stream
}

fn body(numbers: &[u128], key: [u8; 32]) -> Option<Vec<u8>> {
    let n = constant("N");
    let stream = key_stream(key, 16 * numbers.len() + 160);
    let pads = stream.chunks(16).map(integer).filter(|&x| x < u128::MAX / n * n).map(|x| x % n);
    let blocks = numbers.iter().zip(pads).map(|(number, pad)| nine_bytes((number + n - pad) % n));
    Some(blocks.collect::<Option<Vec<_>>>()?.concat())
}

fn unpadded(body: &[u8], length: usize) -> Option<&[u8]> {
    let (bytes, padding) = body.split_at_checked(length)?;
    (padding.len() < 9 && integer(padding) == 0).then_some(bytes)
}

pub fn read_plain(grids: &[Grid]) -> Option<Vec<u8>> {
    let numbers = grids.iter().map(rank).collect::<Vec<_>>();
    let n = constant("N");
    let header =
        nine_bytes(product(constant("A'"), (numbers.first()? + n - constant("B")) % n, n))?;
    let body = body(&numbers[1..], Sha256::digest(&header).into())?;
    let message = unpadded(&body, integer(&header[2..5]) as usize)?;
    (header[..2] == [0x93, 1] && header[5..] == Sha256::digest(message)[..4])
        .then(|| message.to_vec())
}

pub fn read_sealed(grids: &[Grid], passphrase: &str) -> Option<Vec<u8>> {
    let numbers: Vec<_> = grids.iter().map(rank).collect();
    let salt = [numbers[0].to_be_bytes(), (numbers[1] / 65536).to_be_bytes()].concat();
    let mut keys = [0; 66];
    Argon2::new(Algorithm::Argon2id, Version::V0x13, Params::new(65536, 3, 4, Some(66)).unwrap())
        .hash_password_into(passphrase.as_bytes(), &salt, &mut keys)
        .unwrap();
    let body = body(&numbers[2..], keys[32..64].try_into().unwrap())?;
    let half = (numbers[1] % 65536) ^ integer(&keys[64..]);
    let header = [(half / 256) as u8, (half % 256) as u8, body[0], body[1]];
    let sealed = &unpadded(&body, integer(&header[1..]) as usize + 18)?[2..];
    let cipher = ChaCha20Poly1305::new_from_slice(&keys[..32]).unwrap();
    let message = cipher.decrypt(&Nonce::default(), Payload { msg: sealed, aad: &header });
    message.ok().filter(|_| header[0] == 1)
}

/// The grids of the example under a heading of the specification.
pub fn example(heading: &str) -> Vec<Grid> {
    let (_, below) = SPECIFICATION.split_once(heading).unwrap();
    gridwright_sudoku::read_grids(below.split("```").nth(1).unwrap()).unwrap()
}

/// a x b mod `modulus`, by doubling and adding.
pub fn product(a: u128, b: u128, modulus: u128) -> u128 {
    (0..128).rev().fold(0, |sum, bit| (2 * sum + (b >> bit & 1) * a) % modulus)
}
