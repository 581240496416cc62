//! Reads a line of marked-up talk, in the form of `models/talk/README.md`.

use ostend_core::{Invalid, invalid};
use std::collections::BTreeMap;

use fastrand::Rng;
use ostend_networks::reader::{Act, Kind, Part, words};

use super::example::{Example, Label};

/// The fillers of each slot.
#[derive(Default)]
pub(super) struct Slots(BTreeMap<String, Vec<String>>);

impl Slots {
    pub fn from_yaml(text: &str) -> Result<Self, Invalid> {
        let lists: BTreeMap<String, String> = ostend_core::files::from_yaml(text)?;
        let split = |list: &str| list.split(',').map(|filler| filler.trim().to_owned()).collect();
        Ok(Self(lists.into_iter().map(|(slot, list)| (slot, split(&list))).collect()))
    }

    pub fn draw(&self, slot: &str, rng: &mut Rng) -> Option<&str> {
        rng.choice(self.0.get(slot)?).map(String::as_str)
    }

    pub fn has(&self, slot: &str, filler: &str) -> bool {
        self.0.get(slot).is_some_and(|fillers| fillers.iter().any(|own| own == filler))
    }

    pub fn fill(&self, mut line: &str, rng: &mut Rng) -> Result<String, Invalid> {
        let (mut filled, mut numbered) = (String::new(), BTreeMap::new());
        while let Some((before, rest)) = line.split_once('{') {
            let (name, after) = rest.split_once('}').ok_or("a `{` is not closed")?;
            let slot = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
            let drawn = self.draw(slot, rng).ok_or_else(|| invalid!("there is no slot `{{{slot}}}`"))?;
            filled.extend([before, if slot == name { drawn } else { numbered.entry(name).or_insert(drawn) }]);
            line = after;
        }
        Ok(filled + line)
    }
}

/// The example of a line, with its slots filled at random.
pub(super) fn parse(line: &str, slots: &Slots, rng: &mut Rng) -> Result<Example, Invalid> {
    let (kind, marked) = line.trim().split_once(char::is_whitespace).ok_or("a line needs a kind and then a text")?;
    if marked.trim().contains('\t') {
        return Err("it has more than two columns".into());
    }
    let kind: Kind = kind.to_lowercase().parse().map_err(|_| invalid!("`{kind}` is not a kind of utterance"))?;
    let (text, labels) = strip(&slots.fill(marked, rng)?)?;
    let mut last_span = None;
    let labelled = |(form, bytes): (String, std::ops::Range<usize>)| {
        // A clitic may be marked inside its word.
        let in_span = labels[bytes.clone()].iter().find(|(span, _)| span.is_some());
        let (span, mut label) = *in_span.unwrap_or(&labels[bytes.start]);
        label.begins = span.is_some() && std::mem::replace(&mut last_span, span) != span;
        (form, label)
    };
    let words: Vec<_> = words(&text).into_iter().map(labelled).collect();
    let needs_span = matches!(kind, Kind::Request | Kind::Correction | Kind::Statement);
    match () {
        () if words.is_empty() => Err("it has no words".into()),
        () if needs_span && last_span.is_none() => Err("this kind of line needs a bracket".into()),
        () => Ok(Example { kinds: vec![kind], words, has_spans: kind != Kind::Talk }),
    }
}

/// A byte's label, with the number of its span.
type ByteLabel = (Option<usize>, Label);

/// The text without its markup, and a label for each of its bytes.
fn strip(marked: &str) -> Result<(String, Vec<ByteLabel>), Invalid> {
    let (mut text, mut labels, mut span, mut label) = (String::new(), Vec::new(), None, Label::ASIDE);
    let mut letters = marked.chars();
    while let Some(letter) = letters.next() {
        match (letter, span) {
            ('[', None) => {
                label = opening(&letters.by_ref().take_while(|letter| *letter != ' ').collect::<String>())?;
                span = Some(text.len());
            }
            (']', Some(_)) => (span, label) = (None, Label::ASIDE),
            ('[' | ']', _) => return Err("its brackets do not pair up, or they nest".into()),
            ('<' | '>', _) => label.essential = letter == '<' && span.is_some(),
            _ => {
                text.push(letter);
                labels.resize(text.len(), (span, label));
            }
        }
    }
    if span.is_some() { Err("a `[` is not closed".into()) } else { Ok((text, labels)) }
}

fn opening(name: &str) -> Result<Label, Invalid> {
    let (bare, postponed) = name.strip_suffix(":last").map_or((name, false), |bare| (bare, true));
    let (bare, holder) = bare.strip_prefix('!').map_or((bare, Part::Thing), |bare| (bare, Part::Deed));
    match (bare.parse::<Act>(), bare.parse::<Part>()) {
        (Ok(act), _) => Ok(Label { part: holder, act: Some(act), postponed, ..Label::ASIDE }),
        (_, Ok(part)) if !matches!(part, Part::Aside | Part::Thing | Part::Deed) => Ok(Label { part, ..Label::ASIDE }),
        _ => Err(invalid!("`[{name}` is not a bracket of the markup")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(line: &str) -> Result<String, Invalid> {
        let slots = Slots::from_yaml("thing: <oat> milk").unwrap();
        let word = |(form, label): &(String, Label)| match label.part {
            Part::Aside => form.clone(),
            part => format!(
                "{form}/{part:?}{}{}",
                ["", "^"][usize::from(label.begins)],
                ["", "!"][usize::from(label.essential)]
            ),
        };
        Ok(parse(line, &slots, &mut Rng::with_seed(0))?.words.iter().map(word).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn each_word_gets_the_label_of_its_bracket() {
        assert_eq!(
            parsed("request\tPut [place the {thing}] [place it] [in in there]!").unwrap(),
            "put the/Thing^ oat/Thing! milk/Thing it/Thing^ in/In^ there/In !"
        );
        assert_eq!(parsed("request Porta[bring melo] ora").unwrap(), "portamelo/Thing^ ora");
    }

    #[test]
    fn a_faulty_line_names_its_fault() {
        for (line, fault) in [
            ("order\t[pick it]", "`order` is not a kind"),
            ("request\t[grab it]", "`[grab` is not a bracket"),
            ("request\t[pick it", "not closed"),
            ("request\t[pick a [on b]]", "they nest"),
            ("request\tpick it up", "needs a bracket"),
            ("talk\thello\tchecked", "more than two columns"),
            ("talk\tmy {pet}", "no slot `{pet}`"),
        ] {
            assert!(parsed(line).unwrap_err().to_string().contains(fault), "{line}");
        }
    }
}
