//! CDR with the four-byte header that ROS 2 puts before it.

use byteorder::{BigEndian, LittleEndian};
use ostend_core::{Invalid, invalid};
use serde::Serialize;
use serde::de::DeserializeOwned;

const LITTLE_ENDIAN_HEADER: [u8; 4] = [0, 1, 0, 0];

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Invalid> {
    decode_start(bytes).map(|(message, _rest)| message)
}

/// A message's first fields, and the bytes after them.
pub fn decode_start<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), Invalid> {
    let decoded = match bytes {
        [0, 0, _, _, payload @ ..] => cdr_encoding::from_bytes::<T, BigEndian>(payload),
        [0, 1, _, _, payload @ ..] => cdr_encoding::from_bytes::<T, LittleEndian>(payload),
        _ => return Err(invalid!("it does not start with a plain CDR header")),
    };
    decoded.map(|(message, length)| (message, &bytes[LITTLE_ENDIAN_HEADER.len() + length..])).map_err(Invalid::new)
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut bytes = LITTLE_ENDIAN_HEADER.to_vec();
    cdr_encoding::to_writer::<_, LittleEndian, _>(&mut bytes, message)
        .expect("writing to memory fails only for a sequence of unknown length, and messages have none");
    bytes
}
