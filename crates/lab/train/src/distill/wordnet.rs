//! Reads WordNet 3.0's database files, as `wndb(5)` and `cntlist(5)` describe them.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result};
use ostend_lexicon::normalize;

/// A synset's place in its data file, which identifies it.
pub type Offset = u32;

pub struct Synset {
    /// As written, so that names keep their capitals.
    pub lemmas: Vec<String>,
    pub parents: Vec<Offset>,
}

/// One sense of a word.
pub struct Sense {
    pub synset: Offset,
    /// How often it was tagged in WordNet's sample texts.
    pub count: u32,
}

pub struct Nouns {
    pub synsets: BTreeMap<Offset, Synset>,
    /// By normalised lemma, in WordNet's order.
    pub senses: BTreeMap<String, Vec<Sense>>,
}

/// Parses each line of a database file, past the licence text at its top.
pub fn read_lines<T>(folder: &Path, name: &str, parse: impl Fn(&[&str]) -> Option<T>) -> Result<Vec<T>> {
    let path = folder.join(name);
    let text = ostend_core::files::read_corpus(&path)?;
    let lines = text.lines().enumerate().filter(|(_, line)| !line.is_empty() && !line.starts_with(' '));
    lines
        .map(|(number, line)| {
            let fields: Vec<_> = line.split_whitespace().take_while(|field| *field != "|").collect();
            parse(&fields)
                .with_context(|| format!("{}: line {} is not in WordNet's format", path.display(), number + 1))
        })
        .collect()
}

/// By normalised lemma, the senses in an index file. `class` is the digit for its word class in a sense key.
pub fn read_senses(folder: &Path, index: &str, class: char) -> Result<BTreeMap<String, Vec<Sense>>> {
    let counts: HashMap<_, _> =
        read_lines(folder, "cntlist.rev", |fields| parse_count(fields, class))?.into_iter().flatten().collect();
    let mut senses = BTreeMap::<_, Vec<_>>::new();
    for (lemma, offsets) in read_lines(folder, index, parse_index)? {
        let own = offsets.into_iter().zip(1..).map(|(synset, number)| Sense {
            synset,
            count: counts.get(&(lemma.clone(), number)).copied().unwrap_or(0),
        });
        senses.entry(normalize(&lemma)).or_default().extend(own);
    }
    Ok(senses)
}

impl Nouns {
    pub fn read(folder: &Path) -> Result<Self> {
        let synsets = read_lines(folder, "data.noun", parse_synset)?.into_iter().collect();
        let senses = read_senses(folder, "index.noun", '1')?;
        Ok(Self { synsets, senses })
    }

    /// The synset and all that it is a kind of, nearest first.
    pub fn lineage(&self, offset: Offset) -> Vec<Offset> {
        let mut lineage = vec![offset];
        let mut next = 0;
        while let Some(offset) = lineage.get(next).copied() {
            next += 1;
            for parent in self.synsets.get(&offset).into_iter().flat_map(|synset| &synset.parents) {
                if !lineage.contains(parent) {
                    lineage.push(*parent);
                }
            }
        }
        lineage
    }
}

pub fn parse_synset(fields: &[&str]) -> Option<(Offset, Synset)> {
    let [offset, _file, _class, count, rest @ ..] = fields else { return None };
    let (lemmas, pointers) = rest.split_at_checked(2 * usize::from(u8::from_str_radix(count, 16).ok()?))?;
    // Instances ("@i") such as Paris get no parents, so they are no kind of thing.
    let parents = pointers.get(1..)?.chunks_exact(4).filter(|pointer| pointer[0] == "@");
    let synset = Synset {
        lemmas: lemmas.iter().step_by(2).map(|lemma| (*lemma).to_owned()).collect(),
        parents: parents.map(|pointer| pointer[1].parse().ok()).collect::<Option<_>>()?,
    };
    Some((offset.parse().ok()?, synset))
}

fn parse_index(fields: &[&str]) -> Option<(String, Vec<Offset>)> {
    let [lemma, _class, count, rest @ ..] = fields else { return None };
    let offsets = &rest[rest.len().checked_sub(count.parse().ok()?)?..];
    Some(((*lemma).to_owned(), offsets.iter().map(|offset| offset.parse().ok()).collect::<Option<_>>()?))
}

type Count = ((String, u32), u32);

/// The inner `None` is a sense of another word class.
fn parse_count(fields: &[&str], class: char) -> Option<Option<Count>> {
    let [key, number, count] = fields else { return None };
    let (lemma, sense) = key.split_once('%')?;
    let entry = ((lemma.to_owned(), number.parse().ok()?), count.parse().ok()?);
    Some(sense.starts_with(class).then_some(entry))
}
