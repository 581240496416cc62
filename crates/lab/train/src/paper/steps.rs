//! Section 4.2: a dependency tree becomes a flat list of typed steps.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ostend_core::StepKind;
use ostend_language::TreeWord;
use ostend_lexicon::Lexicon;
use serde::Deserialize;

use crate::paper::embedding::word_vector;

/// The types of step, each with the word whose embedding stands for it. All but the last are a node's attributes.
pub(crate) const TYPES: [(StepKind, &str); 6] = [
    (StepKind::Name, "object"),
    (StepKind::Color, "color"),
    (StepKind::Shape, "shape"),
    (StepKind::Size, "size"),
    (StepKind::Demonstrative, DEMONSTRATIVE),
    (StepKind::Relation, "position"),
];
pub(crate) const DEMONSTRATIVE: &str = "this";
/// Cosines differ by tenths, so this makes a clear favourite of the nearest type.
const TYPE_SHARPNESS: f32 = 10.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Words {
    demonstratives: Vec<String>,
    relations: BTreeMap<String, Vec<String>>,
    sizes: BTreeMap<String, Vec<String>>,
    stop_words: Vec<String>,
}

static WORDS: LazyLock<Words> =
    LazyLock::new(|| ostend_core::files::from_yaml(include_str!("words.yaml")).expect("a test loads the word file"));

pub(crate) struct Step {
    pub word: String,
    /// The word whose embedding is the paper's r.
    pub concept: String,
    /// The paper's R: a distribution over [`TYPES`].
    pub types: [f32; TYPES.len()],
}

impl Step {
    pub fn kind(&self) -> StepKind {
        let graded = self.types.iter().zip(TYPES);
        graded.max_by(|a, b| a.0.total_cmp(b.0)).map(|(_, (kind, _))| kind).unwrap_or_default()
    }
}

pub(crate) fn generate(tree: &[TreeWord], lexicon: &Lexicon) -> Vec<Step> {
    let roots = (0..tree.len()).filter(|&word| tree[word].arc.head.is_none());
    roots.flat_map(|root| traverse(tree, root)).filter_map(|word| classify(&tree[word], lexicon)).collect()
}

/// A word comes after its children, and those that hold a landmark come first. Only a preposition follows its noun.
fn traverse(tree: &[TreeWord], word: usize) -> Vec<usize> {
    let priority = |own: &usize| match tree[*own].arc.relation {
        _ if *own == word => 3,
        "case" => 4,
        "obj" => 1,
        "det" | "amod" | "compound" if *own < word => 2,
        _ => 0,
    };
    let mut family: Vec<_> = (0..tree.len()).filter(|&own| own == word || tree[own].arc.head == Some(word)).collect();
    family.sort_by_key(priority);
    family.into_iter().flat_map(|own| if own == word { vec![word] } else { traverse(tree, own) }).collect()
}

/// `None` for a word that is filtered out.
fn classify(word: &TreeWord, lexicon: &Lexicon) -> Option<Step> {
    let (form, tag, relation) = (word.form.to_lowercase(), word.arc.tag, word.arc.relation);
    let key_in = |groups: &'static BTreeMap<String, Vec<String>>| {
        groups.iter().find(|(_, words)| words.contains(&form)).map(|(key, _)| key.as_str())
    };
    let is_noun = matches!(tag, "NOUN" | "PROPN");
    let modifies = !is_noun || matches!(relation, "amod" | "compound");
    let (kind, concept) = if WORDS.demonstratives.contains(&form) && !matches!(relation, "nsubj" | "mark") {
        (Some(StepKind::Demonstrative), DEMONSTRATIVE)
    } else if let Some(relation) = key_in(&WORDS.relations) {
        (Some(StepKind::Relation), relation)
    } else if let Some(size) = key_in(&WORDS.sizes) {
        (Some(StepKind::Size), size)
    } else if let Some(color) = lexicon.color(&form).filter(|_| modifies) {
        (Some(StepKind::Color), color)
    } else if let Some(shape) = lexicon.shape(&form).filter(|_| !is_noun) {
        (Some(StepKind::Shape), shape)
    } else if WORDS.stop_words.contains(&form) {
        return None;
    } else if is_noun {
        (Some(StepKind::Name), form.as_str())
    } else if tag == "ADJ" {
        (None, form.as_str())
    } else {
        return None;
    };
    let types = match kind {
        Some(kind) => TYPES.map(|(own, _)| f32::from(own == kind)),
        None => types_by_similarity(concept, lexicon),
    };
    Some(Step { word: word.form.clone(), concept: concept.to_owned(), types })
}

fn types_by_similarity(word: &str, lexicon: &Lexicon) -> [f32; TYPES.len()] {
    let vector = word_vector(word, lexicon);
    let weights = TYPES.map(|(_, name)| (TYPE_SHARPNESS * vector.dot(&word_vector(name, lexicon))).exp());
    weights.map(|weight| weight / weights.iter().sum::<f32>())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use ostend_language::Language;

    use super::*;

    #[test]
    fn the_papers_two_sentences_give_its_steps() {
        let lexicon = Arc::new(Lexicon::builtin());
        let english = Language::builtin(lexicon.clone());
        let steps = |text| {
            let steps = generate(&english.trees(text).unwrap()[0], &lexicon);
            steps.iter().map(|step| format!("{}:{}", step.word, step.kind())).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(
            steps("Pick up the ball to the right of this black clipper"),
            "this:demonstrative black:color clipper:name right:relation ball:name"
        );
        assert_eq!(
            steps("Grab this yellow object near the fruit"),
            "fruit:name near:relation this:demonstrative yellow:color object:name"
        );
    }
}
