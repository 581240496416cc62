//! Gathers what the stages give out into answers.

use std::collections::VecDeque;

use ostend_cases::{Answer, TimedEvent};
use ostend_core::{Event, Referent, Seconds};

use crate::{Error, Pipeline};

/// Warnings that nobody takes must not fill the memory.
const MOST_WARNINGS: usize = 100;

/// One run of some stages. Each call that passes time returns the answers that are complete by then.
pub struct Dialogue {
    pipeline: Pipeline,
    emitted: Vec<TimedEvent>,
    /// Those whose utterance has had no response yet.
    referents: Vec<Referent>,
    warnings: VecDeque<String>,
    remarks: VecDeque<String>,
    now: Seconds,
    heard: usize,
    answered: usize,
}

impl Dialogue {
    /// Nothing has been seen or said yet.
    pub fn new(pipeline: Pipeline) -> Self {
        let (emitted, referents, warnings, remarks) = Default::default();
        Self { pipeline, emitted, referents, warnings, remarks, now: Seconds::NEG_INFINITY, heard: 0, answered: 0 }
    }

    /// The latest time that it was given.
    pub fn now(&self) -> Seconds {
        self.now
    }

    /// When to call [`Self::advance`], should no input come first.
    pub fn deadline(&self) -> Option<Seconds> {
        self.pipeline.deadline()
    }

    /// Takes an input, unchecked and at just this time.
    pub fn handle(&mut self, now: Seconds, event: &Event) -> Vec<Answer> {
        self.emitted.clear();
        self.run(now, event)
    }

    /// Lets time pass.
    pub fn advance(&mut self, time: Seconds) -> Vec<Answer> {
        self.now = self.now.max(time);
        self.emitted.clear();
        let mut events = Vec::new();
        self.pipeline.advance(time, &mut events);
        self.gather(time, events)
    }

    /// Lets time pass until every utterance is answered, and no longer, so that a question stays open.
    pub fn wait(&mut self) -> Result<Vec<Answer>, Error> {
        self.emitted.clear();
        let mut answers = Vec::new();
        while self.answered < self.heard {
            answers.extend(self.run(self.deadline().ok_or(Error::Unanswered)?, &Event::Timeout));
        }
        Ok(answers)
    }

    /// All that the stages gave out in the latest call.
    pub fn take_emitted(&mut self) -> Vec<TimedEvent> {
        std::mem::take(&mut self.emitted)
    }

    /// Input that the stages could not use, and why.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings).into()
    }

    /// What the robot has had to say unasked.
    pub fn take_remarks(&mut self) -> Vec<String> {
        std::mem::take(&mut self.remarks).into()
    }

    fn run(&mut self, now: Seconds, event: &Event) -> Vec<Answer> {
        self.now = now;
        let mut events = Vec::new();
        self.pipeline.handle(now, event, &mut events);
        // A response is due as soon as its referent is out.
        self.pipeline.advance(now, &mut events);
        self.gather(now, events)
    }

    fn gather(&mut self, now: Seconds, events: Vec<Event>) -> Vec<Answer> {
        let mut answers = Vec::new();
        for event in &events {
            match event {
                Event::Problem(problem) => self.warnings.push_back(problem.clone()),
                Event::Readings(_) => self.heard += 1,
                Event::Referent(referent) => self.referents.push(Referent::clone(referent)),
                Event::Response(response) if response.utterance_id.is_empty() => {
                    self.remarks.push_back(response.text.clone())
                }
                Event::Response(response) => {
                    let referents = self.referents.extract_if(.., |each| each.utterance_id == response.utterance_id);
                    answers.push(Answer::new("", self.answered, &referents.collect::<Vec<_>>(), response));
                    self.answered += 1;
                }
                _ => {}
            }
        }
        for untaken in [&mut self.warnings, &mut self.remarks] {
            untaken.drain(..untaken.len().saturating_sub(MOST_WARNINGS));
        }
        self.emitted.extend(events.into_iter().map(|event| (now, event)));
        answers
    }
}
