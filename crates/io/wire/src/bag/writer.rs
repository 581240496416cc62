//! Writes a rosbag2 folder: one MCAP file with schemas, and `metadata.yaml`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::{self, File, TryLockError};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::{Codec, Topic, TopicsConfig};
use mcap::records::MessageHeader;
use ostend_core::files::{Draft, FileError, write_whole};
use ostend_core::{Event, Observations, Seconds};
use serde_json::json;

use crate::bag::{StorageResult, folder, schemas};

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
    /// The file, if it is to appear only once it is finished.
    draft: Option<Draft>,
    /// The text of its settings file, until that is written.
    settings: Option<String>,
    place: Place,
}

/// The folder of a recording, which no other writer can have meanwhile.
struct Place {
    folder: PathBuf,
    was_there: bool,
    _lock: File,
}

impl Place {
    fn take(folder: &Path) -> StorageResult<Self> {
        let was_there = folder.symlink_metadata().is_ok();
        let taken = "it exists already; a recording needs a new or empty folder";
        if was_there && !folder.is_dir() {
            return Err(taken.into());
        }
        fs::create_dir_all(folder)?;
        let lock = File::open(folder)?;
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) || fs::read_dir(folder)?.next().is_some() {
            return Err(taken.into());
        }
        Ok(Self { folder: folder.to_owned(), was_there, _lock: lock })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        if !self.was_there {
            // This fails, as it should, if the folder holds anything.
            let _kept = fs::remove_dir(&self.folder);
        }
    }
}

struct Channel {
    id: u16,
    name: String,
    qos: &'static str,
    count: u64,
}

impl Writer {
    /// Begins a recording in a new or empty `folder`. What was flushed stays there, whatever happens later.
    pub fn create(folder: &Path, world_frame: &str, topics: &TopicsConfig) -> Result<Self, FileError> {
        let mut writer = Self::create_whole(folder, world_frame, topics)?;
        writer.flush()?;
        writer.draft.take().map_or(Ok(()), Draft::keep).map_err(|cause| FileError::new(folder, cause))?;
        Ok(writer)
    }

    /// The same, for a recording that can be made again: nothing is left of it unless it is finished.
    pub fn create_whole(folder: &Path, world_frame: &str, topics: &TopicsConfig) -> Result<Self, FileError> {
        let open = || -> StorageResult<_> {
            let place = Place::take(folder)?;
            let path = folder.join(format!("{}_0.mcap", folder::name(folder)));
            let draft = Draft::new(&path)?;
            let options = mcap::WriteOptions::new().profile("ros2").compression_threads(0);
            let file = options.create(BufWriter::new(draft.file().try_clone()?))?;
            let (codec, topics, channels) = (Codec::new(world_frame, topics), topics.clone(), BTreeMap::new());
            let (span, failure, settings) = (None, None, None);
            Ok(Self { path, file, codec, topics, channels, span, failure, draft: Some(draft), settings, place })
        };
        open().map_err(|error| FileError::new(folder, root_cause(&*error)))
    }

    /// Keeps the text of a settings file with the recording. It appears when the recording does.
    pub fn keep_settings(&mut self, settings: String) -> Result<(), FileError> {
        self.settings = Some(settings);
        if self.draft.is_none() { self.write_settings() } else { Ok(()) }
    }

    fn write_settings(&mut self) -> Result<(), FileError> {
        let Some(text) = self.settings.take() else { return Ok(()) };
        write_whole(&folder::settings_path(&self.place.folder), |file| file.write_all(text.as_bytes()))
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
            self.failure = self.try_message(now, topic, type_name, bytes).err().map(|error| root_cause(&*error));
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
        self.failure = self.failure.take().or_else(|| self.file.flush().err().map(|error| root_cause(&error)));
        self.failure.as_ref().map_or(Ok(()), |cause| Err(FileError::new(&self.path, cause)))
    }

    /// Ends the recording with its index and its metadata.
    pub fn finish(&mut self) -> Result<(), FileError> {
        self.flush()?;
        let is_whole_or_nothing = self.draft.is_some();
        let mut close = || -> StorageResult {
            self.file.finish()?;
            self.draft.take().map_or(Ok(()), Draft::keep)?;
            self.write_settings()?;
            let metadata = serde_saphyr::to_string(&self.metadata())?;
            Ok(write_whole(&self.place.folder.join(folder::METADATA), |file| file.write_all(metadata.as_bytes()))?)
        };
        let closed = close().map_err(|error| FileError::new(&self.path, root_cause(&*error)));
        if closed.is_err() && is_whole_or_nothing {
            self.discard();
        }
        closed
    }

    /// Removes a recording that could not be finished, so that its name can be used again.
    pub fn discard(&mut self) {
        let _never_kept = [&self.path, &folder::settings_path(&self.place.folder)].map(fs::remove_file);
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

/// The `mcap` crate's own message does not say that the disk is full.
fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
