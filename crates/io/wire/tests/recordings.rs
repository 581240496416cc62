//! The forms in which rosbag2 leaves a recording.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use ostend_core::files::FileError;
use ostend_core::{Event, Observations, Utterance};
use ostend_wire::bag::{Reader, Writer};
use ostend_wire::{Codec, TopicsConfig};

const FORMATS: [&str; 2] = ["mcap", "db3"];

#[derive(Clone)]
struct Message {
    topic: &'static str,
    type_name: &'static str,
    second: u32,
    bytes: Vec<u8>,
}

fn encoded(topic: &'static str, second: u32, event: Event) -> Message {
    let (kind, bytes) = Codec::new("world", &TopicsConfig::default()).encode(&event).swap_remove(0);
    Message { topic, type_name: kind.types()[0], second, bytes }
}

fn speech(second: u32) -> Message {
    encoded("/speech", second, Event::Speech(Utterance { text: "that one".into(), ..Default::default() }))
}

fn objects() -> Message {
    encoded("/objects", 0, Event::Objects(Observations::default()))
}

fn image(second: u32) -> Message {
    Message { topic: "/camera", type_name: "sensor_msgs/msg/Image", second, bytes: vec![7; 5000] }
}

fn write_mcap(path: &Path, messages: &[Message], options: mcap::WriteOptions) {
    let mut writer = options.chunk_size(Some(200)).create(File::create(path).unwrap()).unwrap();
    for message in messages {
        let schema = writer.add_schema(message.type_name, "ros2msg", &[]).unwrap();
        let channel_id = writer.add_channel(schema, message.topic, "cdr", &BTreeMap::new()).unwrap();
        let log_time = u64::from(message.second) * 1_000_000_000;
        let header = mcap::records::MessageHeader { channel_id, sequence: 0, log_time, publish_time: 0 };
        writer.write_to_known_channel(&header, &message.bytes).unwrap();
    }
    writer.finish().unwrap();
}

fn write(path: &Path, messages: &[Message]) {
    if path.extension().unwrap() == "mcap" {
        return write_mcap(path, messages, mcap::WriteOptions::new());
    }
    let database = rusqlite::Connection::open(path).unwrap();
    let tables = "PRAGMA synchronous = OFF;
        CREATE TABLE topics(id INTEGER PRIMARY KEY, name TEXT UNIQUE, type TEXT);
        CREATE TABLE messages(id INTEGER PRIMARY KEY, topic_id INTEGER, timestamp INTEGER, data BLOB);
        CREATE INDEX timestamp_idx ON messages (timestamp ASC);";
    database.execute_batch(tables).unwrap();
    for Message { topic, type_name, second, bytes } in messages {
        database.execute("INSERT OR IGNORE INTO topics VALUES (NULL, ?, ?)", (topic, type_name)).unwrap();
        let insert = "INSERT INTO messages SELECT NULL, id, ? * 1000000000, ? FROM topics WHERE name = ?";
        database.execute(insert, (second, bytes, topic)).unwrap();
    }
}

/// The stamps of the speech, and the problems.
fn read_with(path: &Path, topics: &TopicsConfig) -> Result<(Vec<f64>, Vec<String>), FileError> {
    let (mut stamps, mut problems) = (Vec::new(), Vec::new());
    ostend_wire::bag::read::<FileError>(path, "world", topics, |now, event| {
        match event {
            Event::Speech(utterance) => {
                assert_eq!((utterance.stamp, utterance.text.as_str()), (now, "that one"));
                stamps.push(now);
            }
            Event::Problem(problem) => problems.push(problem),
            _ => {}
        }
        Ok(())
    })?;
    Ok((stamps, problems))
}

fn read(path: &Path) -> (Vec<f64>, Vec<String>) {
    read_with(path, &TopicsConfig::default()).unwrap()
}

fn in_each_format(messages: &[Message], check: impl Fn(&Path)) {
    for format in FORMATS {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("bag_0").with_extension(format);
        write(&file, messages);
        check(&file);
    }
}

#[test]
fn a_file_or_its_folder_is_read_in_order_of_time_without_other_topics() {
    in_each_format(&[speech(3), image(1), speech(1), objects(), speech(2)], |file| {
        for path in [file, file.parent().unwrap()] {
            assert!(ostend_wire::bag::is_recording(path));
            assert_eq!(read(path), (vec![1.0, 2.0, 3.0], vec![]));
        }
    });
    assert!(!ostend_wire::bag::is_recording(Path::new("cases.jsonl")));
}

#[test]
fn split_files_are_read_by_number_and_a_missing_one_is_reported() {
    in_each_format(&[objects()], |first| {
        let part =
            |number: u32| first.with_file_name(format!("bag_{number}")).with_extension(first.extension().unwrap());
        for number in [9, 10] {
            write(&part(number), &[speech(number)]);
        }
        assert_eq!(read(first.parent().unwrap()), (vec![9.0, 10.0], vec![]));

        let metadata = first.with_file_name("metadata.yaml");
        let listed = [0, 9, 10, 11].map(part);
        fs::write(&metadata, format!("rosbag2_bagfile_information: {{version: 5, relative_file_paths: {listed:?}}}"))
            .unwrap();
        let (stamps, problems) = read(&metadata);
        assert_eq!((stamps, problems.len()), (vec![9.0, 10.0], 1));
        assert!(problems[0].contains("bag_11"), "{problems:?}");
    });
}

#[test]
fn compression_by_file_or_by_message_changes_nothing() {
    let packed = Message { bytes: zstd::encode_all(&speech(2).bytes[..], 0).unwrap(), ..speech(2) };
    in_each_format(&[objects(), speech(1), packed], |file| {
        let compressed = file.with_added_extension("zstd");
        fs::write(&compressed, zstd::encode_all(File::open(file).unwrap(), 0).unwrap()).unwrap();
        for path in [file, &compressed, file.parent().unwrap()] {
            assert_eq!(read(path), (vec![1.0, 2.0], vec![]));
        }
    });
}

#[test]
fn an_mcap_file_without_an_index_is_read() {
    let file = tempfile::NamedTempFile::with_suffix(".mcap").unwrap();
    write_mcap(file.path(), &[objects(), speech(1), image(1), speech(2)], mcap::WriteOptions::new().use_chunks(false));
    assert_eq!(read(file.path()), (vec![1.0, 2.0], vec![]));
}

#[test]
fn a_chunk_shorter_than_its_records_loses_nothing_before_it() {
    let file = tempfile::NamedTempFile::with_suffix(".mcap").unwrap();
    let options = mcap::WriteOptions::new().compression(None).emit_summary_records(false);
    write_mcap(file.path(), &[speech(1), image(1), image(2), image(3)], options);
    let mut bytes = fs::read(file.path()).unwrap();
    let records = mcap::read::LinearReader::new(&bytes).unwrap().filter_map(|record| match record.unwrap() {
        mcap::records::Record::Chunk { header, .. } => Some(header.compressed_size),
        _ => None,
    });
    // A chunk's header ends with the empty name of its compression, and then its size.
    let ending = [&[0; 4][..], &records.last().unwrap().to_le_bytes()].concat();
    let at = bytes.windows(ending.len()).rposition(|window| window == ending).unwrap();
    bytes[at + 4..at + 12].copy_from_slice(&20_u64.to_le_bytes());
    fs::write(file.path(), bytes).unwrap();
    let (stamps, problems) = read(file.path());
    assert_eq!(stamps, [1.0]);
    assert!(problems.iter().any(|problem| problem.contains("the rest is unreadable")), "{problems:?}");
}

#[test]
fn a_write_ahead_log_is_read_and_none_is_left_behind() {
    let folder = tempfile::Builder::new().prefix("50% done? #").tempdir().unwrap();
    let file = folder.path().join("bag_0.db3");
    write(&file, &[objects(), speech(1)]);
    let recorder = rusqlite::Connection::open(&file).unwrap();
    recorder.execute_batch("PRAGMA journal_mode = WAL; UPDATE messages SET timestamp = 2 * timestamp").unwrap();
    assert_eq!(read(&file), (vec![2.0], vec![]));
    drop(recorder);
    assert_eq!(read(&file), (vec![2.0], vec![]));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_recording_that_was_cut_off_gives_what_is_whole_and_a_warning() {
    let turns = (1..=60).flat_map(|second| [speech(second), image(second)]);
    in_each_format(&[objects()].into_iter().chain(turns).collect::<Vec<_>>(), |file| {
        let bytes = fs::read(file).unwrap();
        fs::write(file, &bytes[..bytes.len() / 2]).unwrap();
        let (stamps, problems) = read(file);
        assert!((10..60).contains(&stamps.len()) && stamps[0] == 1.0, "{stamps:?}");
        assert!(problems.last().unwrap().contains("the rest is unreadable"), "{problems:?}");
    });
}

#[test]
fn a_database_whose_index_was_cut_off_gives_its_rows() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bag_0.db3");
    write(&file, &(1..=60).flat_map(|second| [speech(second), image(second)]).collect::<Vec<_>>());
    // This moves the index to the end of the file, where its newest pages always are.
    let rebuild = "DROP INDEX timestamp_idx; VACUUM; CREATE INDEX timestamp_idx ON messages (timestamp ASC);";
    rusqlite::Connection::open(&file).unwrap().execute_batch(rebuild).unwrap();
    let bytes = fs::read(&file).unwrap();
    for (kept, least) in [(bytes.len() - 4096, 60), (bytes.len() / 2, 10)] {
        fs::write(&file, &bytes[..kept]).unwrap();
        assert!(read(&file).0.len() >= least);
    }
}

#[test]
fn a_malformed_message_or_a_topic_of_another_type_loses_nothing_else() {
    let (junk, wrong) = (Message { bytes: vec![0, 1, 0], ..speech(1) }, Message { topic: "/objects", ..image(1) });
    in_each_format(&[junk, wrong, speech(2)], |file| {
        let (stamps, problems) = read(file);
        assert_eq!((stamps, problems.len()), (vec![2.0], 2));
        assert!(problems[0].contains("speech topic") && problems[1].contains("no topic /objects"), "{problems:?}");
    });
}

#[test]
fn a_recording_without_our_topics_names_those_it_has_until_they_are_configured() {
    in_each_format(&[image(1), Message { topic: "/robot/heard", ..speech(2) }], |file| {
        let cause = read_with(file, &TopicsConfig::default()).unwrap_err().cause;
        assert!(cause.contains("no topic /speech") && cause.contains("/camera (sensor_msgs/msg/Image), /robot/heard"));
        let topics = TopicsConfig { speech: "robot/heard".into(), ..Default::default() };
        assert_eq!(read_with(file, &topics).unwrap().0, [2.0]);
    });
}

#[test]
fn what_is_no_recording_is_an_error_that_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let refused = |path: &Path| read_with(path, &TopicsConfig::default()).unwrap_err().path;
    assert_eq!(refused(folder.path()), folder.path());
    for format in FORMATS {
        let file = folder.path().join("notes").with_extension(format);
        assert_eq!(refused(&file), file);
        for content in ["", "some notes, saved under the wrong name"] {
            fs::write(&file, content).unwrap();
            assert_eq!(refused(&file), file);
        }
    }
}

#[test]
fn reading_stops_when_the_receiver_fails() {
    in_each_format(&[speech(1), speech(2)], |file| {
        let mut calls = 0;
        let outcome = ostend_wire::bag::read(file, "world", &TopicsConfig::default(), |_, _| {
            calls += 1;
            Err(FileError::new(Path::new("output"), "closed"))
        });
        assert_eq!((calls, outcome.unwrap_err().cause.as_str()), (1, "closed"));
    });
}

#[test]
fn a_compressed_file_that_was_cut_off_gives_what_is_whole_and_a_warning() {
    // Images that do not compress, so that the file has many zstd blocks.
    let noise = |second: u32| {
        let mut chance = fastrand::Rng::with_seed(second.into());
        Message { bytes: (0..10_000).map(|_| chance.u8(..)).collect(), ..image(second) }
    };
    let turns = (1..=60).flat_map(|second| [speech(second), noise(second)]);
    in_each_format(&[objects()].into_iter().chain(turns).collect::<Vec<_>>(), |file| {
        let (compressed, bytes) = (file.with_added_extension("zstd"), fs::read(file).unwrap());
        let bytes = zstd::encode_all(&bytes[..], 1).unwrap();
        fs::write(&compressed, &bytes[..bytes.len() / 2]).unwrap();
        let (stamps, problems) = read(&compressed);
        assert!((10..60).contains(&stamps.len()) && stamps[0] == 1.0, "{stamps:?}");
        assert!(problems.last().unwrap().contains("the rest is unreadable"), "{problems:?}");
    });
}

#[test]
fn metadata_of_either_distribution_or_with_no_storage_identifier_changes_nothing() {
    in_each_format(&[objects(), speech(1)], |file| {
        let name = file.file_name().unwrap();
        for (version, profiles) in [(5, "\"- history: 3\""), (9, "[{history: unknown}]")] {
            let topics = format!("[{{topic_metadata: {{name: /speech, offered_qos_profiles: {profiles}}}}}]");
            let fields = format!("version: {version}, storage_identifier: '', topics_with_message_count: {topics}");
            let metadata = format!("rosbag2_bagfile_information: {{{fields}, relative_file_paths: [{name:?}]}}");
            fs::write(file.with_file_name("metadata.yaml"), metadata).unwrap();
            assert_eq!(read(file.parent().unwrap()), (vec![1.0], vec![]));
        }
    });
}

#[test]
fn progress_is_reported_up_to_the_end() {
    in_each_format(&[objects()].into_iter().chain((1..40).map(speech)).collect::<Vec<_>>(), |file| {
        let (shares, topics) = (RefCell::new(Vec::new()), TopicsConfig::default());
        let progress = |share| shares.borrow_mut().push(share);
        let reader = Reader { world_frame: "world", topics: &topics, answers: false, progress: &progress };
        reader.read::<FileError>(file, |_, _| Ok(())).unwrap();
        let shares = shares.take();
        assert!(shares.len() > 5 && shares.is_sorted() && shares[0] < 0.1 && shares[shares.len() - 1] > 0.6);
    });
}

#[test]
fn what_a_writer_has_flushed_is_read_though_it_never_finished() {
    let folder = tempfile::tempdir().unwrap();
    let run = folder.path().join("run");
    let mut writer = Writer::create(&run, "world", &TopicsConfig::default()).unwrap();
    writer.write_plain(1.0, &Event::Objects(Observations { clear: true, ..Default::default() }));
    writer.write_plain(2.0, &Event::Speech(Utterance { text: "that one".into(), ..Default::default() }));
    writer.flush().unwrap();
    assert_eq!(read(&run).0, [2.0]);
    writer.finish().unwrap();
    assert_eq!(read(&run), (vec![2.0], vec![]));
}

#[test]
fn every_voice_that_a_pattern_matches_is_heard() {
    let voice = |topic, second| Message { topic, ..speech(second) };
    let topics = TopicsConfig { more_speech: vec!["/humans/voices/*/speech".into()], ..Default::default() };
    let voices = [voice("/humans/voices/a/speech", 1), voice("/humans/voices/b/speech", 2)];
    let others = [objects(), voice("/humans/voices/speech", 3), voice("/humans/voices/a/b/speech", 4)];
    in_each_format(&[&voices[..], &others].concat(), |file| {
        assert_eq!(read_with(file, &topics).unwrap(), (vec![1.0, 2.0], vec![]));
    });
}

#[test]
fn a_huge_message_is_passed_over_and_reported_only_if_it_is_an_input() {
    let huge = vec![0; 17 << 20];
    let packed = Message { bytes: zstd::encode_all(&huge[..], 1).unwrap(), ..speech(4) };
    let (picture, plain) = (Message { bytes: huge.clone(), ..image(2) }, Message { bytes: huge, ..speech(3) });
    let messages = [objects(), speech(1), picture, plain, packed, speech(5)];
    let check = |file: &Path| {
        let (stamps, problems) = read(file);
        assert_eq!((stamps, problems.len()), (vec![1.0, 5.0], 2));
        assert!(problems.iter().all(|problem| problem.contains("the limit of 1 MB")), "{problems:?}");
    };
    in_each_format(&messages, check);
    let file = tempfile::NamedTempFile::with_suffix(".mcap").unwrap();
    for compression in [None, Some(mcap::Compression::Lz4)] {
        let options = mcap::WriteOptions::new().compression(compression);
        for options in [options.clone(), options.emit_summary_records(false)] {
            write_mcap(file.path(), &messages, options);
            check(file.path());
        }
    }
}

#[test]
fn a_damaged_chunk_loses_none_of_the_others() {
    let file = tempfile::NamedTempFile::with_suffix(".mcap").unwrap();
    let turns = (1..=9).flat_map(|second| [speech(second), image(second)]);
    write_mcap(file.path(), &[objects()].into_iter().chain(turns).collect::<Vec<_>>(), mcap::WriteOptions::new());
    let mut bytes = fs::read(file.path()).unwrap();
    let summary = mcap::Summary::read(&bytes).unwrap().unwrap();
    let fifth = summary.chunk_indexes.iter().find(|chunk| chunk.message_start_time == 5_000_000_000).unwrap();
    bytes[fifth.compressed_data_offset().unwrap() as usize] ^= 0xFF;
    fs::write(file.path(), bytes).unwrap();
    let (stamps, problems) = read(file.path());
    assert_eq!((stamps, problems.len()), (vec![1.0, 2.0, 3.0, 4.0, 6.0, 7.0, 8.0, 9.0], 1));
}

#[test]
fn a_folder_is_free_again_after_an_unfinished_recording_but_not_during_it() {
    let folder = tempfile::tempdir().unwrap();
    let (run, topics) = (folder.path().join("run"), TopicsConfig::default());
    let begin = || Writer::create_whole(&run, "world", &topics);
    let mut unfinished = begin().unwrap();
    unfinished.flush().unwrap();
    assert!(begin().is_err());
    drop(unfinished);
    assert!(!run.exists());
    begin().unwrap().finish().unwrap();
    assert!(begin().is_err());
    assert_eq!(fs::read_dir(&run).unwrap().count(), 2);
}

#[test]
fn an_mcap_file_with_any_byte_changed_or_its_end_missing_gives_an_answer_or_names_itself() {
    let file = tempfile::NamedTempFile::with_suffix(".mcap").unwrap();
    for compression in [None, Some(mcap::Compression::Lz4), Some(mcap::Compression::Zstd)] {
        write_mcap(file.path(), &[objects(), speech(1), speech(2)], mcap::WriteOptions::new().compression(compression));
        let whole = fs::read(file.path()).unwrap();
        for at in 0..whole.len() {
            let mut changed = whole.clone();
            changed[at] ^= 0xFF;
            for bytes in [&changed, &changed[..whole.len() - 1], &whole[..at]] {
                fs::write(file.path(), bytes).unwrap();
                let read =
                    ostend_wire::bag::read::<FileError>(file.path(), "world", &TopicsConfig::default(), |_, _| Ok(()));
                assert!(read.err().is_none_or(|error| error.path == file.path()));
            }
        }
    }
}
