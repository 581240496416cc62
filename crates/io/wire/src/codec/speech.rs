//! The four message types that carry speech, as final transcripts, each once.

use std::collections::VecDeque;

use ostend_core::{Invalid, Seconds, Utterance};

use crate::codec::convert::Wire;
use crate::codec::standard::{LiveSpeech, Transcription};
use crate::codec::{cdr, msg};
use crate::topic::{LIVE_SPEECH, STRING, TRANSCRIPTION};

/// Nobody says a sentence twice, and is recognised twice, within this time.
const SHORTEST_REPETITION: Seconds = 1.0;
/// A restarted recogniser counts its ids from the start again, so one is remembered for no longer than this.
const ID_LIFETIME: Seconds = 10.0;
/// More utterances than anyone says in that time.
const IDS_KEPT: usize = 32;
/// More voices than speak in one room.
const VOICES_KEPT: usize = 32;
/// whisper_ros's samples in a second.
const SAMPLE_RATE: f64 = 16_000.0;
/// It fills a clip that is shorter than a second with silence. Such a clip is a word or two.
const PADDED_SPEECH: Seconds = 0.6;

/// A reader for each of the topics that spoke last, so that one voice does not hide another's repetitions.
#[derive(Clone, Debug, Default)]
pub struct Voices(VecDeque<(usize, SpeechReader)>);

impl Voices {
    pub fn reader(&mut self, voice: usize) -> &mut SpeechReader {
        let known = self.0.iter().position(|(known, _)| *known == voice).and_then(|at| self.0.remove(at));
        self.0.truncate(VOICES_KEPT - 1);
        self.0.push_front(known.unwrap_or((voice, SpeechReader::default())));
        &mut self.0[0].1
    }
}

/// Reads speech. Some recognisers send a final transcript several times, so it remembers the last ones.
#[derive(Clone, Debug, Default)]
pub struct SpeechReader {
    /// The id, text and arrival of recent utterances that had an id.
    named: VecDeque<(String, String, Seconds)>,
    /// The final text, stamp and arrival of the last `LiveSpeech`.
    last_live: (String, Option<Seconds>, Seconds),
}

impl SpeechReader {
    pub fn read(&mut self, type_name: &str, bytes: &[u8], arrived: Seconds) -> Result<Option<Utterance>, Invalid> {
        let utterance = match type_name {
            STRING => Some(Utterance { text: cdr::decode(bytes)?, ..Default::default() }),
            LIVE_SPEECH => self.live(live_speech(bytes)?, arrived),
            TRANSCRIPTION => transcribed(cdr::decode(bytes)?, arrived),
            _ => self.own(cdr::decode(bytes)?, arrived)?,
        };
        Ok(utterance.map(|utterance| Utterance { stamp: arrived, ..utterance }))
    }

    fn own(&mut self, wire: msg::Utterance, arrived: Seconds) -> Result<Option<Utterance>, Invalid> {
        self.named.retain(|(_, _, then)| (0.0..ID_LIFETIME).contains(&(arrived - then)));
        if !wire.is_final || self.named.iter().any(|(id, text, _)| (id, text) == (&wire.id, &wire.text)) {
            return Ok(None);
        }
        if !wire.id.is_empty() {
            self.named.truncate(IDS_KEPT - 1);
            self.named.push_front((wire.id.clone(), wire.text.clone(), arrived));
        }
        Wire::from_wire(wire).map(Some)
    }

    /// A recogniser may leave `final` filled while it sends the next sentence's partial results.
    fn live(&mut self, wire: LiveSpeech<String>, arrived: Seconds) -> Option<Utterance> {
        let (text, stamp) = (wire.final_text, wire.header.stamp.known());
        let (last_text, last_stamp, then) = std::mem::replace(&mut self.last_live, (text.clone(), stamp, arrived));
        let is_left_over = !wire.incremental.is_empty() && wire.incremental != text;
        let is_resent = (stamp.is_some() && stamp == last_stamp) || (arrived - then).abs() < SHORTEST_REPETITION;
        if text.trim().is_empty() || (text == last_text && (is_left_over || is_resent)) {
            return None;
        }
        // An IETF tag such as en-GB, or a locale such as en_GB.
        let language = wire.tags.split(['-', '_']).next().filter(|code| !code.is_empty()).map(str::to_lowercase);
        Some(Utterance { text, language, ..Default::default() })
    }
}

/// With the first of its language tags that is filled. Nothing in a message says how many it has.
fn live_speech(bytes: &[u8]) -> Result<LiveSpeech<String>, Invalid> {
    let LiveSpeech { header, incremental, final_text, confidence, tags: () } = cdr::decode(bytes)?;
    let both = cdr::decode(bytes).map(|wire: LiveSpeech<[String; 2]>| wire.tags.into());
    let tags: Vec<_> =
        both.or_else(|_| cdr::decode(bytes).map(|wire: LiveSpeech<String>| vec![wire.tags])).unwrap_or_default();
    let tags = tags.into_iter().find(|tag| !tag.is_empty()).unwrap_or_default();
    Ok(LiveSpeech { header, incremental, final_text, confidence, tags })
}

/// whisper_ros transcribes a stretch of sound as soon as it ends, which tells when the words were spoken.
fn transcribed(wire: Transcription, arrived: Seconds) -> Option<Utterance> {
    let (length, delay) = (f64::from(wire.audio_time), f64::from(wire.transcription_time));
    // Padding makes it a second and one of the microphone's chunks, which no whole number of chunks comes to.
    let excess = ((length - 1.0) * SAMPLE_RATE).round();
    let is_padded = [0.0, 256.0, 512.0, 1024.0, 2048.0, 4096.0].contains(&excess);
    let length = if is_padded { PADDED_SPEECH } else { length };
    let is_timed = length > 0.0 && delay >= 0.0 && (length + delay).is_finite();
    let spoken = is_timed.then_some((arrived - delay - length, arrived - delay));
    (!wire.text.trim().is_empty()).then(|| Utterance { text: wire.text, spoken, ..Default::default() })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When the messages that count as speech arrived.
    fn heard(type_name: &str, messages: impl IntoIterator<Item = (Seconds, Vec<u8>)>) -> Vec<Seconds> {
        let mut reader = SpeechReader::default();
        let read = |(time, bytes): (Seconds, Vec<u8>)| reader.read(type_name, &bytes, time).unwrap();
        messages.into_iter().filter_map(read).map(|utterance| utterance.stamp).collect()
    }

    fn live(time: Seconds, stamp: Seconds, incremental: &str, text: &str) -> (Seconds, Vec<u8>) {
        let (header, incremental, final_text) = (stamp.to_wire(), incremental.into(), text.into());
        (time, cdr::encode(&LiveSpeech { header, incremental, final_text, confidence: 1.0, tags: "it-IT" }))
    }

    #[test]
    fn live_speech_of_every_version_gives_its_language() {
        fn language(tags: impl serde::Serialize) -> Option<String> {
            let (header, incremental, final_text) = (Default::default(), String::new(), "vai".into());
            let bytes = cdr::encode(&LiveSpeech { header, incremental, final_text, confidence: 1.0, tags });
            SpeechReader::default().read(LIVE_SPEECH, &bytes, 1.0).unwrap().unwrap().language
        }
        let filled = [language("it_IT"), language(["it_IT", ""]), language(["", "it-IT"]), language(["it_IT", "en"])];
        assert!(filled.iter().all(|code| code.as_deref() == Some("it")), "{filled:?}");
        assert_eq!([language(()), language(""), language(["", ""])], [None, None, None]);
    }

    #[test]
    fn another_voice_does_not_make_a_left_over_sentence_new() {
        let mut voices = Voices::default();
        let messages = [(0, live(1.0, 1.0, "", "go")), (1, live(3.0, 3.0, "he", "")), (0, live(5.0, 5.0, "st", "go"))];
        let heard =
            messages.map(|(voice, (time, bytes))| voices.reader(voice).read(LIVE_SPEECH, &bytes, time).unwrap());
        assert_eq!(heard.map(|utterance| utterance.is_some()), [true, false, false]);
    }

    #[test]
    fn an_utterance_counts_when_final_and_once_for_its_id() {
        let own = |time, id: &str, is_final| {
            (time, cdr::encode(&msg::Utterance { text: "go".into(), id: id.into(), is_final, ..Default::default() }))
        };
        let named = [own(1.0, "a", false), own(2.0, "a", true), own(3.0, "b", true), own(4.0, "a", true)];
        let later = [own(20.0, "a", true), own(21.0, "", true), own(21.1, "", true)];
        assert_eq!(heard("", named.into_iter().chain(later)), [2.0, 3.0, 20.0, 21.0, 21.1]);
    }

    #[test]
    fn live_speech_counts_once_however_it_is_repeated() {
        let messages = [
            live(1.0, 1.0, "g", ""),
            live(2.0, 2.0, "go", "go"),
            live(2.1, 2.1, "go", "go"),
            live(5.0, 2.1, "", "go"),
            live(8.0, 8.0, "sto", "go"),
            live(8.2, 8.2, "", "stop"),
            live(12.0, 12.0, "", "stop"),
        ];
        assert_eq!(heard(LIVE_SPEECH, messages), [2.0, 8.2, 12.0]);
        let utterance = SpeechReader::default().read(LIVE_SPEECH, &live(1.0, 0.0, "", "vai").1, 1.0);
        assert_eq!(utterance.unwrap().unwrap().language.as_deref(), Some("it"));
    }

    #[test]
    fn a_transcription_says_when_it_was_spoken() {
        let read = |text: &str, audio_time| {
            transcribed(Transcription { text: text.into(), audio_time, transcription_time: 0.5 }, 10.0)
        };
        assert_eq!(read("go", 2.0).unwrap().spoken, Some((7.5, 9.5)));
        assert_eq!(read("go", f32::NAN).unwrap().spoken, None);
        assert_eq!(read(" ", 2.0), None);
        let length = |samples: f32| read("go", samples / 16e3).unwrap().spoken.map(|(start, end)| end - start).unwrap();
        assert!(length(16_512.0) < 0.7 && length(33.0 * 512.0) > 1.05, "only the first is padded");
    }
}
