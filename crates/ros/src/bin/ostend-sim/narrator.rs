//! Logs what a simulated person or robot says, hears and does.

use ostend_core::Event;
use ostend_ros::Log;

use crate::actor::Round;

#[derive(Default)]
pub struct Narrator {
    awaits_answer: bool,
}

impl Narrator {
    /// Of the robot's words it tells only the answers to its own: others may quote what a real person said.
    pub fn tell(&mut self, round: &Round, log: &Log) {
        let responses = round.heard.iter().filter(|event| matches!(event, Event::Response(_)));
        let answers = responses.filter(|_| std::mem::take(&mut self.awaits_answer)).filter_map(said);
        answers.chain(round.emitted.iter().filter_map(done)).for_each(|line| log.info(&line));
        self.awaits_answer |= round.emitted.iter().any(|event| matches!(event, Event::Speech(_)));
    }
}

fn said(heard: &Event) -> Option<String> {
    match heard {
        Event::Response(response) if !response.text.is_empty() => Some(format!("hears {:?}", response.text)),
        _ => None,
    }
}

fn done(emitted: &Event) -> Option<String> {
    match emitted {
        Event::Speech(utterance) => Some(format!("says {:?}", utterance.text)),
        Event::CommandResult(result) => {
            Some(format!("{} command {:?}", if result.done { "finished" } else { "gave up" }, result.command_id))
        }
        _ => None,
    }
}
