//! Sound of any ordinary rate and channel count, as one channel at [`RATE`].

use std::fs::File;
use std::io::{BufReader, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hound::{SampleFormat, WavReader};
use ostend_core::SpeechConfig;
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Fft, FixedSync, Resampler};

use crate::RATE;

/// Sound is handed on this many times a second.
const CHUNKS: usize = 50;
const LONGEST_HEADER: u64 = 256;
/// Nearly the most bytes that WAV can have, and a whole number of frames of any usual size.
const ENDLESS: u32 = u32::MAX / 40_320 * 40_320;

/// How samples are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// Samples a second, in each channel.
    pub rate: usize,
    /// They take turns, sample by sample.
    pub channels: usize,
}

impl From<&SpeechConfig> for Format {
    fn from(config: &SpeechConfig) -> Self {
        Self { rate: config.rate, channels: config.channels }
    }
}

/// Mixes the channels and changes the rate.
pub struct Converter {
    format: Format,
    resampler: Option<Fft<f32>>,
    waiting: Vec<f32>,
}

impl Converter {
    /// Refuses a format that no microphone has.
    pub fn new(format: Format) -> Result<Self> {
        SpeechConfig::check_format(format.rate, format.channels).map_err(anyhow::Error::msg)?;
        let resampler = (format.rate != RATE).then(|| Fft::new(format.rate, RATE, RATE / CHUNKS, 1, FixedSync::Output));
        Ok(Self { format, resampler: resampler.transpose()?, waiting: Vec::new() })
    }

    /// What it takes.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Takes samples from -1 to 1, and gives as many as are ready.
    pub fn convert(&mut self, samples: &[f32]) -> Vec<f32> {
        let channels = self.format.channels;
        let mixed = samples.chunks_exact(channels).map(|frame| frame.iter().sum::<f32>() / channels as f32);
        self.waiting.extend(mixed.map(|sample| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 }));
        let Some(resampler) = &mut self.resampler else { return std::mem::take(&mut self.waiting) };
        let (mut converted, mut rest) = (Vec::new(), self.waiting.as_slice());
        while let Some(next) = rest.split_off(..resampler.input_frames_next()) {
            let next = InterleavedSlice::new(next, 1, next.len()).expect("the sizes agree");
            converted.extend(resampler.process(&next, None).expect("it asked for this many").take_data());
        }
        self.waiting = rest.to_vec();
        converted
    }
}

/// Converted sound from a file or a stream, a fiftieth of a second at a time.
pub struct Sound {
    samples: Box<dyn Iterator<Item = f32> + Send>,
    converter: Converter,
}

impl Sound {
    /// A WAV file.
    pub fn open(path: &Path) -> Result<Self> {
        let open = || Self::of_wav(BufReader::new(File::open(path)?));
        open().with_context(|| format!("cannot read {} as WAV", path.display()))
    }

    /// A stream of WAV, or else of 16-bit little-endian samples in the format `raw`.
    pub fn of_stream(mut stream: impl Read + Send + 'static, raw: Format) -> Result<Self> {
        let mut start = Vec::new();
        stream.by_ref().take(4).read_to_end(&mut start)?;
        ensure!(![&b"OggS"[..], b"fLaC", b"ID3\x03", b"ID3\x04"].contains(&&start[..]), "it is compressed; give WAV");
        let is_wav = start == b"RIFF";
        let mut stream = BufReader::new(Cursor::new(start).chain(stream));
        if is_wav {
            return Self::of_wav(stream);
        }
        let samples = std::iter::from_fn(move || {
            let mut bytes = [0; 2];
            stream.read_exact(&mut bytes).ok().map(|()| f32::from(i16::from_le_bytes(bytes)) / 32_768.0)
        });
        Ok(Self { samples: Box::new(samples), converter: Converter::new(raw)? })
    }

    /// A recorder that streams cannot know the length that it writes in the header, so the sound may end sooner.
    fn of_wav(mut stream: impl Read + Send + 'static) -> Result<Self> {
        let mut header = Vec::new();
        stream.by_ref().take(LONGEST_HEADER).read_to_end(&mut header)?;
        // Some write all ones or zero for it, which hound takes for damage or for nothing.
        if let Some(at) = header.windows(8).position(|tag| tag == b"data\xff\xff\xff\xff" || tag == b"data\0\0\0\0") {
            header[at + 4..][..4].copy_from_slice(&ENDLESS.to_le_bytes());
        }
        let wav = WavReader::new(Cursor::new(header).chain(stream))?;
        let spec = wav.spec();
        let converter = Converter::new(Format { rate: spec.sample_rate as usize, channels: spec.channels.into() })?;
        ensure!(spec.bits_per_sample <= 32, "its samples have more than 32 bits");
        let full_scale = 2f32.powi(i32::from(spec.bits_per_sample) - 1);
        let samples: Box<dyn Iterator<Item = f32> + Send> = match spec.sample_format {
            SampleFormat::Float => Box::new(wav.into_samples().map_while(Result::ok)),
            SampleFormat::Int => {
                Box::new(wav.into_samples().map_while(Result::ok).map(move |sample: i32| sample as f32 / full_scale))
            }
        };
        Ok(Self { samples, converter })
    }
}

impl Iterator for Sound {
    type Item = Vec<f32>;

    fn next(&mut self) -> Option<Vec<f32>> {
        let Format { rate, channels } = self.converter.format;
        let samples: Vec<f32> = self.samples.by_ref().take(rate / CHUNKS * channels).collect();
        (!samples.is_empty()).then(|| self.converter.convert(&samples))
    }
}
