//! Sound as recorders really write it comes out as one channel at one rate.

use std::f32::consts::TAU;
use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};
use ostend_speech::{Format, RATE, Sound};

const MONO: Format = Format { rate: RATE, channels: 1 };

/// One second of 440 Hz, at half of full scale.
fn tone(sample_rate: u32, channels: u16, bits_per_sample: u16, sample_format: SampleFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let mut wav =
        WavWriter::new(&mut bytes, WavSpec { channels, sample_rate, bits_per_sample, sample_format }).unwrap();
    for at in (0..sample_rate).flat_map(|at| std::iter::repeat_n(at, channels.into())) {
        let value = 0.5 * (TAU * 440.0 * at as f32 / sample_rate as f32).sin();
        match sample_format {
            SampleFormat::Float => wav.write_sample(value).unwrap(),
            SampleFormat::Int => wav.write_sample((value * 2f32.powi(i32::from(bits_per_sample) - 1)) as i32).unwrap(),
        }
    }
    wav.finalize().unwrap();
    bytes.into_inner()
}

fn read(bytes: &[u8], raw: Format) -> anyhow::Result<Vec<f32>> {
    Ok(Sound::of_stream(Cursor::new(bytes.to_vec()), raw)?.collect::<anyhow::Result<Vec<_>>>()?.concat())
}

fn assert_is_the_tone(samples: &[f32]) {
    assert!(samples.len().abs_diff(RATE) < RATE / 20, "{} samples", samples.len());
    let half_second = &samples[RATE / 4..][..RATE / 2];
    let cycles = half_second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    let peak = half_second.iter().copied().fold(0.0, f32::max);
    assert!(cycles.abs_diff(220) <= 1 && (peak - 0.5).abs() < 0.02, "{cycles} cycles, peak {peak}");
}

#[test]
fn any_rate_channel_count_and_depth_gives_the_same_tone() {
    use SampleFormat::{Float, Int};
    for (rate, channels, bits, kind) in
        [(8000, 1, 8, Int), (16_000, 6, 32, Int), (22_050, 1, 16, Int), (44_100, 2, 24, Int), (48_000, 2, 32, Float)]
    {
        assert_is_the_tone(&read(&tone(rate, channels, bits, kind), MONO).unwrap());
    }
}

#[test]
fn so_do_raw_samples_and_a_stream_that_promises_more_than_it_has() {
    let mut wav = tone(48_000, 2, 16, SampleFormat::Int);
    assert_is_the_tone(&read(&wav[44..], Format { rate: 48_000, channels: 2 }).unwrap());
    for length in [0x7fff_f000, 0x8000_0000, u32::MAX, 0] {
        wav[40..44].copy_from_slice(&length.to_le_bytes());
        assert_is_the_tone(&read(&wav, MONO).unwrap());
    }
}

#[test]
fn so_does_a_header_with_other_chunks_of_any_length() {
    let wav = tone(16_000, 1, 16, SampleFormat::Int);
    for (length, promised) in [(17, &wav[40..44]), (4044, &[0; 4])] {
        let chunk = [b"FLLR", &u32::to_le_bytes(length)[..], &vec![0; length.next_multiple_of(2) as usize]].concat();
        assert_is_the_tone(&read(&[&wav[..36], &chunk, b"data", promised, &wav[44..]].concat(), MONO).unwrap());
    }
}

#[test]
fn so_does_each_compressed_format() {
    for name in ["tone.flac", "tone.mp3", "tone.ogg"] {
        let sound = Sound::open(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)).unwrap();
        assert_is_the_tone(&sound.collect::<anyhow::Result<Vec<_>>>().unwrap().concat());
    }
}

#[test]
fn what_is_no_sound_is_refused_with_its_cause() {
    let cause = |bytes: &[u8], raw| format!("{:#}", read(bytes, raw).unwrap_err());
    assert!(cause(b"OggS....", MONO).contains("end of file"));
    assert!(cause(b"RIFF....AVI ", MONO).contains("WAVE"));
    assert!(cause(b"....", Format { rate: 16, channels: 1 }).contains("rate is 16"));
    assert!(cause(b"....", Format { rate: RATE, channels: 0 }).contains("channels is 0"));
}
