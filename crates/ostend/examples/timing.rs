//! Times the calls that `bench/interfaces.py` gives it on standard input, and prints each feature's milliseconds.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Instant;

use ostend::{CameraFrame, Config, Error, Ostend, Scene};
use serde::Deserialize;

#[derive(Deserialize)]
struct Task {
    calls: Vec<Call>,
    frames: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct Call {
    scene: Scene,
    text: String,
    language: String,
    id: String,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Task { calls, frames } = serde_json::from_reader(std::io::stdin().lock())?;
    let mut config = Config::default();
    config.language.clone_from(&calls.first().ok_or("there are no calls")?.language);
    let ostend = Ostend::with_config(config)?;
    let mut times = BTreeMap::<&str, Vec<f64>>::new();
    let mut time = |feature, work: &mut dyn FnMut() -> Result<(), Error>| {
        let began = Instant::now();
        work().map(|()| times.entry(feature).or_default().push(1e3 * began.elapsed().as_secs_f64()))
    };
    for call in &calls {
        time("resolve", &mut || ostend.resolve(&call.scene, call.text.as_str()).map(drop))?;
    }
    for call in &calls {
        time("describe", &mut || ostend.describe(&call.scene, &call.id).map(drop))?;
    }
    let mut session = ostend.session();
    for (call, minute) in calls.iter().zip(0..) {
        time("update a session's scene", &mut || session.see(60.0 * f64::from(minute), &call.scene).map(drop))?;
        time("a turn of a session", &mut || session.say(call.text.as_str()).map(drop))?;
    }
    for folder in frames {
        let frame = CameraFrame::read(&folder)?;
        time("see", &mut || ostend.see(&frame).map(drop))?;
    }
    println!("{}", serde_json::to_string(&times)?);
    Ok(())
}
