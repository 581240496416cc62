//! A list of classes as plain text, with a name on each line.

use ostend_core::{Invalid, invalid};
use std::collections::BTreeMap;

/// What may stand between a class's number and its name.
const SEPARATORS: [char; 9] = [' ', '\t', ':', ',', ';', '.', ')', '=', '-'];
/// The words with which a table's first line names its column of numbers.
const HEADINGS: [&str; 6] = ["id", "index", "class_id", "classid", "number", "label_id"];

/// The names by class id. Where the lines have numbers those count, and otherwise their order does.
pub fn read(text: &str) -> Result<BTreeMap<String, String>, Invalid> {
    let mut lines: Vec<_> = (1..).zip(text.lines()).filter_map(|(at, line)| Some((at, uncommented(line)?))).collect();
    // Only a blank line between two names could stand for a class.
    lines.truncate(lines.iter().rposition(|(_, line)| !line.is_empty()).map_or(0, |last| last + 1));
    lines.drain(..lines.iter().take_while(|(_, line)| line.is_empty()).count());
    lines.drain(..usize::from(lines.first().is_some_and(|(_, line)| is_heading(line))));

    let filled = || lines.iter().filter(|(_, line)| !line.is_empty());
    // A few names may begin with a number of their own, as "7 up" does.
    let has_numbers = 2 * filled().filter(|(_, line)| numbered(line).is_some()).count() > filled().count();
    let is_mixed = has_numbers && filled().any(|(_, line)| numbered(line).is_none());
    let numbers = filled().filter_map(|(_, line)| numbered(line)).map(|(id, _)| id);
    if !has_numbers || (is_mixed && numbers.min() > Some(1)) {
        return Ok((0u32..).zip(&lines).map(|(id, (_, line))| (id.to_string(), unquoted(line))).collect());
    }
    let mut names = BTreeMap::new();
    for (at, line) in filled() {
        let (id, name) = numbered(line).ok_or(invalid!("line {at}: {line:?} has no number, though other lines do"))?;
        if names.insert(id.to_string(), unquoted(name)).is_some() {
            return Err(invalid!("line {at}: class {id} is named twice"));
        }
    }
    Ok(names)
}

/// None for a line that is only a comment. The `#` in "screw #4" starts none.
fn uncommented(line: &str) -> Option<&str> {
    let line = line.trim();
    let is_comment = |(at, _): &(usize, &str)| {
        line[..*at].ends_with(char::is_whitespace) && !line[at + 1..].starts_with(|next: char| next.is_ascii_digit())
    };
    let end = line.match_indices('#').find(is_comment).map_or(line.len(), |(at, _)| at);
    (!line.starts_with('#') && !line.starts_with("//")).then(|| line[..end].trim_end())
}

fn is_heading(line: &str) -> bool {
    line.split_once([',', ';', '\t'])
        .is_some_and(|(first, _)| HEADINGS.iter().any(|heading| unquoted(first).eq_ignore_ascii_case(heading)))
}

fn numbered(line: &str) -> Option<(u32, &str)> {
    let (number, name) = line.split_once(SEPARATORS)?;
    Some((unquoted(number).parse().ok()?, name.trim_start_matches(SEPARATORS)))
}

fn unquoted(name: &str) -> String {
    name.trim_end_matches([',', ';']).trim().trim_matches(['"', '\'']).to_owned()
}
