//! Reads a detector's class label, which may hold a catalogue number and a colour beside the name.

use ostend_lexicon::{Lexicon, normalize};

/// "light sky blue" is about as long as a colour gets.
const MAX_COLOR_WORDS: usize = 3;
/// Enough for a label of sixteen words; longer text is no name.
const MAX_SPANS: usize = 16 * MAX_COLOR_WORDS;
/// Catalogues pad their numbers ("011_banana"); shorter ones belong to the name ("7 up", "10 mm socket").
const CATALOGUE_DIGITS: usize = 3;
/// In letters: "cup", and more than any two nouns have.
const SHORTEST_NAME: usize = 3;
const LONGEST_FUSED: usize = 32;
/// What a simulator's model is made of.
const PARTS: [&str; 5] = ["link", "body", "base", "collision", "visual"];

pub(crate) struct Label {
    pub name: String,
    pub color: Option<String>,
    /// The whole label, where it is a name too: "red pepper", "tvmonitor".
    pub compound: Option<String>,
}

/// Lower case with spaces between words, less any catalogue number and what a simulator adds.
pub(crate) fn tidy(label: &str) -> String {
    let label = own_scope(label);
    let mut spaced = String::with_capacity(label.len());
    let mut small_letters = 0;
    for letter in label.chars() {
        // "CrackerBox" and "cup3" are two words, and "iPad" and "mp3" are one.
        if letter.is_uppercase() && small_letters > 1 || letter.is_ascii_digit() && small_letters >= SHORTEST_NAME {
            spaced.push(' ');
        }
        small_letters = if letter.is_lowercase() { small_letters + 1 } else { 0 };
        spaced.push(letter);
    }
    let normal = without_copy_mark(normalize(&spaced));
    let is_number = |word: &str| word.len() >= CATALOGUE_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit());
    match normal.splitn(3, ' ').collect::<Vec<_>>()[..] {
        [number, variant, rest] if is_number(number) && variant.len() == 1 => rest.to_owned(),
        [number, _, ..] if is_number(number) && label.contains('_') => normal[number.len() + 1..].to_owned(),
        _ => normal,
    }
}

/// Of Gazebo's "table::mug::link" and a stage's "/World/Mug", the part that names the thing.
fn own_scope(label: &str) -> &str {
    let is_part = |scope: &&str| scope.split('_').any(|word| PARTS.contains(&word.trim_end_matches(char::is_numeric)));
    match label.split_once("::") {
        Some((model, rest)) => {
            rest.split("::").take_while(|scope| !is_part(scope)).last().filter(|_| rest.contains("::")).unwrap_or(model)
        }
        None if label.starts_with('/') => label.rsplit('/').find(|scope| !scope.is_empty()).unwrap_or(label),
        None => label,
    }
}

/// Gazebo calls copies "mug_clone" and "mug_clone_0", and Unity "Mug(Clone)".
fn without_copy_mark(mut name: String) -> String {
    let is_mark = |word: &str| word == "clone" || word.bytes().all(|byte| byte.is_ascii_digit());
    if let Some(at) = name.find(" clone").filter(|&at| name[at + 1..].split(' ').all(is_mark)) {
        name.truncate(at);
    }
    name
}

/// The two words of "tvmonitor" or "pottedplant", which some datasets write as one.
fn split_fused(lexicon: &Lexicon, word: &str) -> Option<String> {
    let is_fused =
        word.bytes().all(|byte| byte.is_ascii_lowercase()) && word.len() < LONGEST_FUSED && !lexicon.knows(word);
    let cuts = (2..=word.len().saturating_sub(SHORTEST_NAME)).filter(|_| is_fused).map(|at| word.split_at(at));
    let mut names = cuts
        .filter(|(first, head)| lexicon.is_thing(head) && lexicon.knows(first))
        .map(|(first, head)| (first, format!("{first} {head}")));
    names.find(|(first, name)| lexicon.is_thing(name) || lexicon.is_thing(first)).map(|(_, name)| name)
}

/// A name that would be taken for an English word is given in English: "cane" among Italian labels is `dog`.
pub(crate) fn alias(scene_lexicon: &Lexicon, alias: &str) -> String {
    let alias = tidy(alias);
    scene_lexicon.of_label(&alias).concept(&alias)
}

pub(crate) fn read(scene_lexicon: &Lexicon, label: &str) -> Label {
    let whole = tidy(label);
    let lexicon = scene_lexicon.of_label(&whole);
    if lexicon.gender(&whole).is_none() {
        return match split_fused(&lexicon, &whole) {
            Some(name) => Label { name, color: None, compound: Some(whole) },
            None => read_english(&lexicon, whole),
        };
    }
    // A word that heads the name is no colour: "rosa rossa".
    let words: Vec<_> = whole.split(' ').collect();
    let spans = (0..words.len()).flat_map(|start| (1..=MAX_COLOR_WORDS).rev().map(move |count| start..start + count));
    let found = spans.filter(|span| span.end <= words.len()).take(MAX_SPANS).find_map(|span| {
        let color = lexicon.color(&words[span.clone()].join(" "))?;
        let name = [&words[..span.start], &words[span.end..]].concat().join(" ");
        lexicon.gender(&name).map(|_| (color, name))
    });
    let Some((color, name)) = found else {
        return Label { name: lexicon.concept(&whole), color: None, compound: None };
    };
    let compound = lexicon.is_thing(&whole).then(|| lexicon.concept(&whole));
    Label { name: lexicon.concept(&name), color: Some(color.to_owned()), compound }
}

fn read_english(lexicon: &Lexicon, whole: String) -> Label {
    let words: Vec<_> = whole.split(' ').collect();
    // The colour leads ("dark blue mug"), or follows the name's first word or all of it ("cube_red_2", "toy car red").
    let starts = [0, 1, words.len() - 1].into_iter();
    let mut spans = starts.flat_map(|start| (1..=MAX_COLOR_WORDS).rev().map(move |count| start..start + count));
    let found = spans.find_map(|span| Some((lexicon.color(&words.get(span.clone())?.join(" "))?, span)));
    let Some((color, span)) = found.filter(|(_, span)| span.len() < words.len()) else {
        return Label { name: whole, color: None, compound: None };
    };
    let name = [&words[..span.start], &words[span.end..]].concat().join(" ");
    let with_next = words.get(span.start..=span.end).map(|words| words.join(" "));
    let is_set_name = |text: &str| lexicon.is_thing(&lexicon.singular(text).unwrap_or_else(|| text.to_owned()));
    let is_compound = is_set_name(&whole) || with_next.as_deref().is_some_and(is_set_name);
    // "orange" is the fruit in "orange juice", "orange 2" and "ripe orange", but not in "orange ball" or "cube orange".
    let color_word = words[span].join(" ");
    let is_fruit = lexicon.is_thing(&color_word);
    let is_noun = |word: &str| {
        word.len() > 1 && is_set_name(word) || !lexicon.knows(word) && word.chars().all(char::is_alphabetic)
    };
    if is_fruit && (is_compound || !name.split(' ').any(is_noun)) {
        return Label { name: whole, color: None, compound: None };
    }
    Label { name, color: Some(color.to_owned()), compound: is_compound.then_some(whole) }
}
