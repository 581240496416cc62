//! `ostend lab hear`: many clips through the recogniser, which is loaded once.

use std::path::PathBuf;

use anyhow::Result;
use ostend_core::{Event, Seconds, Utterance};
use ostend_pipeline::Config;
use ostend_speech::{News, Sound};

use crate::engine::{Ablation, Engine};
use crate::output::Output;
use crate::setting::SceneArgs;
use crate::spoken::Hearing;

/// From the words of `--after` to the start of a clip, in which the robot has asked its question.
const TIME_TO_ASK: Seconds = 5.0;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    scene: SceneArgs,
    /// Sound files
    #[arg(required = true)]
    clips: Vec<PathBuf>,
    /// Words that each dialogue begins with
    #[arg(long, value_name = "TEXT")]
    after: Option<String>,
    /// A sound file that the robot plays from the start of each clip
    #[arg(long, value_name = "FILE")]
    voice: Option<PathBuf>,
}

pub fn run(args: &Args, config: Config, output: Output) -> Result<()> {
    let (scene, engine) = (args.scene.read(&config)?, Engine::load(config.clone(), Ablation::default())?);
    let mut hearing = Hearing::new(&config, engine.models.clone());
    let voice = args.voice.as_deref().map(|path| Sound::open(path)?.collect::<Result<Vec<_>>>()).transpose()?;
    for clip in &args.clips {
        let (mut dialogue, stamp) = (engine.begin(&clip.to_string_lossy()), -TIME_TO_ASK);
        dialogue.feed(stamp, &Event::Objects(scene.observations(stamp)));
        if let Some(text) = args.after.clone() {
            dialogue.feed(stamp, &Event::Speech(Utterance { stamp, text, ..Utterance::default() }));
            dialogue.wait()?;
        }
        let (mut listener, mut replies, mut heard) = (hearing.listener(&scene, None)?, Vec::new(), Vec::new());
        voice.iter().for_each(|voice| listener.expect_echo(&voice.concat()));
        listener.hear_all(Sound::open(clip)?, |news| {
            if let News::Words(utterance, _) = news {
                heard.push(utterance.clone());
                replies.extend(dialogue.feed(utterance.stamp, &Event::Speech(utterance)));
            }
            Ok(())
        })?;
        replies.extend(dialogue.wait()?);
        for (reply, Utterance { text, words, .. }) in replies.iter().zip(&heard) {
            let words: Vec<_> =
                words.iter().map(|word| format!("{} {:.2}", &text[word.span.clone()], word.confidence)).collect();
            let mut answer = serde_json::to_value(&reply.answer)?;
            answer["words"] = words.join(" ").into();
            output.print(&answer, || vec![answer.to_string()])?;
        }
    }
    Ok(())
}
