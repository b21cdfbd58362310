//! The envelope around everything that is stored or shared: a kind, a format version, a length
//! and a checksum, so that a cut, altered, foreign or newer file is told apart and refused.

use base64ct::{Base64UrlUnpadded, Encoding};
use fnv::FnvHasher;
use serde::{Serialize, de::DeserializeOwned};
use std::hash::Hasher;

/// One kind of stored thing.
pub struct Format {
    pub magic: [u8; 3],
    /// The version that is written. Every one from 1 up to it can be opened.
    pub version: u8,
    pub max_bytes: usize,
}

/// What is in a whole envelope. Its version says which type to read it as.
pub struct Contents<'a> {
    pub version: u8,
    body: &'a [u8],
}

impl Contents<'_> {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Unreadable> {
        match postcard::take_from_bytes(self.body) {
            Ok((value, [])) => Ok(value),
            _ => Err(Unreadable::Altered),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Empty,
    /// Some other kind of data.
    Foreign,
    /// Written by a later release.
    Newer,
    Cut,
    Altered,
    TooLarge,
}

const CHECKSUM_BYTES: usize = 4;

impl Format {
    pub fn seal(&self, value: &impl Serialize) -> Vec<u8> {
        self.wrap(&to_bytes(value))
    }

    /// The bytes after `prefix`, such as `#/watch/`, in a fragment or a whole URL as people paste
    /// it: wrapped over lines, with stray spaces, or with parameters that a chat app has added.
    pub fn read_link(&self, prefix: &str, link: &str) -> Result<Vec<u8>, Unreadable> {
        let link = crate::link::unescape(link);
        let after_prefix = match link.split_once(&prefix[1..]) {
            Some((_, rest)) => rest,
            None if link.is_empty() => return Err(Unreadable::Empty),
            None => return Err(Unreadable::Foreign),
        };
        let is_foreign = |c: char| !(c.is_ascii_alphanumeric() || c == '-' || c == '_');
        self.read_text(after_prefix.split(is_foreign).next().unwrap_or_default())
    }

    /// The bytes that `text`, a part of a link, stands for.
    pub fn read_text(&self, text: &str) -> Result<Vec<u8>, Unreadable> {
        if text.len() / 4 * 3 > self.max_bytes {
            return Err(Unreadable::TooLarge);
        }
        Base64UrlUnpadded::decode_vec(text).map_err(|_| self.why_undecodable(text))
    }

    /// Text cut inside a group of four characters does not decode, but its start does.
    fn why_undecodable(&self, text: &str) -> Unreadable {
        let whole_groups = text.get(..text.len() / 4 * 4).unwrap_or(text);
        let Ok(start) = Base64UrlUnpadded::decode_vec(whole_groups) else {
            return Unreadable::Altered;
        };
        match self.open(&start) {
            Err(Unreadable::Empty) => Unreadable::Cut,
            Err(cause) => cause,
            Ok(_) => Unreadable::Altered,
        }
    }

    fn wrap(&self, body: &[u8]) -> Vec<u8> {
        let length = to_bytes(&(body.len() as u32));
        let mut bytes = [&self.magic[..], &[self.version], &length, body].concat();
        bytes.extend(checksum(&bytes));
        bytes
    }

    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<Contents<'a>, Unreadable> {
        if bytes.is_empty() {
            return Err(Unreadable::Empty);
        }
        let Some(rest) = bytes.strip_prefix(&self.magic) else {
            let is_cut = self.magic.starts_with(bytes);
            return Err(if is_cut { Unreadable::Cut } else { Unreadable::Foreign });
        };
        if bytes.len() > self.max_bytes {
            return Err(Unreadable::TooLarge);
        }
        if rest.first().is_some_and(|&version| version > self.version) {
            return Err(Unreadable::Newer);
        }
        let ((version, length), rest): ((u8, u32), _) =
            postcard::take_from_bytes(rest).or(Err(Unreadable::Cut))?;
        let (body, sum) = rest.split_at_checked(length as usize).ok_or(Unreadable::Cut)?;
        if sum.len() < CHECKSUM_BYTES {
            Err(Unreadable::Cut)
        } else if version > 0 && sum == checksum(&bytes[..bytes.len() - sum.len()]) {
            Ok(Contents { version, body })
        } else {
            Err(Unreadable::Altered)
        }
    }
}

/// Bytes as text that is safe in a link.
pub fn to_text(bytes: &[u8]) -> String {
    Base64UrlUnpadded::encode_string(bytes)
}

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data always serialises")
}

/// The 64-bit FNV-1a hash.
pub fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let hash = hash(bytes);
    ((hash ^ hash >> 32) as u32).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn at(version: u8) -> Format {
        Format { magic: *b"TST", version, max_bytes: 64 }
    }

    #[test]
    fn a_reader_is_told_the_version_that_it_found() {
        let old = at(1).seal(&7u8);
        let new = at(2).seal(&"seven");
        let old = at(2).open(&old).unwrap();
        let new = at(2).open(&new).unwrap();
        assert_eq!((old.version, old.read()), (1, Ok(7u8)));
        assert_eq!((new.version, new.read()), (2, Ok(String::from("seven"))));
    }

    #[test]
    fn a_version_that_this_release_never_wrote_is_refused() {
        let found = |version| at(2).open(&at(version).seal(&7u8)).err();
        assert_eq!([found(0), found(3)], [Some(Unreadable::Altered), Some(Unreadable::Newer)]);
    }
}
