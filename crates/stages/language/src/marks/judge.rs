//! Opens the judges that users trained for earlier releases. One knows its lab's talk, so it may hold a command back,
//! and in a language with no reader it says which words are harmless.

use half::f16;
use ostend_core::Invalid;
use ostend_networks::parser::Vocabulary;
use ostend_networks::parser::inner::{ModelFile, add_row, encode};
use ostend_networks::parser::shape::{AFFIX_ROWS, DILATIONS, linear_shapes};
use ostend_networks::reader::{Act, Kind, Marks, Part, WordMarks};
use ostend_networks::runtime::{Linear, softmax};

use crate::terms::{Found, Lookup};
use crate::tokens::Token;
use crate::tokens::syntax::Syntax;
use crate::words::sense::Class;

const FORMAT: u32 = 1;
const WIDTH: usize = 64;
const VECTOR_WIDTH: usize = 128;
/// In the order of its outputs.
const KINDS: [Kind; 8] =
    [Kind::Request, Kind::Prohibition, Kind::Stop, Kind::Yes, Kind::No, Kind::Question, Kind::Statement, Kind::Talk];
/// Likewise. `None` is a part of a description.
const PARTS: [Option<Part>; 6] = [None, Some(Part::Aside), None, None, Some(Part::When), Some(Part::Demand)];
/// From this probability, a word's part is as the judge has it.
const SURE: f32 = 0.6;

/// A convolutional network over words, their tags and their classes.
pub struct Judge {
    vocabulary: Vocabulary,
    words: Vec<f16>,
    affixes: Vec<f16>,
    vector: Linear,
    encoder: Vec<Linear>,
    parts: Linear,
    evidence: Linear,
    kinds: Linear,
}

impl Judge {
    /// Reads a model from the bytes of its safetensors file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Invalid> {
        let mut file =
            ModelFile::read(bytes, FORMAT, weight_shapes).map_err(|error| Invalid::new(error.about("judge")))?;
        Ok(Self {
            words: file.table("words"),
            affixes: file.table("affixes"),
            vector: file.layer("vector"),
            encoder: file.encoder(),
            parts: file.layer("parts"),
            evidence: file.layer("evidence"),
            kinds: file.layer("kinds"),
            vocabulary: file.vocabulary,
        })
    }

    /// Shares out the probability of a request as the judge does, and takes its parts unless a reader has given them.
    pub(crate) fn temper(
        &self,
        marks: &mut Marks,
        has_reader: bool,
        input: (&[Token], &[Found], &Syntax),
        lookup: &Lookup,
    ) {
        let (indices, states) = self.states(input, lookup);
        // Starting from zero makes this the rectifier too.
        let mut strongest = [0.0_f32; WIDTH];
        for evidence in self.evidence.apply(&states).chunks(WIDTH) {
            strongest.iter_mut().zip(evidence).for_each(|(strongest, value)| *strongest = strongest.max(*value));
        }
        let request = std::mem::take(&mut marks.kinds[Kind::Request as usize]);
        for (kind, share) in KINDS.into_iter().zip(softmax(&self.kinds.apply(&strongest)[..KINDS.len()])) {
            marks.kinds[kind as usize] += request * share;
        }
        for (index, outputs) in indices.into_iter().zip(self.parts.apply(&states).chunks(PARTS.len())) {
            let sure = PARTS.into_iter().zip(softmax(outputs)).find(|(_, share)| *share >= SURE && !has_reader);
            if let Some((Some(part), _)) = sure {
                marks.words[index].parts = WordMarks::sure(part, Act::Other).parts;
            }
        }
    }

    /// The tokens that it sees, which are all but the commas, and their states.
    fn states(
        &self,
        (tokens, found, syntax): (&[Token], &[Found], &Syntax),
        lookup: &Lookup,
    ) -> (Vec<usize>, Vec<f32>) {
        let (mut indices, mut states) = (Vec::new(), Vec::new());
        for Found { tokens: range, form: phrase, .. } in found.iter().filter(|found| found.form != ",") {
            let senses = lookup.grammar.senses(phrase).iter().map(|sense| match sense.class {
                Class::Verb => lookup.grammar.action(&sense.concept).takes.to_string(),
                class => class.to_string(),
            });
            let listed = format!("#{}", senses.collect::<Vec<_>>().join("|"));
            for index in range.clone() {
                let form = &tokens[index].form;
                let mut state = self.vector.apply(&lookup.lexicon.meaning_vector(form).unwrap_or([0.0; VECTOR_WIDTH]));
                let (own, tag) = (self.vocabulary.features(form), format!("#{}", syntax.tag(index)));
                let cues = [&tag, &listed, lexical_cue(form, lookup)].map(|cue| self.vocabulary.row(cue));
                cues.into_iter().chain([own.word]).for_each(|row| add_row(&mut state, &self.words, row));
                own.affixes.into_iter().for_each(|row| add_row(&mut state, &self.affixes, row));
                indices.push(index);
                states.extend(state);
            }
        }
        encode::<WIDTH>(&self.encoder, &mut states);
        (indices, states)
    }
}

fn lexical_cue(form: &str, lookup: &Lookup) -> &'static str {
    let (lexicon, mut senses) = (lookup.lexicon, lookup.grammar.senses(form).iter());
    let is_small = senses.any(|sense| matches!(sense.class, Class::Function(_) | Class::Relation | Class::Anchor));
    match lexicon.singular(form) {
        _ if form.contains(|letter: char| letter.is_ascii_digit()) => "#digits",
        _ if lexicon.color(form).is_some() || lexicon.shape(form).is_some() => "#look",
        singular if !is_small && lookup.is_here(form) => singular.map_or("#here", |_| "#here_plural"),
        _ if lexicon.is_thing(form) => "#thing",
        Some(singular) if lexicon.is_thing(&singular) => "#things",
        _ if lexicon.knows(form) => "#known",
        _ => "#strange",
    }
}

fn weight_shapes(vocabulary: &Vocabulary) -> Vec<(String, [usize; 2])> {
    let tables = [("words.table", vocabulary.words().len() + 1), ("affixes.table", AFFIX_ROWS)];
    let mut shapes = tables.map(|(name, rows)| (name.to_owned(), [rows, WIDTH])).to_vec();
    shapes.extend(linear_shapes("vector", VECTOR_WIDTH, WIDTH));
    shapes.extend((0..DILATIONS.len()).flat_map(|layer| linear_shapes(&format!("layer{layer}"), 3 * WIDTH, WIDTH)));
    shapes.extend(linear_shapes("parts", WIDTH, PARTS.len()));
    shapes.extend(linear_shapes("evidence", WIDTH, WIDTH));
    shapes.extend(linear_shapes("kinds", WIDTH, KINDS.len()));
    shapes
}

#[cfg(test)]
mod tests {
    use ostend_core::{SceneGraph, UtteranceKind};
    use ostend_lexicon::Lexicon;
    use safetensors::Dtype;
    use safetensors::tensor::TensorView;

    use super::*;
    use crate::Language;

    /// The file of a judge that takes everything for this kind.
    fn sure_of(kind: Kind) -> Vec<u8> {
        let weights = weight_shapes(&Vocabulary::new(vec!["cup".into()])).into_iter().map(|(name, shape)| {
            let is_sure = |at: usize| name == "kinds.bias" && KINDS[at] == kind;
            let values = (0..shape[0] * shape[1]).map(|at| f16::from_f32(if is_sure(at) { 20.0 } else { 0.0 }));
            (name.clone(), Dtype::F16, shape.to_vec(), values.flat_map(f16::to_le_bytes).collect::<Vec<u8>>())
        });
        let format = ("format".into(), Dtype::U32, Vec::new(), FORMAT.to_le_bytes().to_vec());
        let all: Vec<_> = weights.chain([format, ("vocabulary".into(), Dtype::U8, vec![3], b"cup".to_vec())]).collect();
        let views = all
            .iter()
            .map(|(name, dtype, shape, bytes)| (name, TensorView::new(*dtype, shape.clone(), bytes).unwrap()));
        safetensors::serialize(views, None).unwrap()
    }

    #[test]
    fn a_judge_can_hold_a_command_back_but_neither_makes_one_nor_hides_a_stop() {
        let english = Language::builtin(Lexicon::builtin().into());
        let kind = |sure: Kind, text: &str| {
            let judged = english.with_judge(Judge::from_bytes(&sure_of(sure)).unwrap());
            judged.read(text, &SceneGraph::default()).unwrap()[0].judgement.kind
        };
        assert_eq!(kind(Kind::Request, "pick up the cup"), UtteranceKind::Request);
        assert_eq!(kind(Kind::Talk, "pick up the cup"), UtteranceKind::Talk);
        assert_eq!(kind(Kind::Request, "the weather was lovely yesterday"), UtteranceKind::Talk);
        assert_eq!(kind(Kind::Talk, "please stop"), UtteranceKind::Stop);
    }
}
