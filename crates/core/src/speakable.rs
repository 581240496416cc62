//! Text for a synthesiser that may paste it into a shell's command line, as audio_common's `tts_node` does.

/// The text with nothing that a shell acts on, in quotes of either kind or in none, and with no word that is an option.
/// Shells know only ASCII's marks, so those that matter to the ear become twins which espeak pronounces the same.
pub fn speakable(text: &str) -> String {
    let mut spoken = String::with_capacity(text.len());
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let begins_word = spoken.is_empty() || spoken.ends_with(' ');
        let safe = match letter {
            '\'' | '`' => '’',
            '"' if begins_word => '“',
            '"' => '”',
            '?' => '？',
            '!' => '！',
            ';' => ',',
            '-' if begins_word && letters.peek().is_some_and(char::is_ascii_digit) => '−',
            '-' | '+' | '=' | '@' | '/' | '%' if !begins_word => letter,
            ',' | '.' | ':' => letter,
            _ if letter.is_ascii_alphanumeric() => letter,
            _ if letter.is_ascii() || letter.is_control() || letter.is_whitespace() => ' ',
            _ => letter,
        };
        if safe != ' ' || !begins_word {
            spoken.push(safe);
        }
    }
    spoken.trim_end().to_owned()
}
