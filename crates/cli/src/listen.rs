//! `ostend listen`: a spoken dialogue in one scene.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use ostend_core::{Event, Seconds, Status};
use ostend_pipeline::Config;
use ostend_speech::{Ears, Format, Listener, Microphone, News, Sound, Speech};

use crate::dialogue::{Dialogue, Reply};
use crate::engine::{Ablation, Engine, name_of};
use crate::output::{Output, note};
use crate::setting::SceneArgs;
use crate::show;
use crate::spoken::Hearing;

/// How often the microphone, the voice and the stages' deadlines are looked at.
const TICK: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    scene: SceneArgs,
    /// A file of WAV, FLAC, MP3 or Ogg, or - for standard input, which may also be raw 16-bit samples; without it, a pipe or else the microphone
    input: Option<PathBuf>,
    /// Listen to the microphone, whatever standard input is
    #[arg(long, conflicts_with = "input")]
    microphone: bool,
    /// The samples a second of raw sound [default: 16000]
    #[arg(long, value_name = "HZ")]
    rate: Option<usize>,
    /// The channels of raw sound [default: 1]
    #[arg(long, value_name = "COUNT")]
    channels: Option<usize>,
    /// A Whisper model's name or folder, in place of the `speech.model` setting
    #[arg(long, value_name = "NAME")]
    model: Option<String>,
    /// At a microphone, only print the answers and do not say them
    #[arg(long)]
    silent: bool,
}

struct Talk {
    dialogue: Dialogue,
    output: Output,
    is_turn_open: bool,
}

pub fn run(args: Args, mut config: Config, output: Output) -> Result<()> {
    let speech = &mut config.speech;
    (speech.rate, speech.channels) = (args.rate.unwrap_or(speech.rate), args.channels.unwrap_or(speech.channels));
    speech.validate().map_err(anyhow::Error::msg)?;
    speech.model = args.model.unwrap_or_else(|| speech.model.clone());
    let scene = args.scene.read(&config)?;
    let engine = Engine::load_for_talk(config.clone(), Ablation::default())?;
    let mut dialogue = engine.begin(&name_of(args.scene.path()));
    dialogue.feed(0.0, &Event::Objects(scene.observations(0.0)));
    let (mut talk, mut listener) =
        (Talk { dialogue, output, is_turn_open: false }, Hearing::new(&config, engine.models).listener(&scene, None)?);

    let sound = match args.input {
        Some(path) if path != Path::new("-") => Sound::open(&path)?,
        None if args.microphone || !has_piped_input() => return talk.live(listener, &config, args.silent),
        _ => Sound::of_stream(io::stdin(), Format::from(&config.speech)).context("standard input")?,
    };
    let mut has_heard = false;
    listener.hear_all(sound, |news| {
        has_heard |= matches!(news, News::Words(..));
        talk.take(news).map(drop)
    })?;
    let last = talk.dialogue.wait()?;
    talk.show(&last)?;
    if !has_heard {
        note("No words could be made out.");
    }
    Ok(())
}

/// A program that is started with no input has a device there, such as /dev/null.
fn has_piped_input() -> bool {
    #[cfg(unix)]
    if std::fs::metadata("/dev/stdin")
        .is_ok_and(|input| std::os::unix::fs::FileTypeExt::is_char_device(&input.file_type()))
    {
        return false;
    }
    !io::stdin().is_terminal()
}

impl Talk {
    /// A sentence that breaks off is answered when its rest comes, or when the stream ends.
    fn take(&mut self, news: News) -> Result<Vec<Reply>> {
        match news {
            News::Words(utterance, _) => return self.feed(utterance.stamp, &Event::Speech(utterance)),
            News::TurnOpen(is_open) => self.is_turn_open = is_open,
            News::Warning(warning) => note(format!("warning: {warning}")),
        }
        Ok(Vec::new())
    }

    fn feed(&mut self, now: Seconds, event: &Event) -> Result<Vec<Reply>> {
        let replies = self.dialogue.feed(now, event);
        self.show(&replies).map(|()| replies)
    }

    fn show(&self, replies: &[Reply]) -> Result<()> {
        replies.iter().try_for_each(|reply| self.output.print(&reply.answer, || show::turn(reply)))
    }

    fn live(&mut self, listener: Listener, config: &Config, mut is_silent: bool) -> Result<()> {
        let ((ears, news), began, mut unsaid) = (Ears::start(listener), Instant::now(), Vec::new());
        let (mut microphone, start) = (Microphone::new(&config.speech, ears.clone()), ears.latest_sound());
        let (mut speech, mut fault) = (None::<Speech>, Some(String::new()));
        loop {
            let now_fault = microphone.check().map(str::to_owned);
            match &now_fault {
                Some(fault) if ears.latest_sound() == start => bail!("{fault}"),
                same if *same == fault => {}
                Some(fault) => note(format!("warning: {fault}; trying again")),
                None => note("Listening. Ctrl-C ends the dialogue."),
            }
            fault = now_fault;

            let heard = news.recv_timeout(TICK);
            let (now, was_speaking) = (began.elapsed().as_secs_f64(), speech.is_some());
            let replies = match heard {
                Ok(heard) => self.take(heard.at(now))?,
                Err(_) => self.feed(now, &Event::Timeout)?,
            };
            // Only "stop" gets through while it speaks, and the answer to that replaces what was being said.
            if replies.iter().any(|reply| reply.answer.status == Status::Cancelled) {
                (speech, unsaid) = (None, Vec::new());
            }
            unsaid.extend(replies.into_iter().map(|reply| reply.answer.say));
            let said = if self.is_turn_open { String::new() } else { std::mem::take(&mut unsaid).join(" ") };
            let mut go_on = || {
                if !is_silent && !said.trim().is_empty() {
                    speech = None;
                    let ears = ears.clone();
                    let overhear = move |voice| ears.expect_echo(voice);
                    speech = Some(Speech::begin(&config.speech, &said, &config.language, overhear)?);
                }
                speech.as_mut().map_or(Ok(true), Speech::has_ended)
            };
            let has_ended = go_on().unwrap_or_else(|error| {
                note(format!("warning: answers are only printed: {error:#}"));
                is_silent = true;
                true
            });
            speech.take_if(|_| has_ended);
            if speech.is_some() != was_speaking {
                ears.set_robot_speaking(!was_speaking);
                self.feed(now, &Event::Speaking(!was_speaking))?;
            }
        }
    }
}
