//! `ostend resolve`: one sentence, or a dialogue, in one scene.

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result, ensure};
use ostend_cases::{Conversation, Turn};
use ostend_core::{Event, Point};
use ostend_pipeline::Config;

use crate::engine::{Ablation, Engine, name_of};
use crate::output::{Output, note};
use crate::setting::SceneArgs;
use crate::show;

/// Far above any sentence; it keeps a file piped in by mistake from filling the memory.
const LONGEST_LINE: usize = 1 << 16;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    scene: SceneArgs,
    /// A place pointed at during the (first) sentence; repeat it for several, in order
    #[arg(long = "point", value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true)]
    points: Vec<Point>,
    /// The sentence; without it, each line of standard input is a turn of one dialogue
    text: Option<String>,
}

fn point(text: &str) -> Result<Point, &'static str> {
    let number = |part: &str| part.trim().parse().ok().filter(|number: &f64| number.is_finite());
    let numbers: Option<Vec<f64>> = text.split(',').map(number).collect();
    let xyz = numbers.and_then(|numbers| <[f64; 3]>::try_from(numbers).ok());
    xyz.map(Point::from).ok_or("expected three finite numbers, such as 0.4,-0.1,0.8")
}

pub fn run(Args { scene, mut points, text }: Args, config: Config, output: Output) -> Result<()> {
    let objects = Event::Objects(scene.read(&config)?.observations(0.0));
    let mut dialogue = Engine::load_for_talk(config, Ablation::default())?.begin(&name_of(scene.path()));
    dialogue.feed(0.0, &objects);

    let mut conversation = Conversation::default();
    let mut say = |text: &str| {
        let events =
            conversation.turn(&Turn { text: text.into(), points: std::mem::take(&mut points), ..Turn::default() });
        let mut replies: Vec<_> = events.iter().flat_map(|(now, event)| dialogue.feed(*now, event)).collect();
        replies.extend(dialogue.wait()?);
        replies.iter().try_for_each(|reply| output.print(&reply.answer, || show::turn(reply)))
    };
    match text {
        Some(text) => say(&text),
        None => for_each_line(say),
    }
}

/// Hands over each line of standard input that is not blank, as soon as it is typed.
fn for_each_line(mut each: impl FnMut(&str) -> Result<()>) -> Result<()> {
    let mut stdin = io::stdin().lock();
    if stdin.is_terminal() {
        note("Type one sentence a line. Ctrl-D ends the dialogue.");
    }
    for number in 1.. {
        let place = || format!("standard input: line {number}");
        let mut line = String::new();
        let length = stdin.by_ref().take(LONGEST_LINE as u64 + 1).read_line(&mut line).with_context(place)?;
        ensure!(length <= LONGEST_LINE, "{}: longer than the limit of {LONGEST_LINE} bytes", place());
        match line.trim_start_matches('\u{feff}').trim() {
            _ if length == 0 => break,
            "" => {}
            text => each(text)?,
        }
    }
    Ok(())
}
