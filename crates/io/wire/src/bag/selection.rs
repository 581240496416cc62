//! Picks our inputs from a recording's channels and turns their messages into events.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::Read;
use std::ops::ControlFlow;
use std::time::Duration;

use crate::{Codec, Topic};
use ostend_core::{Event, Invalid, Seconds, invalid};

use crate::bag::Reader;

/// No CDR header starts like this, so a compressed message is known without the metadata.
const ZSTD_MAGIC: [u8; 4] = [0x28, 0xB5, 0x2F, 0xFD];
/// Room for several times the detections that a scene can hold. Decoded, a message takes up to ten times its size.
pub const MAX_MESSAGE_BYTES: u64 = 16 << 20;
/// Hundreds of times the longest utterance that is understood. Every stage keeps copies of the words.
const MAX_SPEECH_BYTES: u64 = 1 << 20;

/// The answers, and the scene that their ids belong to.
const ANSWERS: [Topic; 4] = [Topic::SceneDetails, Topic::SceneGraph, Topic::Referent, Topic::Response];

/// A channel that is read.
#[derive(Clone, Copy)]
pub struct Input {
    topic: Topic,
    /// Its place in `more_objects` or in `of_people`, if it is not its topic's main channel.
    source: Option<usize>,
    type_name: &'static str,
}

type Deliver<'a> = &'a mut dyn FnMut(Seconds, Event) -> ControlFlow<()>;

pub struct Selection<'a> {
    reader: &'a Reader<'a>,
    codec: Codec,
    deliver: Deliver<'a>,
    /// Every channel met, as its topic and type.
    channels: BTreeSet<(String, String)>,
    found: BTreeSet<Topic>,
    /// The names of the topics that are some voice's or person's own.
    of_people: Vec<String>,
    now: Seconds,
    stopped: bool,
}

impl<'a> Selection<'a> {
    pub fn new(reader: &'a Reader, deliver: Deliver<'a>) -> Self {
        let codec = Codec::new(reader.world_frame, reader.topics);
        let (channels, found, of_people) = Default::default();
        Self { reader, codec, deliver, channels, found, of_people, now: 0.0, stopped: false }
    }

    /// Takes note of a channel, and says whether to read it.
    pub fn channel(&mut self, name: &str, type_name: &str) -> Option<Input> {
        self.channels.insert((name.to_owned(), type_name.to_owned()));
        let source = self.reader.topics.more_objects.iter().position(|more| is_same(more, name));
        let (topic, source) = match source.map(|_| Topic::Objects).or(self.topic(name)) {
            Some(topic) => (topic, source),
            None => {
                let (topic, _) = self.reader.topics.of_someone(name, "")?;
                self.of_people.push(name.to_owned());
                (topic, Some(self.of_people.len() - 1))
            }
        };
        let input = Input { topic, source, type_name: topic.find_type(type_name)? };
        self.found.insert(topic);
        Some(input)
    }

    fn topic(&self, name: &str) -> Option<Topic> {
        let is_named = |topic: Topic| is_same(self.reader.topics.name(topic), name);
        let is_answer = |topic| self.reader.answers && ANSWERS.contains(&topic);
        let is_camera = |topic| Topic::CAMERA.contains(&topic);
        Topic::ALL
            .iter()
            .copied()
            .find(|&topic| (topic.is_input() || is_camera(topic) || is_answer(topic)) && is_named(topic))
    }

    /// `bytes` is `None` if they are more than [`MAX_MESSAGE_BYTES`].
    pub fn message(&mut self, input: Input, nanoseconds: u64, bytes: Option<&[u8]>) {
        self.now = Duration::from_nanos(nanoseconds).as_secs_f64();
        // What the live node found in the pictures stands, so that a replay agrees with it.
        if Topic::CAMERA.contains(&input.topic) && self.found.contains(&Topic::Sightings) {
            return;
        }
        let event = bytes.map(unpack).transpose().and_then(|bytes| {
            let limit = if input.topic == Topic::Speech { MAX_SPEECH_BYTES } else { MAX_MESSAGE_BYTES };
            let Some(bytes) = bytes.filter(|bytes| bytes.len() as u64 <= limit) else {
                let (kind, limit) = (input.type_name, limit >> 20);
                return Err(invalid!("a {kind} message is larger than the limit of {limit} MB, and is left out"));
            };
            let decoded = match input.source {
                Some(index) if input.topic != Topic::Objects => {
                    let name = &self.of_people[index];
                    let whose = self.reader.topics.of_someone(name, "").unwrap_or((input.topic, ""));
                    self.codec.decode_of_someone(name, whose, input.type_name, &bytes, self.now)
                }
                Some(index) => self.codec.decode_more_objects(index, input.type_name, &bytes, self.now),
                None => self.codec.decode(input.topic, input.type_name, &bytes, self.now),
            };
            decoded.map_err(Invalid::new)
        });
        match event {
            Ok(Some(event)) => self.send(event),
            Ok(None) => {}
            Err(cause) => self.report(cause.to_string()),
        }
    }

    pub fn report(&mut self, problem: String) {
        self.send(Event::Problem(problem));
    }

    fn send(&mut self, event: Event) {
        self.stopped = (self.deliver)(self.now, event).is_break();
    }

    /// Whether the receiver wants no more.
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    /// Whether nothing so far has shown that this is a recording.
    pub fn is_empty(&self) -> bool {
        self.channels.is_empty()
    }

    /// Says what the recording lacked. Without speech, or the answers asked for, it is of no use: an error.
    pub fn finish(mut self) -> Result<(), Invalid> {
        let listed: Vec<_> = self.channels.iter().map(|(name, type_name)| format!("{name} ({type_name})")).collect();
        let listed = if listed.is_empty() { "none".to_owned() } else { listed.join(", ") };
        let topics = self.reader.topics;
        let lacks = |topic: Topic| {
            let (name, types) = (topics.name(topic).trim_start_matches('/'), topic.types().join(" or "));
            format!("the recording has no topic /{name} of type {types}; its topics are: {listed}")
        };
        let needed = if self.reader.answers { Topic::Referent } else { Topic::Speech };
        if !self.found.contains(&needed) {
            return Err(Invalid::new(lacks(needed)));
        }
        let named = self.channels.iter().filter_map(|(name, _)| self.topic(name));
        let sources: &[Topic] =
            match [Topic::Sightings, Topic::Color, Topic::Depth].map(|topic| self.found.contains(&topic)) {
                [true, ..] => &[],
                [_, false, false] => &[Topic::Objects],
                _ => &[Topic::CameraInfo, Topic::Color, Topic::Depth],
            };
        let expected: BTreeSet<_> = named.chain(sources.iter().copied()).collect();
        for topic in &expected - &self.found {
            self.report(lacks(topic));
        }
        Ok(())
    }
}

fn is_same(name: &str, other: &str) -> bool {
    name.trim_start_matches('/') == other.trim_start_matches('/')
}

/// It stops one byte past the limit.
fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Invalid> {
    if !bytes.starts_with(&ZSTD_MAGIC) {
        return Ok(bytes.into());
    }
    let mut unpacked = Vec::new();
    zstd::Decoder::new(bytes)
        .and_then(|decoder| decoder.take(MAX_MESSAGE_BYTES + 1).read_to_end(&mut unpacked))
        .map_err(|error| invalid!("cannot unpack a message: {error}"))?;
    Ok(unpacked.into())
}
