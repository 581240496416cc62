//! Synthetic speech, by espeak-ng, through the built-in recogniser. The ignored tests download its models.

mod common;

use std::process::Command;
use std::sync::Once;

use common::Folder;
use serde_json::{Value, json};

const RATE: usize = 22_050;
const LISTEN: &str = "listen --scene scene.json";

fn scene() -> Value {
    let thing = |id: &str, color: &str, y: f64| json!({"id": id, "name": id.trim_end_matches(char::is_numeric), "color": color, "position": [0.6, y, 0.8]});
    json!({"objects": [thing("apple", "red", 0.0), thing("bottle1", "green", 0.3), thing("bottle2", "yellow", -0.3)]})
}

fn table() -> Folder {
    let folder = Folder::new();
    folder.write("scene.json", scene().to_string());
    folder
}

fn with_models() -> Folder {
    static DOWNLOAD: Once = Once::new();
    DOWNLOAD.call_once(|| assert_eq!(Folder::new().json("download speech").len(), 2));
    table()
}

/// Raw samples, with no silence after them.
fn spoken(voice: &str, text: &str) -> Vec<u8> {
    let output = Command::new("espeak-ng").args(["--stdout", "-z", "-s", "150", "-v", voice, text]).output();
    output.expect("espeak-ng is installed").stdout.split_off(44)
}

fn silence(seconds: f64) -> Vec<u8> {
    vec![0; 2 * (seconds * RATE as f64) as usize]
}

fn wav(samples: &[u8]) -> Vec<u8> {
    let header = Command::new("espeak-ng").args(["--stdout", "a"]).output().unwrap().stdout;
    [&header[..44], samples].concat()
}

#[test]
fn a_missing_model_says_what_to_run() {
    let folder = table();
    let mut command = folder.command(&format!("{LISTEN} -"));
    let output =
        command.env("XDG_CACHE_HOME", folder.path("empty")).env("HOME", folder.path("empty")).output().unwrap();
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("`ostend download speech`"));
    folder.fails(&format!("{LISTEN} --model huge"), &["huge", "whisper-base"]);
    folder.fails("download speech --model huge", &["huge", "whisper-base"]);
    folder.fails(&format!("{LISTEN} --model ."), &["config.json"]);
    folder.fails(&format!("{LISTEN} --rate 16"), &["rate is 16"]);
}

#[test]
fn a_case_names_the_sound_that_it_lacks() {
    let folder = table();
    folder.write("cases.jsonl", json!({"id": "one", "scene": scene(), "turns": [{"audio": "gone.wav"}]}).to_string());
    folder.fails("eval cases.jsonl", &["case one", "gone.wav"]);
}

#[test]
#[ignore = "downloads 580 MB"]
fn a_dialogue_on_standard_input_is_cut_into_turns_but_not_at_a_pause() {
    let (folder, say) = (with_models(), |text| spoken("en-us", text));
    let turns = [say("Bring me the"), silence(0.5), say("yellow bottle"), silence(2.0), say("Don't touch the apple")];
    folder.write("stdin", turns.concat());
    let answers = folder.json(&format!("{LISTEN} --rate {RATE}"));
    assert_eq!(answers.len(), 2, "{answers:?}");
    assert!(answers[0]["status"] == "resolved" && answers[0]["referent"] == "bottle2", "{}", answers[0]);
    assert!(answers[1]["reason"].as_str().unwrap().starts_with("prohibition"), "{}", answers[1]);
}

#[test]
#[ignore = "downloads 580 MB"]
fn a_cases_audio_gives_one_answer_in_its_own_language() {
    let folder = with_models();
    let broken = [spoken("en-us", "Bring me"), silence(1.5), spoken("en-us", "the green bottle")];
    folder.write("en.wav", wav(&broken.concat()));
    folder.write("it.wav", wav(&spoken("it", "Prendi la bottiglia verde")));
    let case = |code: &str| json!({"language": code, "scene": scene(), "turns": [{"audio": format!("{code}.wav")}]});
    folder.write("cases.jsonl", format!("{}\n{}\n", case("en"), case("it")));
    let answers = folder.json("replay cases.jsonl");
    let best: Vec<_> = answers.iter().map(|answer| &answer["candidates"][0]["id"]).collect();
    assert_eq!(best, ["bottle1"; 2], "{answers:?}");
}

#[test]
#[ignore = "downloads 580 MB"]
fn the_recognisers_prompt_is_heard_only_if_it_was_said() {
    let folder = with_models();
    let heard = |language: &str, voice: &str, text: &str| {
        let espeak = Command::new("espeak-ng").args(["--stdout", "-s", "140", "-v", voice, text]).output().unwrap();
        folder.write("said.wav", espeak.stdout);
        let answers = folder.json(&format!("listen --language {language} --scene kitchen.yaml said.wav"));
        answers.iter().map(|answer| answer["text"].as_str().unwrap().to_lowercase()).collect::<String>()
    };
    assert!(!heard("it", "it", "prendi il coltello per favore").contains("sinistra"));
    assert!(heard("en", "en-us", "Move it to the left and put it on top of that").contains("to the left and put it"));
}

#[test]
#[ignore = "downloads 580 MB"]
fn nothing_is_heard_in_silence_hiss_and_knocks() {
    let (folder, mut random) = (with_models(), fastrand::Rng::with_seed(1));
    let loudness = |at: usize| if at < 4 * RATE { 3000.0 } else { 20_000.0 * (-((at % 7000) as f32) / 900.0).exp() };
    let noise = (0..8 * RATE).flat_map(|at| ((loudness(at) * (2.0 * random.f32() - 1.0)) as i16).to_le_bytes());
    folder.write("noise.wav", wav(&[silence(2.0), noise.collect()].concat()));
    assert_eq!(folder.json(&format!("{LISTEN} noise.wav")), [Value::Null; 0]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_damaged_model_in_the_cache_is_named_as_the_cause() {
    let folder = table();
    std::fs::create_dir_all(folder.path("ostend/whisper-base.en")).unwrap();
    for name in ["config.json", "model.safetensors"] {
        folder.write(&format!("ostend/whisper-base.en/{name}"), [0; 1937]);
    }
    let output = folder.command(LISTEN).env("XDG_CACHE_HOME", folder.path(".")).output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(stderr.contains("is damaged; run `ostend download speech`") && stderr.contains("SHA-256"), "{stderr}");
}

/// Each sound begins so many seconds in, at this gain.
fn mixed(parts: &[(&[u8], f64, f32)]) -> Vec<u8> {
    let mut sums: Vec<f32> = Vec::new();
    for &(bytes, start, gain) in parts {
        let (samples, start) = (bytes.as_chunks().0, (start * RATE as f64) as usize);
        sums.resize(sums.len().max(start + samples.len()), 0.0);
        sums[start..]
            .iter_mut()
            .zip(samples)
            .for_each(|(sum, pair)| *sum += gain * f32::from(i16::from_le_bytes(*pair)));
    }
    wav(&Vec::from_iter(sums.iter().flat_map(|sum| (*sum as i16).to_le_bytes())))
}

fn chatter() -> Vec<u8> {
    spoken("en-gb+f3", "and then we went over to my aunt for the weekend and it rained all the way ").repeat(3)
}

fn seconds(bytes: &[u8]) -> f64 {
    (bytes.len() / 2) as f64 / RATE as f64
}

#[test]
#[ignore = "downloads 580 MB"]
fn a_stop_counts_within_half_a_second_through_other_talk_and_however_faint() {
    let (folder, stop, talk) = (with_models(), spoken("en-us", "Please stop"), chatter());
    for (name, gain, behind) in [("talk.wav", 0.7, 0.12), ("faint.wav", 0.012, 0.0)] {
        folder.write(name, mixed(&[(&stop, 4.0, gain), (&talk, 0.0, behind)]));
        let answers = folder.json(&format!("{LISTEN} {name}"));
        let times =
            answers.iter().filter(|answer| answer["status"] == "cancelled").map(|answer| answer["stamp"].as_f64());
        let times: Vec<f64> = times.flatten().collect();
        assert!(matches!(times[..], [time] if (4.0..4.5 + seconds(&stop)).contains(&time)), "{name}: {answers:?}");
    }
}

#[test]
#[ignore = "downloads 580 MB"]
fn talk_behind_neither_joins_a_command_nor_holds_it_back() {
    let (folder, command) = (with_models(), spoken("en-us", "Bring me the yellow bottle"));
    folder.write("talk.wav", mixed(&[(&command, 3.0, 0.7), (&chatter(), 0.0, 0.12)]));
    let answers = folder.json(&format!("{LISTEN} talk.wav"));
    let acts: Vec<_> = answers.iter().filter(|answer| answer["action"] == "bring").collect();
    let texts: Vec<_> = acts.iter().map(|act| act["text"].as_str().unwrap().trim_end_matches('.')).collect();
    assert_eq!(texts, ["Bring me the yellow bottle"], "{answers:?}");
    assert!(acts[0]["stamp"].as_f64().unwrap() < 3.6 + seconds(&command), "{answers:?}");
}

#[test]
#[ignore = "downloads 580 MB"]
fn faint_or_clipped_speech_gets_a_warning_and_a_prohibition_still_moves_nothing() {
    let (folder, words) = (with_models(), spoken("en-us", "Don't take the apple"));
    for (gain, warning) in [(0.012, "raise the microphone's gain"), (8.0, "clips")] {
        folder.write("sound.wav", mixed(&[(&words, 0.5, gain)]));
        let output = folder.command(&format!("{LISTEN} sound.wav --json")).output().unwrap();
        let [stdout, stderr] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        assert!(stderr.contains(warning) && stdout.contains("\"prohibition"), "{stdout}{stderr}");
    }
}
