//! Keys, tokens and ids that nobody can guess.

use base64ct::{Base64UrlUnpadded, Encoding};
use sha2::{Digest, Sha256};

const TOKEN_BYTES: usize = 24;

pub fn random<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).expect("the system has no random numbers");
    bytes
}

/// 192 bits. It ends in a letter or a digit, since mail programs drop a link's final dash.
pub fn token() -> String {
    let mut tokens =
        std::iter::repeat_with(|| Base64UrlUnpadded::encode_string(&random::<TOKEN_BYTES>()));
    tokens.find(|token| !token.ends_with(['-', '_'])).unwrap_or_default()
}

pub fn id() -> i64 {
    i64::from_le_bytes(random())
}

/// What is stored in place of a token, so that a copy of the database signs nobody in.
pub fn hash(text: &str) -> String {
    Base64UrlUnpadded::encode_string(&Sha256::digest(text))
}
