//! A phrasebook's templates: `{slot}` is filled in, `[o|a/i|e]` agrees with the noun in gender and
//! number, and `<your|my>` names a party.

use ostend_core::{Invalid, invalid};
use serde::Deserialize;

/// Which alternatives of a template are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Agreement {
    /// Masculine, feminine or neuter, from zero.
    pub gender: usize,
    /// Whether one such thing has a plural name, as scissors do.
    pub is_plural: bool,
    /// The listener or the robot, from zero.
    pub party: usize,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Template(Vec<Part>);

#[derive(Clone, Debug)]
enum Part {
    Text(String),
    Slot(String),
    /// By number, then by gender.
    ByNoun(Vec<Vec<String>>),
    ByParty(Vec<String>),
}

impl TryFrom<String> for Template {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Invalid> {
        let (mut parts, mut rest) = (Vec::new(), text.as_str());
        while let Some(start) = rest.find(['{', '[', '<']) {
            let open = char::from(rest.as_bytes()[start]);
            let close = match open {
                '{' => '}',
                '[' => ']',
                _ => '>',
            };
            let (inside, after) =
                rest[start + 1..].split_once(close).ok_or_else(|| invalid!("`{open}` is not closed in {text:?}"))?;
            let choices = |choices: &str| choices.split('|').map(str::to_owned).collect();
            parts.push(Part::Text(rest[..start].to_owned()));
            parts.push(match open {
                '{' => Part::Slot(inside.trim().to_lowercase()),
                '[' => Part::ByNoun(inside.split('/').map(choices).collect()),
                _ => Part::ByParty(choices(inside)),
            });
            rest = after;
        }
        parts.push(Part::Text(rest.to_owned()));
        Ok(Self(parts))
    }
}

impl Template {
    /// The slots' values go in as they are, whatever brackets they hold.
    pub fn fill(&self, agreement: Agreement, slots: &[(&str, &str)]) -> String {
        fn chosen<T>(choices: &[T], index: usize) -> &T {
            choices.get(index).unwrap_or(&choices[0])
        }
        let parts = self.0.iter().map(|part| match part {
            Part::Text(text) => text.as_str(),
            Part::Slot(name) => slots.iter().find(|(slot, _)| slot == name).map_or("", |(_, value)| value),
            Part::ByNoun(choices) => {
                let of_number: &Vec<String> = chosen(choices, agreement.is_plural.into());
                chosen(of_number, agreement.gender).as_str()
            }
            Part::ByParty(choices) => chosen(choices, agreement.party).as_str(),
        });
        parts.collect()
    }

    /// The error names a slot that is not among `known`.
    pub fn check(&self, known: &[&str]) -> Result<(), Invalid> {
        let is_unknown = |part: &&Part| matches!(part, Part::Slot(name) if !known.contains(&name.as_str()));
        match self.0.iter().find(is_unknown) {
            Some(Part::Slot(name)) => Err(invalid!("there is no slot {{{name}}} here; the slots are {known:?}")),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_agree_and_values_stay_text() {
        let template = Template::try_from("[il|la/i|le] {thing} vicin[o|a] a <te|me>".to_owned()).unwrap();
        let filled = template.fill(Agreement { gender: 1, is_plural: false, party: 1 }, &[("thing", "{thing} [a|b]")]);
        assert_eq!(filled, "la {thing} [a|b] vicina a me");
        assert_eq!(
            template.fill(Agreement { gender: 2, is_plural: true, party: 0 }, &[("thing", "x")]),
            "i x vicino a te"
        );
        assert!(template.check(&["noun"]).unwrap_err().to_string().contains("{thing}"));
        assert!(Template::try_from("the {thing".to_owned()).unwrap_err().to_string().contains("not closed"));
    }
}
