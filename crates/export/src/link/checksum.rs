//! Deflate has no checksum, so a link with one letter changed can unpack to another sound plan.
//! Our JSON therefore starts with the CRC-32 of all that follows: `{"checksum":"1a2b3c4d",`.

use flate2::Crc;

const KEY: &str = r#"{"checksum":""#;
const HEAD_LENGTH: usize = KEY.len() + r#"1a2b3c4d","#.len();

/// Gives a JSON object its checksum.
pub(super) fn seal(object: &[u8]) -> Vec<u8> {
    let members = &object[1..];
    [head(members).as_bytes(), members].concat()
}

/// Whether the JSON has a checksum, and it is right.
pub(super) fn is_sealed(json: &[u8]) -> bool {
    json.split_at_checked(HEAD_LENGTH).is_some_and(|(start, rest)| start == head(rest).as_bytes())
}

fn head(members: &[u8]) -> String {
    let mut crc = Crc::new();
    crc.update(members);
    format!(r#"{KEY}{:08x}","#, crc.sum())
}
