//! Reads rosbag2's MCAP storage, and holds only the messages that are wanted.
//!
//! The `mcap` crate's readers hold each record whole, however large, so it reads only the index here.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

use mcap::Summary;
use mcap::records::{ChunkIndex, op};
use mcap::sans_io::summary_reader::{SummaryReadEvent, SummaryReader, SummaryReaderOptions};

use crate::bag::selection::{Input, MAX_MESSAGE_BYTES, Selection};
use crate::bag::{Progress, StorageResult, Watched};

/// The most that waits to be put in order of time. A recorder's chunk has under 1 MB.
const MAX_WAITING_BYTES: usize = 32 << 20;
/// Four times the longest name that ROS allows.
const MAX_NAME_BYTES: u32 = 1 << 10;

/// What is needed of a record.
enum Record<'a> {
    Schema { id: u16, name: String },
    Channel { id: u16, schema: u16, topic: String },
    Message { channel: u16, time: u64, data: Unread<'a> },
}

/// The rest of a record.
type Unread<'a> = io::Take<&'a mut dyn Read>;

pub fn read(mut file: File, selection: &mut Selection, progress: Progress) -> StorageResult {
    // The index comes last, so a recording that was cut off has none.
    match summary(&mut file) {
        Ok(Some(summary)) if !summary.chunk_indexes.is_empty() && !summary.channels.is_empty() => {
            read_by_index(&file, &summary, selection, progress)
        }
        _ => read_as_written(file, selection, progress),
    }
}

fn summary(file: &mut File) -> StorageResult<Option<Summary>> {
    let options = SummaryReaderOptions::default().with_file_size(file.metadata()?.len());
    let mut reader = SummaryReader::new_with_options(options.with_record_length_limit(MAX_MESSAGE_BYTES as usize));
    while let Some(event) = reader.next_event() {
        match event? {
            SummaryReadEvent::ReadRequest(length) => {
                let length = file.read(reader.insert(length.min(MAX_MESSAGE_BYTES as usize)))?;
                reader.notify_read(length);
            }
            SummaryReadEvent::SeekRequest(place) => reader.notify_seeked(file.seek(place)?),
        }
    }
    Ok(reader.finish())
}

fn read_by_index(mut file: &File, summary: &Summary, selection: &mut Selection, progress: Progress) -> StorageResult {
    let mut inputs = HashMap::new();
    for (&id, channel) in &summary.channels {
        let type_name = channel.schema.as_ref().map_or("", |schema| &schema.name);
        inputs.extend(selection.channel(&channel.topic, type_name).map(|input| (id, input)));
    }
    // A chunk need not list its channels.
    let may_have_inputs = |ChunkIndex { message_index_offsets: channels, .. }: &&ChunkIndex| {
        !inputs.is_empty() && (channels.is_empty() || channels.keys().any(|id| inputs.contains_key(id)))
    };
    let mut chunks: Vec<_> = summary.chunk_indexes.iter().filter(may_have_inputs).collect();
    chunks.sort_by_key(|chunk| (chunk.message_start_time, chunk.chunk_start_offset));
    let (mut waiting, size) = (Waiting::default(), file.metadata()?.len());
    for &ChunkIndex { message_start_time, chunk_start_offset: offset, chunk_length, .. } in chunks {
        waiting.hand_over(message_start_time, selection);
        if selection.is_stopped() {
            break;
        }
        progress(offset as f64 / size as f64);
        let mut keep = |record: Record| {
            if let Record::Message { channel, time, data } = record
                && let Some(&input) = inputs.get(&channel)
            {
                waiting.add(time, offset, input, held(data)?);
                waiting.hand_over(0, selection);
            }
            Ok(())
        };
        let found = file.seek(SeekFrom::Start(offset));
        let read = found.and_then(|_| read_record(&mut BufReader::new(file.take(chunk_length)), false, &mut keep));
        if let Err(cause) = read.and_then(|kind| if kind == op::CHUNK { Ok(()) } else { Err(damage("it is no chunk")) })
        {
            selection.report(format!("the recording's chunk at byte {offset} is unreadable: {cause}"));
        }
    }
    waiting.hand_over(u64::MAX, selection);
    Ok(())
}

/// A message's time, its chunk's place in the file, and its number as it was read.
type Order = (u64, u64, u64);

/// Messages that a later chunk may have to come before.
#[derive(Default)]
struct Waiting {
    messages: BTreeMap<Order, (Input, Option<Vec<u8>>)>,
    added: u64,
    bytes: usize,
}

impl Waiting {
    fn add(&mut self, time: u64, chunk: u64, input: Input, data: Option<Vec<u8>>) {
        self.added += 1;
        self.bytes += Self::cost(data.as_deref());
        self.messages.insert((time, chunk, self.added), (input, data));
    }

    /// Hands over those up to `time`, and as many more as there is no room for.
    fn hand_over(&mut self, time: u64, selection: &mut Selection) {
        while let Some(first) = self.messages.first_entry()
            && (first.key().0 <= time || self.bytes > MAX_WAITING_BYTES)
        {
            let ((time, ..), (input, data)) = first.remove_entry();
            self.bytes -= Self::cost(data.as_deref());
            selection.message(input, time, data.as_deref());
        }
    }

    fn cost(data: Option<&[u8]>) -> usize {
        const ENTRY_BYTES: usize = 200;
        ENTRY_BYTES + data.map_or(0, <[u8]>::len)
    }
}

fn read_as_written(mut file: File, selection: &mut Selection, progress: Progress) -> StorageResult {
    file.rewind()?;
    let mut file = BufReader::new(Watched::new(file, progress)?);
    if !bytes::<8>(&mut file).is_ok_and(|start| start == mcap::MAGIC) {
        return Err("it does not start as an MCAP file does".into());
    }
    let (mut type_names, mut inputs) = (HashMap::new(), HashMap::new());
    while !selection.is_stopped() {
        let kind = read_record(&mut file, false, &mut |record| {
            match record {
                Record::Schema { id, name } => drop(type_names.insert(id, name)),
                Record::Channel { id, schema, topic } => {
                    let type_name = type_names.get(&schema).map_or("", String::as_str);
                    inputs.extend(selection.channel(&topic, type_name).map(|input| (id, input)));
                }
                Record::Message { channel, time, data } => {
                    if let Some(&input) = inputs.get(&channel) {
                        selection.message(input, time, held(data)?.as_deref());
                    }
                }
            }
            Ok(())
        })?;
        if kind == op::FOOTER {
            break;
        }
    }
    Ok(())
}

/// Hands the next record to `visit`, or those in it if it is a chunk. Returns its opcode.
fn read_record(from: &mut dyn Read, in_chunk: bool, visit: &mut dyn FnMut(Record) -> io::Result<()>) -> io::Result<u8> {
    let [kind] = bytes(from)?;
    let length = u64::from_le_bytes(bytes(from)?);
    let body = &mut from.take(length);
    match kind {
        op::SCHEMA => visit(Record::Schema { id: id(body)?, name: name(body)? })?,
        op::CHANNEL => visit(Record::Channel { id: id(body)?, schema: id(body)?, topic: name(body)? })?,
        op::MESSAGE => {
            let (channel, _sequence, time, _published) =
                (id(body)?, bytes::<4>(body)?, bytes(body)?, bytes::<8>(body)?);
            let rest = body.limit();
            visit(Record::Message {
                channel,
                time: u64::from_le_bytes(time),
                data: (body as &mut dyn Read).take(rest),
            })?;
        }
        op::CHUNK if !in_chunk => read_chunk(body, visit)?,
        // A file whose end was never stored may end in zeros.
        0 => return Err(damage("a record has no type")),
        _ => {}
    }
    io::copy(body, &mut io::sink())?;
    if body.limit() == 0 { Ok(kind) } else { Err(cut_off()) }
}

fn read_chunk(body: &mut dyn Read, visit: &mut dyn FnMut(Record) -> io::Result<()>) -> io::Result<()> {
    let (_times, size, _checksum) = (bytes::<16>(body)?, u64::from_le_bytes(bytes(body)?), bytes::<4>(body)?);
    let (compression, packed_size) = (name(body)?, u64::from_le_bytes(bytes(body)?));
    let packed = body.take(packed_size);
    let unpacked: Box<dyn Read> = match compression.as_str() {
        "" => Box::new(packed),
        "zstd" => Box::new(zstd::Decoder::new(packed)?),
        "lz4" => Box::new(lz4::Decoder::new(packed)?),
        other => return Err(damage(&format!("its compression {other:?} is neither zstd nor lz4"))),
    };
    let mut records = BufReader::new(unpacked.take(size));
    while !records.fill_buf()?.is_empty() {
        read_record(&mut records, true, visit)?;
    }
    if records.get_ref().limit() == 0 { Ok(()) } else { Err(cut_off()) }
}

/// A message's bytes, unless they are too many.
fn held(mut data: Unread) -> io::Result<Option<Vec<u8>>> {
    if data.limit() > MAX_MESSAGE_BYTES {
        Ok(None)
    } else {
        filled(vec![0; data.limit() as usize], &mut data).map(Some)
    }
}

fn name(from: &mut dyn Read) -> io::Result<String> {
    match u32::from_le_bytes(bytes(from)?) {
        length @ ..=MAX_NAME_BYTES => Ok(String::from_utf8_lossy(&filled(vec![0; length as usize], from)?).into()),
        length => Err(damage(&format!("a name has {length} bytes"))),
    }
}

fn id(from: &mut dyn Read) -> io::Result<u16> {
    bytes(from).map(u16::from_le_bytes)
}

fn bytes<const N: usize>(from: &mut dyn Read) -> io::Result<[u8; N]> {
    filled([0; N], from)
}

fn filled<B: AsMut<[u8]>>(mut buffer: B, from: &mut dyn Read) -> io::Result<B> {
    match from.read_exact(buffer.as_mut()) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Err(cut_off()),
        outcome => outcome.map(|()| buffer),
    }
}

fn cut_off() -> io::Error {
    damage("it ended in the middle of a record")
}

fn damage(cause: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}
