//! Writes numbers that were spelt out in digits, by `text2num`.

use std::borrow::Cow;

use crate::tokens::Token;
use crate::words::grammar::Grammar;

impl text2num::Token for &Token {
    fn text(&self) -> Cow<'_, str> {
        self.form.as_str().into()
    }

    fn text_lowercase(&self) -> Cow<'_, str> {
        self.text()
    }

    fn nt_separated(&self, _previous: &Self) -> bool {
        self.starts_sentence
    }
}

/// A word that the grammar lists stays, for "one" and "sei" are not always numbers. So do ordinals.
pub(crate) fn to_digits(tokens: &mut Vec<Token>, language: &text2num::Language, grammar: &Grammar) {
    for number in text2num::find_numbers(tokens.iter(), language, 0.0).into_iter().rev() {
        let (first, last) = (&tokens[number.start], &tokens[number.end - 1]);
        let is_listed = number.end - number.start == 1 && !grammar.senses(&first.form).is_empty();
        if !number.is_ordinal && !is_listed {
            let (form, span) = (number.text.replace(',', "."), first.span.start..last.span.end);
            let digits = Token { form, span, starts_sentence: first.starts_sentence, ..Token::default() };
            tokens.splice(number.start..number.end, [digits]);
        }
    }
}
