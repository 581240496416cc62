//! A turn as the resolver gets it, with its answer.

use std::sync::Arc;

use ostend_cases::{Case, Expect};
use ostend_core::{Clause, Event, Intent, Reading, SceneGraph};
use ostend_grounding::Grounder;
use ostend_grounding::training::{Record, noun_of};
use ostend_pipeline::{Config, Models, Pipeline};
use ostend_resolver::training::{Listener, Request};

pub(super) struct Example {
    pub request: Request,
    pub scene: Arc<SceneGraph>,
    /// The objects of the turns before, each with its action.
    history: Vec<(String, String)>,
    /// The first command that names an object.
    pub clause: usize,
    /// The index of the object meant; `None` where the words fit none.
    pub target: Option<usize>,
    /// The index of the destination's object, if that is labelled.
    pub landmark: Option<usize>,
    pub is_simulated_room: bool,
}

impl Example {
    /// The case's turns, for as long as each is a command about an object and the one before was labelled with its own.
    pub fn all_of(case: &Case, config: &Config, models: &Models) -> Vec<Self> {
        let (mut pipeline, mut listener) = (Pipeline::new(config, models), Listener::new(config.resolver.clone()));
        let (mut examples, mut history, mut emitted) = (Vec::new(), Vec::new(), Vec::new());
        let mut turns = case.turns.iter();
        for (now, event) in case.events() {
            listener.take(now, &event);
            pipeline.handle(now, &event, &mut emitted);
            emitted.drain(..).for_each(|event| listener.take(now, &event));
            let Event::Speech(_) = event else { continue };
            let heard = turns.next().zip(listener.next_request(f64::MAX, !history.is_empty()));
            let Some((turn, request)) = heard else { break };
            let Some(example) = Self::of(request, &listener.scene, &history, &turn.expect) else { break };
            let action = example.reading().clauses[example.clause].action.clone();
            examples.push(example);
            let Some(id) = &turn.expect.referent else { break };
            history.push((id.clone(), action));
        }
        examples
    }

    fn of(request: Request, scene: &Arc<SceneGraph>, history: &[(String, String)], expect: &Expect) -> Option<Self> {
        let reading = request.readings.readings.first()?;
        let is_command = |clause: &Clause| clause.intent == Intent::Command && clause.theme.is_some();
        let clause = reading.clauses.iter().position(is_command)?;
        // In "open the drawer and take the fork" the label may be of either.
        let themes = reading.clauses.iter().filter(|clause| is_command(clause)).filter_map(|clause| clause.theme);
        let nouns: Vec<&str> = themes.filter_map(|theme| noun_of(&reading.phrases[theme])).collect();
        if nouns.iter().any(|noun| *noun != nouns[0]) {
            return None;
        }
        let index_of = |id: &String| scene.objects.iter().position(|object| object.id == *id);
        let target = match &expect.referent {
            Some(id) => Some(index_of(id)?),
            None => None,
        };
        let landmark = expect.destination_object.as_ref().and_then(index_of);
        Some(Self {
            request,
            scene: Arc::clone(scene),
            history: history.to_vec(),
            clause,
            target,
            landmark,
            is_simulated_room: false,
        })
    }

    /// The likeliest.
    pub fn reading(&self) -> &Reading {
        &self.request.readings.readings[0]
    }

    /// What `read` makes of the machine's run over it.
    pub fn run<R>(&self, grounder: &Grounder, attends: bool, read: impl FnOnce(Record) -> R) -> Option<R> {
        let mut situation = self.request.situation(&self.scene);
        situation.history = &self.history;
        grounder.record(&self.request.readings.readings, self.clause, situation, attends, read)
    }
}
