//! What a synthesiser is given can break no shell behind it, and sounds as it should.

use std::process::Command;

use ostend_core::SpeechConfig;
use ostend_core::speakable;
use ostend_speech::Speech;

#[test]
fn a_shell_passes_the_text_on_unchanged_in_any_quotes_or_none() {
    let every_mark: String = (0..128u8).map(char::from).flat_map(|mark| [mark, 'a', mark, ' ']).collect();
    for text in
        ["I don't see \"it\".", "'; echo x; '", "$(echo x) `echo x` $HOME", "-w x --help", "sr? * ~", &every_mark]
    {
        let spoken = speakable(text);
        assert!(spoken.split(' ').all(|word| !word.is_empty() && !word.starts_with(['-', '+', '@'])), "{spoken}");
        for quote in ["'", "\"", ""] {
            let output = Command::new("sh").args(["-c", &format!("echo {quote}{spoken}{quote}")]).output().unwrap();
            assert_eq!(String::from_utf8_lossy(&output.stdout).trim_end(), spoken);
        }
    }
}

#[test]
#[ignore = "needs espeak-ng"]
fn espeak_says_it_just_as_it_would_have() {
    let sound = |language, text: &str| {
        let output = Command::new("espeak-ng").args(["--stdout", "-v", language, text]).output().unwrap();
        assert!(output.status.success() && !output.stdout.is_empty());
        output.stdout
    };
    for (language, text) in [
        ("en", "I don't see any T-shirt."),
        ("en", "I can't check \"Anna's\". Shall I go ahead?"),
        ("en", "OK, the 1/2 inch nut, 2.5 cm away."),
        ("it", "Prendo l'arancia? Non c'è un'altra."),
    ] {
        assert!(sound(language, &speakable(text)) == sound(language, text), "{text}");
    }
}

#[test]
fn a_synthesisers_complaint_has_none_of_the_words() {
    let mut config = SpeechConfig::default();
    config.synthesiser = ["sh", "-c", "echo no voice for $(cat) >&2; exit 1"].map(String::from).into();
    config.player.clear();
    let mut speech = Speech::begin(&config, "I don't see any Biopsy.", "en", drop).unwrap();
    let error = std::iter::repeat_with(|| speech.has_ended()).find(|state| !matches!(state, Ok(false))).unwrap();
    assert!(error.unwrap_err().to_string().ends_with("no voice for … …’… … … …."));
}
