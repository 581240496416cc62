//! Routes events between stages and honours their deadlines.

use ostend_core::{Event, Seconds, Stage};

use crate::{Config, Models};

/// Far more than a dialogue leaves pending. It ends a replay even if a stage sets deadlines for ever.
const MAX_FINAL_TIMEOUTS: usize = 10_000;

type Watch<'a> = &'a mut dyn FnMut(&Event);

/// Stages that hear each other, on the caller's clock.
pub struct Pipeline {
    stages: Vec<Box<dyn Stage + Send>>,
    /// For each stage, a deadline that it kept through a timeout that gave nothing. Another would give nothing too.
    spent: Vec<Option<Seconds>>,
    now: Seconds,
}

impl Pipeline {
    /// Fresh stages: those that `models` were loaded for, with the same `config`.
    pub fn new(config: &Config, models: &Models) -> Self {
        Self::of(models.stages(config))
    }

    /// This pipeline with a stage of the caller's, such as one that answers queries for a language model.
    pub fn with_stage(mut self, stage: impl Stage + Send + 'static) -> Self {
        self.stages.push(Box::new(stage));
        self.spent.push(None);
        self
    }

    /// Puts the stages of `fresh` in place of the one at `index`, in the order in which they were loaded.
    pub fn replace(&mut self, index: usize, fresh: Self) {
        self.stages.splice(index..=index, fresh.stages);
        self.spent.splice(index..=index, fresh.spent);
    }

    fn of(stages: Vec<Box<dyn Stage + Send>>) -> Self {
        Self { spent: vec![None; stages.len()], stages, now: Seconds::NEG_INFINITY }
    }

    /// Runs the deadlines due by `now`, then the event, and appends all that any stage emits, in order.
    /// An [`Event::Problem`] is passed on as it is.
    pub fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        self.run(now, Some(event), out, &mut |_| {});
    }

    /// The same, with or without an event. `watch` sees each one that is emitted before any stage works on it.
    pub fn run(&mut self, now: Seconds, event: Option<&Event>, out: &mut Vec<Event>, watch: Watch) {
        while let Some((stage, deadline)) = self.next_timeout().filter(|&(_, deadline)| deadline <= now) {
            self.time_out(stage, deadline, out, watch);
        }
        let Some(event) = event else { return };
        self.now = now;
        if let Event::Problem(_) = event {
            watch(event);
            return out.push(event.clone());
        }
        let first = out.len();
        for stage in &mut self.stages {
            stage.handle(now, event, out);
        }
        self.spread(first, out, watch);
    }

    /// Runs the deadlines due by `now`, each at its own time.
    pub fn advance(&mut self, now: Seconds, out: &mut Vec<Event>) {
        self.run(now, None, out, &mut |_| {});
    }

    /// Runs every pending deadline, as at the end of a recording.
    pub fn finish(&mut self, out: &mut Vec<Event>) {
        for _ in 0..MAX_FINAL_TIMEOUTS {
            let Some((stage, deadline)) = self.next_timeout() else { return };
            self.time_out(stage, deadline, out, &mut |_| {});
        }
    }

    /// When to call [`Self::advance`], should no event arrive first.
    pub fn deadline(&self) -> Option<Seconds> {
        self.next_timeout().map(|(_, deadline)| deadline)
    }

    fn next_timeout(&self) -> Option<(usize, Seconds)> {
        let pending = |index: usize| {
            let deadline = self.stages[index].deadline().filter(|deadline| deadline.is_finite())?;
            (self.spent[index] != Some(deadline)).then_some((index, deadline))
        };
        (0..self.stages.len()).filter_map(pending).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn time_out(&mut self, stage: usize, deadline: Seconds, out: &mut Vec<Event>, watch: Watch) {
        self.now = self.now.max(deadline);
        let first = out.len();
        self.spent[stage] = Some(deadline);
        self.stages[stage].handle(self.now, &Event::Timeout, out);
        if out.len() > first {
            self.spent[stage] = None;
        }
        self.spread(first, out, watch);
    }

    /// Shows every stage the events from `next` on, and those that follow from them.
    fn spread(&mut self, mut next: usize, out: &mut Vec<Event>, watch: Watch) {
        let mut emitted = Vec::new();
        while let Some(event) = out.get(next) {
            watch(event);
            for stage in &mut self.stages {
                stage.handle(self.now, event, &mut emitted);
            }
            out.append(&mut emitted);
            next += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use ostend_core::{DialogueAct, Response, Utterance};

    use super::*;

    /// Answers speech a second later, with the time at which it does.
    struct Slow(Option<Seconds>);

    impl Stage for Slow {
        fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
            match event {
                Event::Speech(_) => self.0 = Some(now + 1.0),
                Event::Timeout => {
                    self.0 = None;
                    out.push(Event::DialogueAct(DialogueAct { stamp: now, ..Default::default() }));
                }
                _ => {}
            }
        }

        fn deadline(&self) -> Option<Seconds> {
            self.0
        }
    }

    /// Responds at once, and never lets go of its deadline.
    struct Stuck;

    impl Stage for Stuck {
        fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
            if let Event::DialogueAct(_) = event {
                out.push(Event::Response(Response { stamp: now, ..Default::default() }));
            }
        }

        fn deadline(&self) -> Option<Seconds> {
            Some(0.0)
        }
    }

    fn answer(stamp: Seconds) -> [Event; 2] {
        let act = Event::DialogueAct(DialogueAct { stamp, ..Default::default() });
        [act, Event::Response(Response { stamp, ..Default::default() })]
    }

    #[test]
    fn deadlines_run_at_their_own_time_before_later_events_and_at_the_end() {
        let mut pipeline = Pipeline::of(vec![Box::new(Stuck), Box::new(Slow(None))]);
        let (speech, mut out) = (Event::Speech(Utterance::default()), Vec::new());
        pipeline.handle(10.0, &speech, &mut out);
        pipeline.advance(10.9, &mut out);
        assert_eq!((out.len(), pipeline.deadline()), (0, Some(11.0)));
        pipeline.handle(20.0, &speech, &mut out);
        assert_eq!(out, answer(11.0));
        pipeline.finish(&mut out);
        assert_eq!((out, pipeline.deadline()), ([answer(11.0), answer(21.0)].concat(), None));
    }

    #[test]
    fn an_event_is_watched_before_the_next_stage_works_on_it() {
        struct Telling(std::sync::mpsc::Sender<&'static str>);
        impl Stage for Telling {
            fn handle(&mut self, _: Seconds, event: &Event, _: &mut Vec<Event>) {
                if let Event::DialogueAct(_) = event {
                    self.0.send("worked on").unwrap();
                }
            }
        }
        let ((sender, order), mut out) = (std::sync::mpsc::channel(), Vec::new());
        let mut pipeline = Pipeline::of(vec![Box::new(Telling(sender.clone())), Box::new(Slow(Some(1.0)))]);
        pipeline.run(2.0, None, &mut out, &mut |_| sender.send("watched").unwrap());
        assert_eq!(order.try_iter().collect::<Vec<_>>(), ["watched", "worked on"]);
    }

    #[test]
    fn a_problem_is_passed_on() {
        let (problem, mut out) = (Event::Problem("junk".into()), Vec::new());
        Pipeline::of(vec![Box::new(Stuck)]).handle(1.0, &problem, &mut out);
        assert_eq!(out, [problem]);
    }
}
