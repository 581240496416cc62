//! Reads rosbag2's MCAP storage, a chunk at a time.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use mcap::Summary;
use mcap::records::Record;
use mcap::sans_io::indexed_reader::{IndexedReadEvent, IndexedReader, IndexedReaderOptions};
use mcap::sans_io::linear_reader::{LinearReadEvent, LinearReader, LinearReaderOptions};
use mcap::sans_io::summary_reader::{SummaryReadEvent, SummaryReader, SummaryReaderOptions};

use crate::selection::Selection;
use crate::{Progress, StorageResult, Watched};

/// Several times a raw 8K image. It keeps a corrupt length from being allocated.
const MAX_RECORD_BYTES: usize = 512 << 20;
/// A record is read in blocks, so that one that claims more than the file has costs no memory.
const BLOCK_BYTES: usize = 1 << 20;

pub fn read(path: &Path, selection: &mut Selection, progress: Progress) -> StorageResult {
    let mut file = File::open(path)?;
    // The index comes last, so a recording that was cut off has none.
    match summary(&mut file) {
        Ok(Some(summary)) if !summary.chunk_indexes.is_empty() && !summary.channels.is_empty() => {
            read_by_index(file, &summary, selection, progress)
        }
        _ => read_as_written(file, selection, progress),
    }
}

fn summary(file: &mut File) -> StorageResult<Option<Summary>> {
    let options = SummaryReaderOptions::default().with_file_size(file.metadata()?.len());
    let mut reader = SummaryReader::new_with_options(options.with_record_length_limit(MAX_RECORD_BYTES));
    while let Some(event) = reader.next_event() {
        match event? {
            SummaryReadEvent::ReadRequest(length) => {
                let length = file.read(reader.insert(length.min(BLOCK_BYTES)))?;
                reader.notify_read(length);
            }
            SummaryReadEvent::SeekRequest(place) => reader.notify_seeked(file.seek(place)?),
        }
    }
    Ok(reader.finish())
}

fn read_by_index(mut file: File, summary: &Summary, selection: &mut Selection, progress: Progress) -> StorageResult {
    let mut inputs = HashMap::new();
    for (&id, channel) in &summary.channels {
        let type_name = channel.schema.as_ref().map_or("", |schema| &schema.name);
        inputs.extend(selection.channel(&channel.topic, type_name).map(|input| (id, input)));
    }
    if inputs.is_empty() {
        return Ok(());
    }
    let options = IndexedReaderOptions::new()
        .include_topics(inputs.keys().map(|id| &summary.channels[id].topic))
        .with_record_length_limit(MAX_RECORD_BYTES);
    let mut reader = IndexedReader::new_with_options(summary, options)?;
    let (mut chunk, size) = (Vec::new(), file.metadata()?.len());
    while let Some(event) = reader.next_event().filter(|_| !selection.is_stopped()) {
        match event? {
            IndexedReadEvent::ReadChunkRequest { offset, length } => {
                file.seek(SeekFrom::Start(offset))?;
                progress(offset as f64 / size as f64);
                chunk.clear();
                (&file).take(length as u64).read_to_end(&mut chunk)?;
                reader.insert_chunk_record_data(offset, &chunk)?;
            }
            IndexedReadEvent::Message { header, data } => {
                if let Some(&input) = inputs.get(&header.channel_id) {
                    selection.message(input, header.log_time, data);
                }
            }
        }
    }
    Ok(())
}

fn read_as_written(mut file: File, selection: &mut Selection, progress: Progress) -> StorageResult {
    file.rewind()?;
    let mut file = BufReader::new(Watched::new(file, progress)?);
    let options = LinearReaderOptions::default().with_record_length_limit(MAX_RECORD_BYTES);
    let mut reader = LinearReader::new_with_options(options);
    let (mut type_names, mut inputs) = (HashMap::new(), HashMap::new());
    while let Some(event) = reader.next_event().filter(|_| !selection.is_stopped()) {
        match event? {
            LinearReadEvent::ReadRequest(length) => {
                let length = file.read(reader.insert(length.min(BLOCK_BYTES)))?;
                reader.notify_read(length);
            }
            LinearReadEvent::Record { opcode, data } => match mcap::parse_record(opcode, data)? {
                Record::Schema { header, .. } => {
                    type_names.insert(header.id, header.name);
                }
                Record::Channel(channel) => {
                    let type_name = type_names.get(&channel.schema_id).map_or("", String::as_str);
                    inputs.extend(selection.channel(&channel.topic, type_name).map(|input| (channel.id, input)));
                }
                Record::Message { header, data } => {
                    if let Some(&input) = inputs.get(&header.channel_id) {
                        selection.message(input, header.log_time, &data);
                    }
                }
                _ => {}
            },
        }
    }
    Ok(())
}
