//! Reads sound from files and streams.

use std::fs::File;
use std::io::{BufReader, Cursor, ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};

use super::converter::{CHUNKS, Converter, Format};

/// The starts of WAV, Ogg, FLAC, and MP3 with tags.
const SIGNATURES: [&[u8]; 4] = [b"RIFF", b"OggS", b"fLaC", b"ID3"];
/// Room for a picture among a WAV's tags.
const LONGEST_HEADER: usize = 16 << 20;

type Source = Box<dyn Read + Send + Sync>;

/// Converted sound from a file or a stream, a part at a time.
pub struct Sound {
    parts: Box<dyn Iterator<Item = Result<Vec<f32>>> + Send>,
    /// Whether its sound may still be to come.
    pub(crate) is_live: bool,
}

impl Sound {
    /// A file of WAV, FLAC, MP3 or Ogg Vorbis.
    pub fn open(path: &Path) -> Result<Self> {
        let place = format!("cannot read {} as WAV, FLAC, MP3 or Ogg Vorbis", path.display());
        let sound = File::open(path).map_err(Into::into).and_then(Self::decode).context(place.clone())?;
        let parts = sound.map(move |part| part.with_context(|| place.clone()));
        Ok(Self { parts: Box::new(parts), is_live: !path.is_file() })
    }

    /// A stream in one of those formats, or else of 16-bit little-endian samples in the format `raw`.
    pub fn of_stream(stream: impl Read + Send + Sync + 'static, raw: Format) -> Result<Self> {
        let (start, stream) = peek(stream)?;
        if SIGNATURES.iter().any(|signature| start.starts_with(signature)) {
            return Self::decode(stream);
        }
        let (mut converter, mut stream) = (Converter::new(raw)?, BufReader::new(stream));
        let parts = std::iter::from_fn(move || {
            let mut bytes = Vec::new();
            let read = stream.by_ref().take((raw.rate / CHUNKS * raw.channels * 2) as u64).read_to_end(&mut bytes);
            let samples = bytes.as_chunks().0.iter().map(|pair| f32::from(i16::from_le_bytes(*pair)) / 32_768.0);
            let part = converter.convert(&Vec::from_iter(samples));
            read.map(|length| (length > 0).then_some(part)).map_err(Into::into).transpose()
        });
        Ok(Self { parts: Box::new(parts), is_live: true })
    }

    pub(crate) fn decode(stream: impl Read + Send + Sync + 'static) -> Result<Self> {
        let (start, stream) = peek(stream)?;
        ensure!(!start.is_empty(), "it is empty");
        let source = ReadOnlySource::new(if start == b"RIFF" { with_open_end(stream)? } else { stream });
        let source = MediaSourceStream::new(Box::new(source), Default::default());
        let mut file = symphonia::default::get_probe().probe(
            &Default::default(),
            source,
            Default::default(),
            Default::default(),
        )?;
        let track = file.default_track(TrackType::Audio).context("it has no sound")?;
        let (id, codec) = (track.id, track.codec_params.as_ref().and_then(|codec| codec.audio()));
        let codec = codec.context("its codec is unknown")?;
        let channels = codec.channels.as_ref().map_or(1, |channels| channels.count());
        let mut converter = Converter::new(Format { rate: codec.sample_rate.unwrap_or(0) as usize, channels })?;
        let mut decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default())?;
        // Damage is an error, for what is skipped may have been a "don't".
        let mut next = move || loop {
            match file.next_packet() {
                Ok(Some(packet)) if packet.track_id == id => {
                    let mut samples: Vec<f32> = Vec::new();
                    decoder.decode(&packet)?.copy_to_vec_interleaved(&mut samples);
                    return Ok(Some(converter.convert(&samples)));
                }
                Ok(Some(_)) => {}
                Ok(None) => return Ok(None),
                Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => return Ok(None),
                Err(error) => bail!(error),
            }
        };
        Ok(Self { parts: Box::new(std::iter::from_fn(move || next().transpose())), is_live: true })
    }
}

impl Iterator for Sound {
    type Item = Result<Vec<f32>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.parts.next()
    }
}

/// The first four bytes, and the whole stream.
fn peek(mut stream: impl Read + Send + Sync + 'static) -> Result<(Vec<u8>, Source)> {
    let mut start = Vec::new();
    stream.by_ref().take(4).read_to_end(&mut start)?;
    Ok((start.clone(), Box::new(Cursor::new(start).chain(stream))))
}

/// A recorder that streams cannot know WAV's lengths, and writes zero or a huge one. The decoder wants all ones.
fn with_open_end(mut stream: Source) -> Result<Source> {
    let (mut header, mut body) = (Vec::new(), 12);
    loop {
        let wanted = header.len() + body + 8;
        ensure!(wanted <= LONGEST_HEADER, "its WAVE header is damaged");
        stream.by_ref().take(body as u64 + 8).read_to_end(&mut header)?;
        ensure!(header.len() == wanted, "its WAVE header is cut short");
        let (tag, length) = header[wanted - 8..].split_at_mut(4);
        body = (u32::from_le_bytes((*length).try_into()?) as usize).next_multiple_of(2);
        if tag == b"data" {
            if !(1..0x7fff_0000).contains(&body) {
                length.fill(0xff);
            }
            header[4..8].fill(0xff);
            return Ok(Box::new(Cursor::new(header).chain(stream)));
        }
    }
}
