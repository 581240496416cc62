//! Reads a detector's class label, which may hold a catalogue number and a colour beside the name.

use ostend_lexicon::{Lexicon, normalize};

/// "light sky blue" is about as long as a colour gets.
const MAX_COLOR_WORDS: usize = 3;
/// Enough for a label of sixteen words; longer text is no name.
const MAX_SPANS: usize = 16 * MAX_COLOR_WORDS;
/// Catalogues pad their numbers ("011_banana"); shorter ones belong to the name ("7 up", "10 mm socket").
const CATALOGUE_DIGITS: usize = 3;

pub(crate) struct Label {
    pub name: String,
    pub color: Option<String>,
    /// The whole label, where the colour is also part of a set name: "red pepper".
    pub compound: Option<String>,
}

/// Lower case with spaces between words, less any catalogue number.
pub(crate) fn tidy(label: &str) -> String {
    let mut spaced = String::with_capacity(label.len());
    let mut small_letters = 0;
    for letter in label.chars() {
        // "CrackerBox" is two words and "iPad" is one.
        if letter.is_uppercase() && small_letters > 1 {
            spaced.push(' ');
        }
        small_letters = if letter.is_lowercase() { small_letters + 1 } else { 0 };
        spaced.push(letter);
    }
    let normal = normalize(&spaced);
    let is_number = |word: &str| word.len() >= CATALOGUE_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit());
    match normal.splitn(3, ' ').collect::<Vec<_>>()[..] {
        [number, variant, rest] if is_number(number) && variant.len() == 1 => rest.to_owned(),
        [number, _, ..] if is_number(number) && label.contains('_') => normal[number.len() + 1..].to_owned(),
        _ => normal,
    }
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
        return read_english(&lexicon, whole);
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
