//! Sentences with their trees, and the CoNLL-U files that they come from.

use ostend_core::{Invalid, invalid};
use std::path::Path;

use ostend_core::files::{FileError, read_corpus};
use ostend_networks::parser::{RELATIONS, TAGS};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Word {
    pub form: String,
    /// An index into `TAGS`.
    pub tag: usize,
    pub head: Option<usize>,
    /// An index into `RELATIONS`.
    pub relation: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Sentence(pub Vec<Word>);

impl Sentence {
    pub fn text(&self) -> String {
        self.0.iter().map(|word| word.form.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// As a recogniser would give it.
    pub fn without_commas(&self) -> Self {
        self.keeping(|word| word.form != ",")
    }

    /// Drops the other words, unless something hangs on them.
    fn keeping(&self, keep: impl Fn(&Word) -> bool) -> Self {
        let is_head = |index: usize| self.0.iter().any(|word| word.head == Some(index));
        let kept: Vec<usize> = (0..self.0.len()).filter(|&index| keep(&self.0[index]) || is_head(index)).collect();
        let renumbered =
            |word: &Word| Word { head: word.head.and_then(|head| kept.binary_search(&head).ok()), ..word.clone() };
        Self(kept.iter().map(|&index| renumbered(&self.0[index])).collect())
    }
}

pub(super) fn tag_index(tag: &str) -> Result<usize, Invalid> {
    TAGS.iter().position(|known| *known == tag).ok_or_else(|| invalid!("`{tag}` is no universal part of speech"))
}

/// A subtype that the parser does not give counts as its universal relation.
pub(super) fn relation_index(relation: &str) -> Result<usize, Invalid> {
    let find = |name: &str| RELATIONS.iter().position(|known| *known == name);
    find(relation)
        .or_else(|| find(relation.split(':').next()?))
        .ok_or_else(|| invalid!("`{relation}` is no universal relation"))
}

/// The file's sentences in lower case, with no punctuation but commas: what the parser is given in use.
pub(super) fn read(path: &Path) -> Result<Vec<Sentence>, FileError> {
    parse(&read_corpus(path)?).map_err(|cause| FileError::new(path, cause))
}

fn parse(text: &str) -> Result<Vec<Sentence>, Invalid> {
    let (mut sentences, mut sentence) = (Vec::new(), Sentence::default());
    for (index, line) in text.lines().chain([""]).enumerate() {
        let at_line = |cause: Invalid| cause.at(format!("line {}", index + 1));
        if line.trim().is_empty() {
            if sentence.0.iter().any(|word| word.head.is_some_and(|head| head >= sentence.0.len())) {
                return Err(at_line("the sentence that ends here has a head past its last word".into()));
            }
            let words = std::mem::take(&mut sentence).keeping(|word| TAGS[word.tag] != "PUNCT" || word.form == ",");
            sentences.extend((!words.0.is_empty()).then_some(words));
        } else if !line.starts_with('#') {
            sentence.0.extend(parse_word(line, sentence.0.len() + 1).map_err(at_line)?);
        }
    }
    if sentences.is_empty() { Err("no sentences".into()) } else { Ok(sentences) }
}

/// `None` for the lines of multiword tokens and empty nodes, which are no part of the basic tree.
fn parse_word(line: &str, number: usize) -> Result<Option<Word>, Invalid> {
    let [id, form, _, tag, _, _, head, relation, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
        return Err("expected CoNLL-U's columns, separated by tabs".into());
    };
    if id.contains(['-', '.']) {
        return Ok(None);
    }
    if id.trim().parse() != Ok(number) {
        return Err(invalid!("expected word {number}, found `{id}`"));
    }
    let head: usize = head.parse().map_err(|_| invalid!("the head `{head}` is not a number"))?;
    let form = form.to_lowercase().replace('’', "'");
    Ok(Some(Word { form, tag: tag_index(tag)?, head: head.checked_sub(1), relation: relation_index(relation)? }))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TREE: &str = "# text\r\n1\t\"\t_\tPUNCT\t_\t_\t2\tpunct\t_\t_\r\n2\tLift\t_\tVERB\t_\t_\t0\troot\t_\t_\r\n\
                        3\tit\t_\tPRON\t_\t_\t2\tobj:odd\t_\t_\r\n";

    #[test]
    fn punctuation_goes_and_heads_follow() {
        let words = &parse(TREE).unwrap()[0].0;
        let seen: Vec<_> = words.iter().map(|word| (word.form.as_str(), word.head, RELATIONS[word.relation])).collect();
        assert_eq!(seen, [("lift", None, "root"), ("it", Some(0), "obj")]);
    }

    #[test]
    fn a_bad_file_is_refused_with_its_line() {
        assert!(parse(&TREE.replace("VERB", "VB")).unwrap_err().to_string().starts_with("line 3: `VB`"));
        assert!(parse(&TREE.replace("2\tobj", "9\tobj")).unwrap_err().to_string().contains("past its last word"));
    }
}
