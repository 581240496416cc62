//! The latest poses and gestures, for a call of `Resolve` that asks for them.

use std::collections::VecDeque;
use std::sync::Arc;

use ostend_core::{Event, Seconds};

/// A long sentence, and the time that its caller takes to hear it and to think.
pub const KEPT_TIME: Seconds = 20.0;
/// The resolver looks at a head no more often.
const BODY_INTERVAL: Seconds = 0.1;
/// That time's worth of a roomful of people.
const MOST_KEPT: usize = 4000;
const MOST_IDENTITIES: usize = 256;

/// Clones share the events.
#[derive(Clone, Default)]
pub struct LiveGestures {
    identities: VecDeque<Arc<Event>>,
    recent: VecDeque<(Seconds, Arc<Event>)>,
}

impl LiveGestures {
    pub fn take(&mut self, now: Seconds, event: &Event) {
        let is_due = |person_id: &str| {
            let mut latest = self.recent.iter().rev().take_while(|(then, _)| (now - then).abs() < BODY_INTERVAL);
            !latest.any(|(_, event)| matches!(&**event, Event::Body(own, _) if own == person_id))
        };
        if matches!(event, Event::Pointing(..)) || matches!(event, Event::Body(person_id, _) if is_due(person_id)) {
            self.recent.push_back((now, Arc::new(event.clone())));
            while self.recent.len() > MOST_KEPT || (now - self.recent[0].0).abs() > KEPT_TIME {
                self.recent.pop_front();
            }
        } else if let Event::Identity(_) = event {
            self.identities.push_back(Arc::new(event.clone()));
            self.identities.drain(..self.identities.len().saturating_sub(MOST_IDENTITIES));
        }
    }

    /// With the times at which they came, none after `now`.
    pub fn events(&self, now: Seconds) -> Vec<(Seconds, Event)> {
        let recent = self.recent.iter().filter(|(then, _)| *then <= now).map(|(then, event)| (*then, event));
        recent
            .chain(self.identities.iter().map(|event| (now, event)))
            .map(|(then, event)| (then, Event::clone(event)))
            .collect()
    }
}
