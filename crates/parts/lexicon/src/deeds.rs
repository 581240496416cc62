//! What verbs ask for, and the natures of things that decide between a verb's meanings.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::lexicon::Lexicon;

/// The deed of a verb that evokes no frame.
pub const OTHER_DEED: &str = "other";
const PLAINLY: &str = "plainly";
/// Each nature with the kinds of thing that have it. The first that fits counts.
#[rustfmt::skip]
const NATURES: [(&str, &[&str]); 7] = [
    ("portal", &["door", "window", "gate", "curtain", "blind", "shutter", "lid", "hatch"]),
    ("way", &["corridor", "hallway", "passage", "stairs", "stairway", "path", "road", "route", "elevator", "ramp", "exit"]),
    // These have an inside as well as a switch.
    ("cabinet", &["oven", "microwave", "refrigerator", "freezer", "washer", "washing machine", "dishwasher", "dryer", "laptop"]),
    ("switched", &[
        "faucet", "tap", "valve", "shower", "water", "gas", "electricity", "heating", "light", "lamp", "heater", "radiator",
        "boiler", "fan", "air conditioner", "radio", "television", "tv", "stereo", "alarm", "engine", "music", "computer",
        "machine", "appliance", "electronic equipment",
    ]),
    ("room", &["room"]),
    ("person", &["person"]),
    ("furniture", &["furniture"]),
];

/// Its lines are in order, and each is a verb, its deeds and perhaps [`PLAINLY`], with tabs between.
static TABLE: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    include_str!("../../../../models/words/en/deeds.tsv").lines().filter_map(|line| line.split_once('\t')).collect()
});

/// What a verb may ask for. A verb that is not understood has no deeds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    /// By the names in `models/words/en/verbs.yaml`, in order.
    pub kinds: Vec<&'static str>,
    /// The one that it asks for beyond doubt.
    pub plain: Option<&'static str>,
}

/// The stored form of verbs, each with its deeds and whether it plainly asks for the one.
pub fn write_deeds(verbs: &BTreeMap<String, (Vec<&str>, bool)>) -> String {
    let line = |(verb, (kinds, is_plain)): (&String, &(Vec<&str>, bool))| {
        let mark = if *is_plain { format!("\t{PLAINLY}") } else { String::new() };
        format!("{verb}\t{}{mark}\n", kinds.join(" "))
    };
    verbs.iter().map(line).collect()
}

fn of_english(verb: &str) -> Deeds {
    let Ok(row) = TABLE.binary_search_by_key(&verb, |(verb, _)| verb) else { return Deeds::default() };
    let (kinds, mark) = TABLE[row].1.split_once('\t').unwrap_or((TABLE[row].1, ""));
    Deeds { kinds: kinds.split(' ').collect(), plain: (mark == PLAINLY).then_some(kinds) }
}

impl Deeds {
    /// Those of a word that may mean either.
    pub fn or(mut self, other: Self) -> Self {
        self.kinds.extend(other.kinds);
        self.kinds.sort_unstable();
        self.kinds.dedup();
        Self { plain: self.plain.filter(|_| self.plain == other.plain), ..self }
    }
}

impl Lexicon {
    /// What a verb of this language asks for, if it is in a form that can ask. An English one may have its particle.
    pub fn deeds(&self, verb: &str) -> Deeds {
        let Some(spoken) = &self.spoken else { return of_english(verb) };
        spoken.verb_meanings(verb).into_iter().map(of_english).reduce(Deeds::or).unwrap_or_default()
    }

    /// What sort of thing a noun names, as far as a verb's meaning depends on that: a tap is `switched`.
    pub fn nature(&self, noun: &str) -> &'static str {
        let name = self.in_english(noun);
        self.english.natures.get_or_insert(&name, || self.nature_in_english(&name))
    }

    fn nature_in_english(&self, name: &str) -> &'static str {
        // To the dictionary a floor lamp is only furniture.
        let (noun, head) = (self.english.phrase(name), name.rsplit(' ').next());
        let is_a = |kind: &&str| head == Some(kind) || self.english.is_any_of(&noun, &[(*kind).to_owned()]);
        NATURES.iter().find(|(_, kinds)| kinds.iter().any(is_a)).map_or("thing", |(nature, _)| nature)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_order() {
        assert!(TABLE.len() > 1000 && TABLE.is_sorted_by_key(|(verb, _)| verb));
    }

    #[test]
    fn every_italian_verb_has_a_meaning_that_the_table_knows() {
        let italian = Lexicon::builtin().for_language("it").unwrap();
        let meanings = italian.spoken.as_ref().unwrap().glossary.verb_meanings.keys();
        let strange: Vec<_> = meanings.filter(|meaning| of_english(meaning).kinds.is_empty()).collect();
        assert!(strange.is_empty(), "{strange:?}");
    }

    #[test]
    fn only_the_forms_that_ask_have_deeds() {
        let (english, italian) = (Lexicon::builtin(), Lexicon::builtin().for_language("it").unwrap());
        for verb in ["recapita", "recapiti", "recapitare", "recapiteresti"] {
            assert_eq!(italian.deeds(verb).plain, Some("carry"), "{verb}");
        }
        assert_eq!([italian.deeds("recapitato"), english.deeds("hauled")], [Deeds::default(), Deeds::default()]);
        assert_eq!(italian.deeds("piega"), Deeds { kinds: vec![OTHER_DEED, "turn"], plain: None });
    }

    #[test]
    fn things_have_their_natures_in_any_language() {
        let natures = ["floor lamp", "rubinetto", "tapparella", "staircase", "forno", "mug", "water bottle"];
        let natures = natures.map(|noun| Lexicon::builtin().nature(noun));
        assert_eq!(natures, ["switched", "switched", "portal", "way", "cabinet", "thing", "thing"]);
    }
}
