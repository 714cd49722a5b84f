//! Java's strings, which are any run of UTF-16 units and so may hold a lone surrogate.

pub use java_string::{JavaCodePoint, JavaStr, JavaString};

/// Joins each surrogate pair into one code point, as reading does, so equal strings compare equal.
pub fn from_utf16(units: impl IntoIterator<Item = u16>) -> JavaString {
    char::decode_utf16(units)
        .map(|decoded| decoded.map_or_else(|lone| lone.unpaired_surrogate().into(), u32::from))
        .filter_map(JavaCodePoint::from_u32)
        .collect()
}

/// The `char`s that a Java program sees.
pub fn to_utf16(text: &JavaStr) -> Vec<u16> {
    let mut units = Vec::with_capacity(text.len());
    for point in text.chars() {
        match point.as_char() {
            Some(scalar) => units.extend_from_slice(scalar.encode_utf16(&mut [0; 2])),
            None => units.push(point.as_u32() as u16),
        }
    }
    units
}
