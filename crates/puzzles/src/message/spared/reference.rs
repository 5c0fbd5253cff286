//! A second decoder, which follows docs/methods/message-formats.md step by step. It shares nothing
//! with the first but `rank`, and has no crate for the erasure code.

use crate::message::reference::{SPECIFICATION, constant, integer, product};
use argon2::{Algorithm, Argon2, Params, Version};
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce};
use gridwright_sudoku::{Grid, rank};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;

/// The products of all pairs of bytes.
pub struct Field(Vec<Vec<u8>>);

impl Field {
    pub fn new() -> Field {
        let basis = SPECIFICATION.lines().find_map(|line| line.strip_prefix("basis = ")).unwrap();
        let basis: Vec<u32> = basis.split(", ").map(|number| number.parse().unwrap()).collect();
        let phi = |byte: u32| (0..8).fold(0, |sum, bit| sum ^ ((byte >> bit & 1) * basis[bit]));
        let back: BTreeMap<u32, u8> = (0..=255).map(|byte| (phi(byte.into()), byte)).collect();
        let times = |a: u32, b: u32| {
            let long = (0..8).fold(0, |sum, bit| sum ^ ((b >> bit & 1) * (a << bit)));
            (0..7).rev().fold(long, |rest, bit| rest ^ ((rest >> (bit + 8) & 1) * (0x11d << bit)))
        };
        Field((0..256).map(|a| (0..256).map(|b| back[&times(phi(a), phi(b))]).collect()).collect())
    }

    pub fn times(&self, a: u8, b: u8) -> u8 {
        self.0[usize::from(a)][usize::from(b)]
    }

    fn over(&self, a: u8, b: u8) -> u8 {
        (0..=255).find(|&quotient| self.times(b, quotient) == a).unwrap()
    }

    /// Lagrange's formula, for all seven polynomials.
    fn value_at(&self, x: u8, known: &[(u8, [u8; 7])]) -> [u8; 7] {
        let mut sum = [0; 7];
        for &(p, value) in known {
            let others = || known.iter().map(|&(q, _)| q).filter(|&q| q != p);
            let above = others().fold(1, |all, q| self.times(all, x ^ q));
            let below = others().fold(1, |all, q| self.times(all, p ^ q));
            let weight = self.over(above, below);
            (0..7).for_each(|at| sum[at] ^= self.times(weight, value[at]));
        }
        sum
    }
}

/// The message in grids that are all its own, from the first k different ones.
pub fn read(field: &Field, grids: &[Grid], passphrase: Option<&str>) -> Option<Vec<u8>> {
    let n = constant("N");
    let (mut kinds, mut known) = (Vec::new(), Vec::new());
    for grid in grids {
        let x = product(constant("A'"), (rank(grid) + n - constant("B")) % n, n).to_be_bytes();
        kinds.push(integer(&x[..8]) as usize);
        let shard = (x[8], x[9..].try_into().unwrap());
        if !known.contains(&shard) {
            known.push(shard);
        }
    }
    kinds.dedup();
    let [kind @ ..300] = kinds[..] else { return None };
    let k = kind / 2 + 1;
    let d = [1, 2, 4, 8, 16, 32, 64, 128, 192].into_iter().find(|&d| d >= k)?;
    let mut known = known.get(..k)?.to_vec();
    known.extend((k..d).map(|point| (point as u8, [0; 7])));
    let data: Vec<u8> = (0..k).flat_map(|point| field.value_at(point as u8, &known)).collect();

    let text_with: Box<dyn Fn(u8) -> Option<Vec<u8>>> = if kind % 2 == 0 {
        let (c, rest) = data.split_at(4);
        let mask = (0u32..).flat_map(|i| Sha256::digest([c, &i.to_be_bytes()].concat()));
        let text: Vec<u8> = rest.iter().zip(mask).map(|(byte, mask)| byte ^ mask).collect();
        let hash = move |f, text: &[u8]| Sha256::digest([&[2, f], text].concat());
        Box::new(move |f| (hash(f, &text)[..4] == *c).then(|| text.clone()))
    } else {
        let (salt, rest) = data.split_at(9);
        let mut key = [0; 32];
        let costs = Params::new(65536, 3, 4, Some(32)).unwrap();
        Argon2::new(Algorithm::Argon2id, Version::V0x13, costs)
            .hash_password_into(passphrase?.as_bytes(), salt, &mut key)
            .unwrap();
        let cipher = ChaCha20Poly1305::new(&key.into());
        Box::new(move |f| {
            cipher.decrypt(&Nonce::default(), Payload { msg: rest, aad: &[2, f] }).ok()
        })
    };
    (0..=6).rev().find_map(|f| {
        let text = text_with(f)?;
        let (message, filler) = text.split_at(text.len().checked_sub(f.into())?);
        (integer(filler) == 0).then(|| message.to_vec())
    })
}
