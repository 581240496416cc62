//! Generates labelled utterances from templates. `models/words/en/utterances.yaml` explains the notation.

use std::collections::BTreeMap;
use std::path::Path;
use std::str::Chars;

use fastrand::Rng;
use ostend_core::{UtteranceKind, WordPart};
use ostend_files::{FileError, from_yaml, read_text};
use serde::Deserialize;

/// Expansions deeper than this are given up, so that a recursive grammar always ends.
const MAX_DEPTH: usize = 40;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GrammarFile {
    kinds: BTreeMap<UtteranceKind, String>,
    #[serde(default)]
    rules: BTreeMap<String, String>,
    #[serde(default)]
    stray: Vec<String>,
}

pub(super) struct Grammar {
    kinds: BTreeMap<UtteranceKind, Choice>,
    rules: BTreeMap<String, Choice>,
    /// What recognisers make of noise and hesitation.
    pub stray: Vec<String>,
}

/// Templates, each with the sum of the weights up to its own.
type Choice = Vec<(f64, Vec<Piece>)>;

enum Piece {
    Letter(char),
    Rule(String),
    Either(Vec<Vec<Piece>>),
    Marked(WordPart, Vec<Piece>),
}

/// A text, with the part of the word that each byte is in.
#[derive(Default)]
pub(super) struct Sample {
    pub text: String,
    pub parts: Vec<WordPart>,
}

impl Sample {
    pub fn push(&mut self, letter: char, part: WordPart) {
        self.text.push(letter);
        self.parts.resize(self.text.len(), part);
    }
}

impl Grammar {
    pub fn builtin(language: &str) -> Option<Self> {
        let text = match language {
            "en" => include_str!("../../../../../models/words/en/utterances.yaml"),
            "it" => include_str!("../../../../../models/words/it/utterances.yaml"),
            _ => return None,
        };
        Some(Self::parse(text).expect("the built-in grammars are tested"))
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::parse(&read_text(path)?).map_err(|cause| FileError::new(path, cause))
    }

    fn parse(text: &str) -> Result<Self, String> {
        let file: GrammarFile = from_yaml(text)?;
        let choice = |lines: &str| choice(lines, &file.rules);
        let kinds = file.kinds.iter().map(|(kind, lines)| Ok((*kind, choice(lines)?)));
        let rules = file
            .rules
            .iter()
            .map(|(name, lines)| Ok((name.clone(), choice(lines).map_err(|cause| format!("{name}: {cause}"))?)));
        let (kinds, rules) = (kinds.collect::<Result<_, String>>()?, rules.collect::<Result<_, String>>()?);
        Ok(Self { kinds, rules, stray: file.stray })
    }

    /// `None` for a kind that it lacks, and for an expansion that went too deep.
    pub fn generate(&self, kind: UtteranceKind, rng: &mut Rng) -> Option<Sample> {
        let mut sample = Sample::default();
        self.expand(pick(self.kinds.get(&kind)?, rng), WordPart::Core, 0, rng, &mut sample)?;
        Some(sample)
    }

    fn expand(&self, pieces: &[Piece], part: WordPart, depth: usize, rng: &mut Rng, out: &mut Sample) -> Option<()> {
        for piece in pieces {
            match piece {
                _ if depth > MAX_DEPTH => return None,
                Piece::Letter(letter) => out.push(*letter, part),
                Piece::Rule(name) => self.expand(pick(&self.rules[name], rng), part, depth + 1, rng, out)?,
                Piece::Either(ways) => self.expand(rng.choice(ways)?, part, depth + 1, rng, out)?,
                Piece::Marked(part, pieces) => self.expand(pieces, *part, depth + 1, rng, out)?,
            }
        }
        Some(())
    }
}

fn pick<'a>(choice: &'a Choice, rng: &mut Rng) -> &'a [Piece] {
    let drawn = rng.f64() * choice[choice.len() - 1].0;
    &choice[choice.partition_point(|(sum, _)| *sum < drawn)].1
}

fn choice(lines: &str, rules: &BTreeMap<String, String>) -> Result<Choice, String> {
    let (mut choice, mut sum) = (Choice::new(), 0.0);
    for line in lines.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let weighted = line.split_once('*').and_then(|(weight, rest)| Some((weight.parse::<u32>().ok()?, rest)));
        let (weight, template) = weighted.unwrap_or((1, line));
        sum += f64::from(weight);
        match pieces(&mut template.trim_start().to_lowercase().chars(), rules)
            .map_err(|cause| format!("`{line}`: {cause}"))?
        {
            (pieces, None) => choice.push((sum, pieces)),
            (_, Some(sign)) => return Err(format!("`{line}`: `{sign}` is in no brackets")),
        }
    }
    if choice.is_empty() { Err("there is no template".into()) } else { Ok(choice) }
}

/// The pieces up to the end or to a sign that closes them, and that sign.
fn pieces(letters: &mut Chars, rules: &BTreeMap<String, String>) -> Result<(Vec<Piece>, Option<char>), String> {
    let mut all = Vec::new();
    while let Some(letter) = letters.next() {
        let mut name_until = |end: char| letters.by_ref().take_while(|letter| *letter != end).collect::<String>();
        all.push(match letter {
            '|' | ')' | ']' => return Ok((all, Some(letter))),
            '{' => match name_until('}') {
                name if rules.contains_key(&name) => Piece::Rule(name),
                name => return Err(format!("`{name}` is not defined")),
            },
            '[' => {
                let name = name_until(':');
                let part = name.trim().parse().map_err(|_| format!("`{name}` is no part"))?;
                // The space after the colon is no part of the text.
                *letters = letters.as_str().strip_prefix(' ').unwrap_or(letters.as_str()).chars();
                let (marked, Some(']')) = pieces(letters, rules)? else { return Err("a `[` is not closed".into()) };
                Piece::Marked(part, marked)
            }
            '(' => Piece::Either(ways(letters, rules)?),
            letter => Piece::Letter(letter),
        });
    }
    Ok((all, None))
}

fn ways(letters: &mut Chars, rules: &BTreeMap<String, String>) -> Result<Vec<Vec<Piece>>, String> {
    let mut ways = Vec::new();
    loop {
        let (way, sign) = pieces(letters, rules)?;
        ways.push(way);
        match sign {
            Some('|') => {}
            Some(')') => return Ok(ways),
            _ => return Err("a `(` is not closed".into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_give_each_word_its_part() {
        let grammar = Grammar::parse("kinds: {request: '2* go [when: {time}]'}\nrules: {time: '(at six)'}").unwrap();
        let sample = grammar.generate(UtteranceKind::Request, &mut Rng::with_seed(1)).unwrap();
        assert_eq!(sample.text, "go at six");
        assert_eq!(
            [sample.parts[0], sample.parts[3], sample.parts[8]],
            [WordPart::Core, WordPart::When, WordPart::When]
        );
    }

    #[test]
    fn a_faulty_template_is_refused_with_the_cause() {
        let cause = |template: &str| Grammar::parse(&format!("kinds: {{talk: '{template}'}}")).err().unwrap();
        assert!(cause("{nothing}").contains("`nothing` is not defined"));
        assert!(cause("[soon: now]").contains("`soon` is no part"));
        assert!(cause("(a|b").contains("not closed"));
        assert!(cause("a|b").contains("in no brackets"));
    }

    #[test]
    fn the_built_in_grammars_have_every_kind() {
        for grammar in ["en", "it"].map(|code| Grammar::builtin(code).unwrap()) {
            assert!(grammar.kinds.keys().eq(ostend_judge::shape::KINDS));
        }
    }
}
