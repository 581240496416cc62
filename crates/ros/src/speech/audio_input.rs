//! Sound from a topic. Two packages are named audio_common_msgs, so messages are read by their fields' names.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{FutureExt, Stream, StreamExt};
use ostend_core::SpeechConfig;
use ostend_speech::{Converter, Ears, Format};
use r2r::QosProfile;
use serde_json::Value;

use crate::names;
use crate::shell::Shell;

const PATIENCE: Duration = Duration::from_secs(3);
const DEPTH: usize = 100;
/// Samples begin as an MP3 frame does about once in a few thousand messages, so one such message proves nothing.
const MP3_RUN: usize = 3;

pub struct AudioInput {
    name: String,
    full_name: String,
    ears: Ears,
    /// That of messages which do not say.
    format: Format,
    converter: Converter,
    messages: Option<Box<dyn Stream<Item = r2r::Result<Value>> + Unpin>>,
    /// How many messages in a row have begun as an MP3 frame does.
    mp3_run: usize,
}

impl AudioInput {
    pub fn new(ros: &r2r::Node, config: &SpeechConfig, ears: Ears) -> Result<Self> {
        let (name, format) = (config.audio_topic.clone(), Format::from(config));
        let full_name = names::resolve(&name, &ros.namespace()?, &ros.name()?, std::env::args());
        Ok(Self { name, full_name, ears, format, converter: Converter::new(format)?, messages: None, mp3_run: 0 })
    }

    /// Hands on what has arrived. Returns why there is no sound, if there is none.
    pub fn check(&mut self, shell: &mut Shell) -> Option<String> {
        let subscribed = if self.messages.is_none() && shell.is_surveying { self.subscribe(shell) } else { Ok(()) };
        if let Err(error) = subscribed.and_then(|()| self.take()) {
            shell.log.problem(&format!("{}: {error:#}", self.full_name));
            self.ears.lose_track();
        }
        if self.mp3_run >= MP3_RUN {
            return Some(format!("{} carries MP3, not samples: start audio_capture with format:=wave", self.full_name));
        }
        (self.ears.latest_sound().elapsed() > PATIENCE).then(|| format!("no sound on {}", self.full_name))
    }

    fn subscribe(&mut self, shell: &mut Shell) -> Result<()> {
        if let Some(publisher) = shell.ros.get_publishers_info_by_topic(&self.full_name, false)?.pop() {
            let (kind, qos) = (publisher.topic_type, QosProfile::default().keep_last(DEPTH));
            let messages =
                shell.ros.subscribe_untyped(&self.name, &kind, qos.reliability(publisher.qos_profile.reliability));
            let messages = messages.with_context(|| format!("{kind} was not installed when Ostend was built"))?;
            self.messages = Some(Box::new(messages));
            shell.log.info(&format!("reading {} as {kind}", self.full_name));
        }
        Ok(())
    }

    fn take(&mut self) -> Result<()> {
        while let Some(message) = self.messages.as_mut().and_then(|messages| messages.next().now_or_never()?) {
            let message = message?;
            let audio = message.get("audio").unwrap_or(&message);
            self.mp3_run = if begins_as_mp3(&audio["data"]) { self.mp3_run.saturating_add(1) } else { 0 };
            if self.mp3_run >= MP3_RUN {
                continue;
            }
            let told = |field: &str| Some(audio["info"][field].as_u64().filter(|value| *value > 0)? as usize);
            let Format { rate, channels } = self.format;
            let format = Format { rate: told("rate").unwrap_or(rate), channels: told("channels").unwrap_or(channels) };
            if format != self.converter.format() {
                self.converter = Converter::new(format)?;
            }
            self.ears.hear(self.converter.convert(&samples(audio)?));
        }
        Ok(())
    }
}

/// audio_capture sends one frame in each message, and the message does not name its coding.
fn begins_as_mp3(data: &Value) -> bool {
    let byte = |at: usize| data[at].as_u64().unwrap_or(0);
    // Eleven set bits, the version, and layer III. A bit rate of 15 is forbidden.
    byte(0) == 0xff && (byte(1) & 0xe6) == 0xe2 && (byte(2) >> 4) != 15
}

fn samples(audio: &Value) -> Result<Vec<f32>> {
    let numbers = |field: &Value| -> Vec<f64> {
        field.as_array().into_iter().flatten().map(|each| each.as_f64().unwrap_or(0.0)).collect()
    };
    if let Some(lists) = audio.get("audio_data") {
        let kinds = [("float32_data", 0), ("int32_data", 31), ("int16_data", 15), ("int8_data", 7)];
        let scaled =
            |(field, bits)| numbers(&lists[field]).into_iter().map(move |each| (each / 2f64.powi(bits)) as f32);
        let unsigned = numbers(&lists["uint8_data"]).into_iter().map(|each| each as f32 / 128.0 - 1.0);
        return Ok(kinds.into_iter().flat_map(scaled).chain(unsigned).collect());
    }
    if !audio["data"].is_array() || audio.get("layout").is_some() {
        bail!("expected AudioData, AudioDataStamped or AudioStamped of audio_common_msgs");
    }
    let bytes: Vec<u8> = numbers(&audio["data"]).into_iter().map(|byte| byte as u8).collect();
    Ok(bytes.as_chunks().0.iter().map(|pair| f32::from(i16::from_le_bytes(*pair)) / 32_768.0).collect())
}
