//! The frame of a stored table: a tag with the format's version, then sections that each start with their length.

/// Joins sections under `tag`.
pub fn write(tag: &str, sections: &[&[u8]]) -> Vec<u8> {
    let mut bytes = tag.as_bytes().to_vec();
    for section in sections {
        bytes.extend((section.len() as u64).to_le_bytes());
        bytes.extend(*section);
    }
    bytes
}

/// The sections, or `None` if the tag or their number differs.
pub fn read<'a, const N: usize>(tag: &str, bytes: &'a [u8]) -> Option<[&'a [u8]; N]> {
    let mut rest = bytes.strip_prefix(tag.as_bytes())?;
    let mut sections = [rest; N];
    for section in &mut sections {
        let (length, after) = rest.split_first_chunk()?;
        (*section, rest) = after.split_at_checked(usize::try_from(u64::from_le_bytes(*length)).ok()?)?;
    }
    rest.is_empty().then_some(sections)
}
