//! Says each response aloud, and tells the other nodes while it does.

use std::collections::VecDeque;

use anyhow::Result;
use ostend_core::{Event, Intent, Readings, Response};
use ostend_pipeline::Config;
use ostend_speech::Speech;
use ostend_wire::Topic;

use super::link::VoicesEnd;
use super::say_action::{Goal, SayAction};
use crate::shell::Shell;

/// More responses than this are too far behind the talk to be worth saying.
const MOST_WAITING: usize = 3;

/// The node `voice`.
pub struct VoiceNode {
    shell: Shell,
    link: VoicesEnd,
    config: Config,
    action: Option<SayAction>,
    waiting: VecDeque<Response>,
    /// With the utterance that it answers.
    saying: Option<(String, Saying)>,
    is_flag_up: bool,
    /// That of the latest utterance, which is answered in it.
    language: String,
}

enum Saying {
    Here(Speech),
    Elsewhere(Goal),
}

impl VoiceNode {
    /// It starts without a synthesiser too, and says so.
    pub fn new(ros: r2r::Node, config: Config) -> Result<Self> {
        let mut shell = Shell::new(ros, &config, &[Topic::Response, Topic::JudgedReadings], &[Topic::Speaking])?;
        let action = Some(&config.speech.say_action).filter(|name| !name.is_empty()).map(|name| SayAction::new(name));
        if action.is_none() {
            shell.set_fault(Speech::begin(&config.speech, "", &config.language, drop).err().map(cannot_speak));
        }
        let (language, waiting) = (config.language.clone(), VecDeque::new());
        let link = VoicesEnd::new(&mut shell.ros)?;
        Ok(Self { shell, link, config, action, waiting, saying: None, is_flag_up: false, language })
    }

    /// Waits a moment, and begins or ends a sentence.
    pub fn spin_once(&mut self) -> Result<()> {
        for event in self.shell.spin_once()? {
            match event {
                Event::Response(response) if !response.text.trim().is_empty() => self.waiting.push_back(response),
                Event::Readings(readings) => self.take(&readings),
                _ => {}
            }
        }
        self.waiting.drain(..self.waiting.len().saturating_sub(MOST_WAITING));
        if let Some(action) = self.action.as_mut().filter(|_| self.shell.is_surveying) {
            let fault = action.connect(&mut self.shell.ros).err();
            self.shell.set_fault(fault.map(cannot_speak));
        }
        if let Err(error) = self.go_on() {
            self.saying = None;
            self.shell.set_fault(Some(cannot_speak(error)));
        }
        self.set_flag(self.saying.is_some());
        Ok(())
    }

    /// "Stop" cuts short all but the answer to it, which may have come first.
    fn take(&mut self, Readings { utterance_id, utterance, readings, .. }: &Readings) {
        let Some(best) = readings.first() else { return };
        // The code becomes an argument of the synthesiser, so it must be no more than a code.
        let code = utterance.language.as_deref().and_then(|code| code.split(['-', '_']).next());
        let code =
            code.filter(|code| (2..=3).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_alphabetic()));
        self.language = code.unwrap_or(&self.config.language).to_lowercase();
        if best.clauses.iter().any(|clause| clause.intent == Intent::Cancel) {
            self.waiting.retain(|response| response.utterance_id == *utterance_id);
            match &mut self.saying {
                Some((answered, _)) if answered == utterance_id => {}
                Some((_, Saying::Elsewhere(goal))) => goal.cancel(),
                _ => self.saying = None,
            }
        }
    }

    fn go_on(&mut self) -> Result<()> {
        let has_ended = match &mut self.saying {
            Some((_, Saying::Here(speech))) => speech.has_ended()?,
            Some((_, Saying::Elsewhere(goal))) => goal.has_ended()?,
            None => false,
        };
        if has_ended {
            self.saying = None;
            self.shell.set_fault(None);
        }
        let may_speak = !self.link.is_turn_open() && self.saying.is_none();
        if let Some(Response { utterance_id, text, .. }) = self.waiting.pop_front_if(|_| may_speak) {
            // Each sentence raises it anew, as listeners believe it only for so long.
            self.is_flag_up = false;
            self.set_flag(true);
            let saying = match &mut self.action {
                Some(action) => Saying::Elsewhere(action.say(&mut self.shell.ros, &text, &self.language)?),
                None => {
                    Saying::Here(Speech::begin(&self.config.speech, &text, &self.language, self.link.overhearer())?)
                }
            };
            self.saying = Some((utterance_id, saying));
        }
        Ok(())
    }

    fn set_flag(&mut self, is_up: bool) {
        if std::mem::replace(&mut self.is_flag_up, is_up) != is_up {
            self.shell.publish(&Event::Speaking(is_up));
        }
    }
}

fn cannot_speak(error: anyhow::Error) -> String {
    format!("cannot speak: {error:#}")
}
