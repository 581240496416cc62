//! The numbers, measures and codes in a name, which must match exactly: "10 mm", "M8", the "12" of "box 12".

use crate::english::English;
use crate::text::is_tag;

/// Measures that differ by less than this share are one, written in two units.
const ROUNDING: f64 = 1e-6;

#[derive(Debug, PartialEq)]
enum Marking<'a> {
    /// A number, with what its unit measures and how much of that one unit is.
    Number(f64, Option<(&'a str, f64)>),
    /// "M8", "B".
    Code(&'a str),
}

impl Marking<'_> {
    /// `None` where the two are not of one sort, and so could both be true of a thing.
    fn agrees_with(&self, other: &Self) -> Option<bool> {
        let is_same = |a: f64, b: f64| (a - b).abs() <= ROUNDING * a.abs();
        match (self, other) {
            (Self::Number(a, Some((sort, unit))), Self::Number(b, Some((other_sort, other_unit)))) => {
                (sort == other_sort).then(|| is_same(a * unit, b * other_unit))
            }
            // "The 13 wrench" is the 13 mm one.
            (Self::Number(a, _), Self::Number(b, _)) => Some(is_same(*a, *b)),
            (Self::Code(a), Self::Code(b)) => Some(a == b),
            _ => None,
        }
    }
}

impl English {
    /// What a unit measures, and how much of that it is.
    pub(crate) fn unit(&self, word: &str) -> Option<(&str, f64)> {
        self.words.units.iter().find_map(|(sort, units)| {
            let unit = units.iter().find(|unit| unit.words.iter().any(|listed| listed == word))?;
            Some((sort.as_str(), unit.size))
        })
    }

    /// Whether `label` bears the marking `said`; `None` if it has none of that sort. Both are in normal form.
    pub(crate) fn bears_marking(&self, label: &str, said: &str) -> Option<bool> {
        let (borne, said) = (self.markings(label), self.markings(said));
        said.iter().flat_map(|said| borne.iter().filter_map(|borne| said.agrees_with(borne))).max()
    }

    fn markings<'a>(&'a self, name: &'a str) -> Vec<Marking<'a>> {
        let is_digit = |letter: char| letter.is_ascii_digit();
        // "5ml" is "5 ml".
        let parts = name.split(' ').flat_map(|word| {
            let (digits, rest) = word.split_at(word.find(|letter| !is_digit(letter)).unwrap_or(word.len()));
            if self.unit(rest).is_some() { [digits, rest] } else { [word, ""] }
        });
        let words: Vec<&str> = parts.filter(|word| !word.is_empty()).collect();
        let (mut markings, mut rest) = (Vec::new(), &words[..]);
        while let Some(&word) = rest.first() {
            // Normal form has a space for a decimal point.
            let length = rest.iter().take(2).take_while(|word| word.chars().all(is_digit)).count();
            let unit = rest.get(length).and_then(|word| self.unit(word)).filter(|_| length > 0);
            match rest[..length].join(".").parse() {
                Ok(number) => markings.push(Marking::Number(number, unit)),
                Err(_) => markings.extend(is_tag(word).then_some(Marking::Code(word))),
            }
            rest = &rest[length.max(1) + usize::from(unit.is_some())..];
        }
        markings
    }
}
