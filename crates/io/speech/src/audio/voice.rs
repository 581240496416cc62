//! Says a sentence through a synthesiser and a player, which are separate programs.

use std::io::{Read, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ostend_core::SpeechConfig;
use ostend_core::speakable;

use super::program::Program;
use crate::Sound;

/// No response takes this long, so a program has hung.
const LONGEST: Duration = Duration::from_secs(30);

/// The ears must have the sound before its echo reaches them.
const HEAD_START: Duration = Duration::from_millis(40);

/// A sentence that is being said. Dropping it cuts it short.
pub struct Speech {
    /// If one fails the other mostly does too, so both are asked why.
    programs: Vec<Program>,
    began: Instant,
    text: String,
}

impl Speech {
    /// The text goes to the synthesiser's standard input, and is never an argument. A script may yet make it one.
    ///
    /// `overhear` gets the sound before it is played, for [`Ears::expect_echo`](crate::Ears::expect_echo).
    pub fn begin(
        config: &SpeechConfig,
        text: &str,
        language: &str,
        overhear: impl FnMut(Vec<f32>) + Send + 'static,
    ) -> Result<Self> {
        let arguments: Vec<_> = config.synthesiser.iter().map(|each| each.replace("{language}", language)).collect();
        let has_player = config.player.iter().any(|argument| !argument.is_empty());
        let output = if has_player { Stdio::piped() } else { Stdio::null() };
        let mut synthesiser = Program::start("synthesiser", &arguments, Stdio::piped(), output)?;
        let sound = synthesiser.child.stdout.take();
        let mut player =
            has_player.then(|| Program::start("player", &config.player, Stdio::piped(), Stdio::null())).transpose()?;
        if let Some((sound, player)) = sound.zip(player.as_mut().and_then(|player| player.child.stdin.take())) {
            std::thread::spawn(move || relay(sound, player, overhear));
        }
        let mut input = synthesiser.child.stdin.take().expect("it is piped");
        let line = speakable(text) + "\n";
        std::thread::spawn(move || input.write_all(line.as_bytes()));
        let programs = player.into_iter().chain([synthesiser]).collect();
        Ok(Self { programs, began: Instant::now(), text: text.to_owned() })
    }

    /// An error if a program failed or hangs.
    pub fn has_ended(&mut self) -> Result<bool> {
        for program in &mut self.programs {
            if program.child.try_wait()?.is_none() {
                ensure!(self.began.elapsed() < LONGEST, "{} does not end", program.name);
                return Ok(false);
            }
        }
        let faults = self.programs.iter_mut().filter_map(|program| program.has_ended().err());
        let faults: Vec<_> = faults.map(|error| without_words_of(&self.text, &error.to_string())).collect();
        ensure!(faults.is_empty(), "{}", faults.join("; "));
        Ok(true)
    }
}

/// Passes the sound on as it is, and decodes a copy. Raw sound does not say its rate, so it is only played.
fn relay(
    mut sound: impl Read,
    mut player: impl Write,
    mut overhear: impl FnMut(Vec<f32>) + Send + 'static,
) -> std::io::Result<()> {
    let (copied, mut copy) = std::io::pipe()?;
    overhear(Vec::new());
    std::thread::spawn(move || {
        Sound::decode(copied).map(|sound| sound.flatten().filter(|part| !part.is_empty()).for_each(overhear))
    });
    let (mut buffer, mut delay) = (vec![0; 1 << 15], HEAD_START);
    while let length @ 1.. = sound.read(&mut buffer)? {
        let _is_raw = copy.write_all(&buffer[..length]);
        std::thread::sleep(std::mem::take(&mut delay));
        player.write_all(&buffer[..length])?;
    }
    Ok(())
}

/// A program that fails may quote its text, which may quote someone who was not talking to the robot.
fn without_words_of(text: &str, complaint: &str) -> String {
    let is_gap = |letter: char| !letter.is_alphanumeric();
    let text = text.to_lowercase();
    let masked = complaint.split_inclusive(is_gap).map(|piece| {
        let word = piece.trim_end_matches(is_gap);
        let is_quoted = !word.is_empty() && text.split(is_gap).any(|said| said == word.to_lowercase());
        if is_quoted { piece.replacen(word, "…", 1) } else { piece.to_owned() }
    });
    masked.collect()
}
