//! What the model sees of a word. A feature is the hash of a template's place in its list and of its values, so any
//! change here but an addition needs a new version of the stored format.

use crate::roles::word::{Part, Whereabouts, Word};

pub(crate) type Feature = u32;

/// How many words before and after its trigger a frame may reach. It keeps the work linear in long utterances.
const REACH: (usize, usize) = (12, 30);
/// The letters that the forms of one verb share, in a language that inflects at the end.
pub const STEM: usize = 4;
/// Stands for a word past either end.
const NOTHING: Values = Values { form: 1, stem: 1, class: 1, sense: 1, tag: 1 };

#[derive(Clone, Copy)]
struct Values {
    form: u64,
    stem: u64,
    class: u64,
    sense: u64,
    tag: u64,
}

pub(crate) struct Sentence<'a> {
    words: &'a [Word],
    values: Vec<Values>,
}

/// FNV-1a, since stored features need a hash that never changes.
fn hash(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, value| (hash ^ value).wrapping_mul(0x100_0000_01b3))
}

/// The hash of a text's bytes.
pub fn text(text: &str) -> u64 {
    hash(text.bytes().map(u64::from))
}

fn feature(group: u64, template: usize, values: &[u64]) -> Feature {
    let hash = hash([group, template as u64].into_iter().chain(values.iter().map(|value| value ^ value >> 32)));
    (hash ^ hash >> 32) as Feature
}

fn features(group: u64, templates: &[&[u64]]) -> Vec<Feature> {
    templates.iter().enumerate().map(|(template, values)| feature(group, template, values)).collect()
}

pub(crate) fn after_role(role: &str) -> Feature {
    feature(text("after"), 0, &[text(role)])
}

impl<'a> Sentence<'a> {
    pub fn of(words: &'a [Word]) -> Self {
        let values = words.iter().map(|word| Values {
            form: text(&word.form),
            stem: hash(word.form.chars().take(STEM).map(u64::from)),
            class: text(&word.class),
            sense: hash([text(&word.class), text(&word.sense)]),
            tag: text(word.tag),
        });
        Self { words, values: values.collect() }
    }

    fn at(&self, index: Option<usize>) -> Values {
        index.and_then(|index| self.values.get(index)).copied().unwrap_or(NOTHING)
    }

    fn begins(&self, index: usize, part: Part) -> bool {
        self.words[index].part == part && !self.words[index].continues
    }

    /// The words after this one, up to the next verb.
    fn rest_of_clause(&self, index: usize) -> impl Iterator<Item = usize> + Clone {
        (index + 1..self.words.len()).take(REACH.1).take_while(|&later| !self.begins(later, Part::Verb))
    }

    /// The last word of the first run of nouns from here on.
    fn next_noun(&self, index: usize) -> Option<usize> {
        let is_noun = |word: &usize| self.words[*word].part == Part::Noun;
        let ahead = std::iter::once(index).chain(self.rest_of_clause(index));
        ahead.skip_while(|word| !is_noun(word)).take_while(is_noun).last()
    }

    /// The dependent of `trigger` that a word hangs under.
    fn branch(&self, word: usize, trigger: usize) -> Option<usize> {
        let line = std::iter::successors(Some(word), |&word| self.words.get(word)?.head);
        line.take(REACH.1).find(|&word| self.words.get(word).is_some_and(|word| word.head == Some(trigger)))
    }

    /// The features by which a word evokes a frame or none.
    pub fn of_trigger(&self, index: usize) -> Vec<Feature> {
        let Values { form, stem, class, sense, tag } = self.values[index];
        let [before, earlier] = [1, 2].map(|back| self.at(index.checked_sub(back)));
        let [after, later] = [1, 2].map(|on| self.at(Some(index + on)));
        let object = self.at(self.next_noun(index));
        let subject = self.at((0..index).rev().take(REACH.0).find(|&word| self.words[word].part == Part::Noun));
        let continues = u64::from(self.words[index].continues);
        // "I need my keys" is the request, unless another follows.
        let is_last = u64::from(self.rest_of_clause(index).last().unwrap_or(index) + 1 == self.words.len());
        #[rustfmt::skip]
        let mut found = features(text("trigger"), &[
            &[], &[form], &[stem], &[stem, tag], &[sense, continues], &[class, continues], &[tag],
            &[before.form], &[before.class], &[after.class], &[before.class, tag],
            &[stem, after.form], &[stem, before.form], &[stem, after.class], &[stem, before.class],
            &[sense, after.sense], &[sense, before.sense], &[sense, after.class], &[sense, after.class, later.class],
            &[class, after.class], &[class, before.class], &[class, before.form, earlier.form],
            &[sense, object.sense], &[stem, object.stem], &[class, object.stem], &[sense, subject.sense],
            &[sense, subject.sense, after.class], &[stem, is_last], &[sense, is_last],
        ]);
        if self.words[index].part == Part::Verb {
            let others = self.rest_of_clause(index).map(|word| self.values[word].sense);
            found.extend(others.map(|other| feature(text("clause"), 0, &[sense, other])));
            found.extend(self.of_meaning(index));
        }
        found
    }

    /// What a verb's meaning and its object's say of its frame, whatever the verb's own form.
    fn of_meaning(&self, index: usize) -> Vec<Feature> {
        let Values { stem, sense, .. } = self.values[index];
        let (before, after) = (self.at(index.checked_sub(1)), self.at(Some(index + 1)));
        let (object, continues) = (text(self.words[index].object), u64::from(self.words[index].continues));
        let mut found = features(text("object"), &[&[object, stem]]);
        // Unlisted verbs share one sense, and an oven is no reason to think that any of them opens it.
        if !self.words[index].sense.is_empty() {
            found.push(feature(text("object"), 1, &[object, sense, continues]));
        }
        for deed in self.deeds(index) {
            #[rustfmt::skip]
            found.extend(features(text("deed"), &[
                &[deed], &[deed, object], &[deed, object, after.class], &[deed, after.class], &[deed, after.sense],
                &[deed, before.class], &[deed, self.words[index].deeds.len() as u64],
            ]));
            let others = self.rest_of_clause(index).map(|word| self.values[word].sense);
            found.extend(others.map(|other| feature(text("deed clause"), 0, &[deed, other])));
        }
        found
    }

    fn deeds(&self, index: usize) -> impl Iterator<Item = u64> {
        self.words[index].deeds.iter().map(|deed| text(deed))
    }

    /// The features of each word that a frame may reach, and the index of the first.
    pub fn around(&self, trigger: usize) -> (usize, Vec<Vec<Feature>>) {
        let reach = trigger.saturating_sub(REACH.0)..self.words.len().min(trigger + REACH.1 + 1);
        (reach.start, reach.map(|index| self.of_filler(index, trigger)).collect())
    }

    fn of_filler(&self, index: usize, trigger: usize) -> Vec<Feature> {
        if index == trigger {
            return Vec::new();
        }
        let Values { form, class, sense, tag, .. } = self.values[index];
        let (before, after, verb) = (self.at(index.checked_sub(1)), self.at(Some(index + 1)), self.values[trigger]);
        let is_after = index > trigger;
        let between = index.min(trigger) + 1..index.max(trigger);
        let side = u64::from(is_after);
        if between.clone().chain([index]).any(|word| self.begins(word, Part::Verb)) {
            let crossed = self.at(between.rev().find(|&word| self.begins(word, Part::Verb)));
            let templates: &[&[u64]] = &[
                &[],
                &[form],
                &[class],
                &[before.class, class],
                &[crossed.class],
                &[before.form],
                &[form, before.form],
                &[crossed.class, class],
            ];
            return features(text("beyond") ^ side, templates);
        }

        let distance = between.len().min(4) as u64;
        let ends_run = |&word: &usize| self.words[word].part == Part::Noun && self.words[word + 1].part != Part::Noun;
        let nouns = between.clone().filter(ends_run).count().min(3) as u64;
        let is_preposition = |&word: &usize| self.begins(word, Part::Preposition);
        let governor = self.at(between.clone().rev().find(is_preposition)).sense;
        let first_governor = self.at(between.clone().find(is_preposition)).sense;
        let coming = self.at(self.rest_of_clause(index).find(is_preposition)).sense;
        let passed = between.clone().rfind(|&word| self.words[word].tag == "AUX" || self.words[word].tag == "CCONJ");
        let passed = self.at(passed).class;
        let noun = self.next_noun(index);
        let thing = self.at(noun);
        let (whereabouts, is_container) = noun.map_or((Whereabouts::Unknown, false), |noun| {
            (self.words[noun].whereabouts, self.words[noun].is_container)
        });
        let (whereabouts, is_container) = (whereabouts as u64, u64::from(is_container));
        let branch = self.branch(index, trigger);
        let attachment = match branch {
            None => 0,
            Some(_) if index > 0 && self.branch(index - 1, trigger) == branch => 1,
            Some(_) => 2,
        };
        let continues = u64::from(self.words[index].continues);
        #[rustfmt::skip]
        let templates: &[&[u64]] = &[
            &[], &[distance], &[form], &[sense], &[class], &[tag], &[class, distance], &[continues, class],
            &[before.form], &[before.class], &[before.tag, tag], &[after.class], &[after.form],
            &[before.class, class], &[before.sense, sense], &[before.form, form], &[class, after.class],
            &[form, after.form], &[sense, after.sense], &[before.class, form], &[form, after.class],
            &[verb.stem, form], &[verb.sense, sense], &[verb.sense, class, nouns],
            &[nouns], &[sense, nouns], &[class, nouns], &[governor], &[governor, sense], &[first_governor, class],
            &[sense, coming], &[passed], &[passed, class], &[sense, thing.sense], &[class, thing.stem],
            &[class, whereabouts], &[sense, whereabouts], &[class, whereabouts, verb.sense],
            &[class, whereabouts, nouns], &[sense, is_container], &[attachment], &[attachment, class],
            &[text(self.words[trigger].object), nouns],
        ];
        let mut found = features(text("filler") ^ side, templates);
        // Prepositions and pronouns are where one deed's roles differ from another's.
        if self.words[index].part != Part::Other && class != text("Noun") {
            found.extend(self.deeds(trigger).map(|deed| feature(text("deed filler") ^ side, 0, &[deed, sense])));
        }
        found
    }
}
