//! Leans the recogniser towards the scene's names and the grammar's words.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;

use ostend_core::{Expected, Interpreter, Role, plain_words};

/// What is likely to be said.
#[derive(Clone)]
pub struct Steering {
    pub(crate) language: String,
    /// Whisper takes this for what was said just before, and keeps to its words and style.
    pub(crate) prompt: String,
    pub(crate) interpreter: Interpreter,
    /// What makes a prohibition of a command, when it is said before the verb.
    pub(crate) forbidders: Vec<String>,
    /// Whether "stop" is a part of what something in the scene is called.
    pub(crate) is_stop_a_name: bool,
    words: BTreeSet<String>,
    senses: BTreeMap<String, (Role, String)>,
    stops: Vec<String>,
    /// The words of the sentence that ends the prompt.
    example: Vec<String>,
}

/// The word that is listened for all the time, in every language.
pub const STOP: &str = "stop";
/// A longer prompt costs time, and tells less.
const MOST_NAMES: usize = 40;
/// The odds that a sentence which makes sense still does, and means something else, with a word of another kind in it.
pub const OTHER_KIND: f32 = 0.2;
/// To miss a "not" is to do what was forbidden, however harmless the word that was heard in its place.
pub const NEGATION: f32 = 5.0;
/// A piece is taken for the start of a "not" if it has this many letters, and lacks no more than this many.
const SHORTEST_START: usize = 3;
const LONGEST_REST: usize = 2;
/// Fewer words of the example are an everyday command.
const SHORTEST_ECHO: usize = 6;

impl Steering {
    /// For one scene and language.
    pub fn new(expected: Expected, interpreter: Interpreter) -> Self {
        let Expected { language, example, names, words, senses, stops, forbidders } = expected;
        let words = names.iter().chain(&words).flat_map(|phrase| plain_words(phrase)).collect();
        // Commas here would come back between the words.
        let listed = names[..names.len().min(MOST_NAMES)].join(" ");
        let parts = [listed.as_str(), &example].into_iter().filter(|part| !part.is_empty());
        let stops = stops.iter().map(|stop| plain_words(stop).join(" ")).filter(|stop| !stop.is_empty()).collect();
        Self {
            language,
            prompt: parts.collect::<Vec<_>>().join(". "),
            interpreter,
            forbidders,
            is_stop_a_name: names.iter().any(|name| name.to_lowercase().contains(STOP)),
            words,
            senses,
            stops,
            example: plain_words(&example),
        }
    }

    /// The part that the first word of a text plays.
    pub(crate) fn role(&self, text: &str) -> Option<Role> {
        Some(self.senses.get(plain_words(&text.replace(['\'', '’'], "")).first()?)?.0)
    }

    /// Whether a word could answer a question of the robot's.
    pub(crate) fn may_answer(&self, word: &str) -> bool {
        matches!(self.role(word), Some(Role::Reply | Role::Thing | Role::Attribute | Role::Demonstrative | Role::Place))
    }

    /// How many words of a text are unexpected. Unless it `is_whole`, the last may yet become an expected one.
    pub(crate) fn strangers_in(&self, text: &str, is_whole: bool) -> usize {
        let mut words = plain_words(text);
        let begun = words.pop_if(|_| !is_whole && text.ends_with(char::is_alphanumeric));
        let leads_nowhere = begun.is_some_and(|begun| {
            let mut from = self.words.range::<str, _>((Bound::Included(begun.as_str()), Bound::Unbounded));
            !from.next().is_some_and(|word| word.starts_with(&begun))
        });
        usize::from(leads_nowhere) + words.iter().filter(|word| !self.words.contains(*word)).count()
    }

    /// How much it would matter had the last word of `heard` been that of `rival`; 1 is as much as another colour.
    pub(crate) fn stake(&self, heard: &str, rival: &str) -> f32 {
        let last_word = |text: &str| plain_words(&text.replace(['\'', '’'], "")).pop().unwrap_or_default();
        let [heard, rival] = [heard, rival].map(last_word);
        match (self.senses.get(&heard), self.senses.get(&rival)) {
            (Some((Role::Not, _)), _) if self.may_begin_negation(&rival) => 0.0,
            (own, other) if heard == rival || own.is_some() && own == other => 0.0,
            _ if self.may_begin_negation(&rival) => NEGATION,
            (_, Some((Role::Stop | Role::Reply, _))) | (None, _) => 1.0,
            (Some((own, _)), Some((other, _))) if own == other && !matches!(own, Role::Article | Role::Other) => 1.0,
            _ => OTHER_KIND,
        }
    }

    /// Only a rival's first token is known, which of "don't" is "don". "Can" is a word itself, and no "can't".
    fn may_begin_negation(&self, piece: &str) -> bool {
        if let Some((role, _)) = self.senses.get(piece) {
            return *role == Role::Not;
        }
        let from = self.senses.range::<str, _>((Bound::Included(piece), Bound::Unbounded));
        let mut begun = from.take_while(|(word, _)| word.starts_with(piece));
        piece.len() >= SHORTEST_START
            && begun.any(|(word, (role, _))| *role == Role::Not && word.len() <= piece.len() + LONGEST_REST)
    }

    /// Whether the text is nothing but the prompt's example, in part or over again.
    pub(crate) fn is_echo(&self, text: &str) -> bool {
        let words = plain_words(text);
        let starts_again = |pair: &[String]| self.example.last() == pair.first() || self.example.first() == pair.last();
        let follows = |pair: &[String]| starts_again(pair) || self.example.windows(2).any(|own| own == pair);
        words.len() >= SHORTEST_ECHO && words.windows(2).all(follows)
    }

    /// A word or phrase of the text that cancels.
    pub(crate) fn stop_in(&self, text: &str) -> Option<&str> {
        let text = format!(" {} ", plain_words(text).join(" "));
        self.stops.iter().map(String::as_str).find(|stop| text.contains(&format!(" {stop} ")))
    }

    pub(crate) fn is_only_stop(&self, text: &str) -> bool {
        let mut words = plain_words(text);
        words.dedup();
        self.stops.contains(&words.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steered(expected: Expected) -> Steering {
        Steering::new(expected, std::sync::Arc::new(|_| Default::default()))
    }

    fn steering() -> Steering {
        let mut expected = Expected::default();
        (expected.names, expected.words) = (vec!["red cube".into()], vec!["take".into(), "the".into()]);
        expected.stops = vec!["stop".into(), "never mind".into()];
        steered(expected)
    }

    #[test]
    fn a_word_is_strange_once_it_cannot_become_an_expected_one() {
        let cases = [(" Take the cu", false, 0), (" Take the cu", true, 1), (" Take the cue", false, 1)];
        for (text, is_whole, count) in cases.into_iter().chain([(" Take a cu.", false, 2), (" RED cube!", true, 0)]) {
            assert_eq!(steering().strangers_in(text, is_whole), count, "{text}");
        }
    }

    #[test]
    fn a_rival_matters_most_if_it_would_make_as_much_sense() {
        let mut expected = Expected::default();
        let senses = [
            ("red", Role::Attribute, "red"),
            ("green", Role::Attribute, "green"),
            ("crimson", Role::Attribute, "red"),
            ("bed", Role::Thing, "bed"),
            ("not", Role::Not, "not"),
            ("dont", Role::Not, "not"),
            ("cant", Role::Not, "not"),
            ("can", Role::Other, "can"),
            ("forbidden", Role::Not, "not"),
        ];
        expected.senses = senses.map(|(word, role, meaning)| (word.into(), (role, meaning.into()))).into();
        let steering = steered(expected);
        let stakes = [" Red,", " crimson", " bed", " green", " not"].map(|rival| steering.stake(" red", rival));
        assert_eq!(stakes, [0.0, 0.0, OTHER_KIND, 1.0, NEGATION]);
        assert_eq!([steering.stake(" wug", " bed"), steering.stake(" red", " for")], [1.0, OTHER_KIND]);
        assert_eq!(
            [" Don", " can't", " Do", " can"].map(|rival| steering.stake(" red", rival)),
            [NEGATION, NEGATION, OTHER_KIND, OTHER_KIND]
        );
    }

    #[test]
    fn an_echo_has_only_the_examples_words_in_its_order() {
        let expected = Expected { example: "Take this. Move it left and drop it there.".into(), ..Expected::default() };
        let steering = steered(expected);
        let texts = [
            "Take this, move it. Take this, move it left and drop it there. Move it",
            "move it left",
            "Move it left and drop it here",
        ];
        assert_eq!(texts.map(|text| steering.is_echo(text)), [true, false, false]);
    }

    #[test]
    fn stops_are_whole_words() {
        assert_eq!(steering().stop_in("Which one, never mind?"), Some("never mind"));
        assert_eq!(steering().stop_in("the stopwatch"), None);
        assert!(steering().is_only_stop("Stop, stop!") && !steering().is_only_stop("Stop at the door."));
    }
}
