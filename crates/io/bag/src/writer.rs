//! Writes a rosbag2 folder: one MCAP file with schemas, and `metadata.yaml`.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::time::Duration;

use mcap::records::MessageHeader;
use ostend_core::{Event, Observations, Seconds};
use ostend_files::FileError;
use ostend_wire::{Codec, Topic, TopicsConfig};
use serde_json::json;

use crate::{StorageResult, folder, schemas};

/// Humble's. Jazzy reads it too.
const METADATA_VERSION: u32 = 5;
/// Reliable and transient local, so that a player offers these messages to late subscribers.
const LATCHED: &str = "- {history: 1, depth: 100, reliability: 1, durability: 1, deadline: {sec: 0, nsec: 0}, \
    lifespan: {sec: 0, nsec: 0}, liveliness: 1, liveliness_lease_duration: {sec: 0, nsec: 0}, \
    avoid_ros_namespace_conventions: false}";

/// A recording that is being written. After a failure it writes no more; [`Self::flush`] and [`Self::finish`] say so.
pub struct Writer {
    path: PathBuf,
    file: mcap::Writer<BufWriter<File>>,
    codec: Codec,
    topics: TopicsConfig,
    /// `None` for a type of another project's, whose definition is not at hand.
    channels: BTreeMap<(Topic, &'static str), Option<Channel>>,
    /// The first and the last time, in nanoseconds.
    span: Option<(u64, u64)>,
    failure: Option<String>,
}

struct Channel {
    id: u16,
    name: String,
    qos: &'static str,
    count: u64,
}

impl Writer {
    /// Begins a recording in `folder`, which must not exist yet.
    pub fn create(folder: &Path, world_frame: &str, topics: &TopicsConfig) -> Result<Self, FileError> {
        if folder.symlink_metadata().is_ok() {
            return Err(FileError::new(folder, "it exists already; a recording needs a new folder"));
        }
        let open = || -> StorageResult<_> {
            fs::create_dir_all(folder)?;
            let path = folder.join(format!("{}_0.mcap", folder::name(folder)));
            let options = mcap::WriteOptions::new().profile("ros2").compression_threads(0);
            Ok((options.create(BufWriter::new(File::create(&path)?))?, path))
        };
        let (file, path) = open().map_err(|cause| FileError::new(folder, cause))?;
        let (codec, topics) = (Codec::new(world_frame, topics), topics.clone());
        Ok(Self { path, file, codec, topics, channels: BTreeMap::new(), span: None, failure: None })
    }

    /// Records an event as the nodes would publish it.
    pub fn write(&mut self, now: Seconds, event: &Event) {
        if let Event::Objects(change) = event
            && let Some(split) = change.objects.iter().position(|object| object.frame != change.objects[0].frame)
        {
            // Markers and detections may each have a frame of their own, but an ObjectArray has one.
            let mut first = change.clone();
            let rest = first.objects.split_off(split);
            self.write(now, &Event::Objects(first));
            for run in rest.chunk_by(|a, b| a.frame == b.frame) {
                let (stamp, source, kind, objects) = (change.stamp, change.source.clone(), change.kind, run.to_vec());
                self.write(now, &Event::Objects(Observations { stamp, source, kind, objects, ..Default::default() }));
            }
            return;
        }
        for (topic, bytes) in self.codec.encode(event) {
            self.message(now, topic, topic.types()[0], &bytes);
        }
    }

    /// The same, but with objects as markers and speech as a string, which need none of Ostend's messages.
    pub fn write_plain(&mut self, now: Seconds, event: &Event) {
        match self.codec.encode_plain(event) {
            Some((topic, type_name, bytes)) => self.message(now, topic, type_name, &bytes),
            None => self.write(now, event),
        }
    }

    fn message(&mut self, now: Seconds, topic: Topic, type_name: &'static str, bytes: &[u8]) {
        if self.failure.is_none() {
            self.failure = self.try_message(now, topic, type_name, bytes).err().map(|cause| cause.to_string());
        }
    }

    fn try_message(&mut self, now: Seconds, topic: Topic, type_name: &'static str, bytes: &[u8]) -> StorageResult {
        if !self.channels.contains_key(&(topic, type_name)) {
            let channel = schemas::schema(type_name).map(|schema| self.add_channel(topic, type_name, &schema));
            self.channels.insert((topic, type_name), channel.transpose()?);
        }
        let Some(Some(channel)) = self.channels.get_mut(&(topic, type_name)) else { return Ok(()) };
        let time = Duration::try_from_secs_f64(now)?.as_nanos().try_into()?;
        channel.count += 1;
        self.span = Some(self.span.map_or((time, time), |(first, last)| (first.min(time), last.max(time))));
        let header = MessageHeader { channel_id: channel.id, sequence: 0, log_time: time, publish_time: time };
        Ok(self.file.write_to_known_channel(&header, bytes)?)
    }

    fn add_channel(&mut self, topic: Topic, type_name: &str, schema: &str) -> StorageResult<Channel> {
        let name = format!("/{}", self.topics.name(topic).trim_start_matches('/'));
        let qos = if matches!(topic, Topic::TfStatic | Topic::SceneGraph) { LATCHED } else { "" };
        let schema = self.file.add_schema(type_name, "ros2msg", schema.as_bytes())?;
        let id = self.file.add_channel(schema, &name, "cdr", &[("offered_qos_profiles".into(), qos.into())].into())?;
        Ok(Channel { id, name, qos, count: 0 })
    }

    /// The latest time recorded so far, or zero.
    pub fn latest(&self) -> Seconds {
        Duration::from_nanos(self.span.unwrap_or_default().1).as_secs_f64()
    }

    /// Hands all that was recorded to the system, so that it can be read even if this process is killed.
    pub fn flush(&mut self) -> Result<(), FileError> {
        self.failure = self.failure.take().or_else(|| self.file.flush().err().map(|cause| cause.to_string()));
        self.failure.as_ref().map_or(Ok(()), |cause| Err(FileError::new(&self.path, cause)))
    }

    /// Ends the recording with its index and its metadata.
    pub fn finish(&mut self) -> Result<(), FileError> {
        self.flush()?;
        let mut close = || -> StorageResult {
            self.file.finish()?;
            Ok(fs::write(self.path.with_file_name(folder::METADATA), serde_saphyr::to_string(&self.metadata())?)?)
        };
        close().map_err(|cause| FileError::new(&self.path, cause))
    }

    fn metadata(&self) -> serde_json::Value {
        let channels = || self.channels.iter().filter_map(|((_, kind), channel)| Some((kind, channel.as_ref()?)));
        let topics = channels().map(|(kind, Channel { name, qos, count, .. })| {
            let topic = json!({"name": name, "type": kind, "serialization_format": "cdr", "offered_qos_profiles": qos});
            json!({"topic_metadata": topic, "message_count": count})
        });
        let count: u64 = channels().map(|(_, channel)| channel.count).sum();
        let (first, last) = self.span.unwrap_or_default();
        let (start, duration) = (json!({"nanoseconds_since_epoch": first}), json!({"nanoseconds": last - first}));
        let file = self.path.file_name().unwrap_or_default().to_string_lossy();
        json!({"rosbag2_bagfile_information": {
            "version": METADATA_VERSION,
            "storage_identifier": "mcap",
            "starting_time": start,
            "duration": duration,
            "message_count": count,
            "topics_with_message_count": topics.collect::<Vec<_>>(),
            "compression_format": "",
            "compression_mode": "",
            "relative_file_paths": [file],
            "files": [{"path": file, "starting_time": start, "duration": duration, "message_count": count}],
        }})
    }
}
