//! The stage: bodies in, gestures out.

use ostend_core::{Event, Seconds, Stage};

use crate::forearm::Forearms;
use crate::person::Person;
use crate::{PointingConfig, PointingModel};

/// Each person's gestures have this many ids, so that feedback on one finds its way back.
const IDS_OF_A_PERSON: u64 = 1 << 32;
/// After so many people the ids start over, well short of those that callers give their own points.
const PEOPLE_COUNTED: u64 = 1 << 15;
/// Past this many, those who have gone are forgotten.
const MOST_PEOPLE: usize = 32;

/// Turns [`Event::Body`] and [`Event::Forearm`] into [`Event::Pointing`], and learns from
/// [`Event::PointingFeedback`], for each person apart.
///
/// It reports at once when a gesture begins or ends, and otherwise every `report_period` while poses arrive.
#[derive(Debug)]
pub struct PointingStage {
    config: PointingConfig,
    model: PointingModel,
    /// The one who has no id, then the others in the order in which they came.
    people: Vec<Person>,
    arrivals: u64,
    forearms: Forearms,
}

impl PointingStage {
    /// A stage that has seen no pose yet.
    pub fn new(config: PointingConfig, model: PointingModel) -> Self {
        let forearms = Forearms::new((PEOPLE_COUNTED + 1) * IDS_OF_A_PERSON, &config);
        Self { people: vec![Person::new("", 0, config.clone(), model.clone())], config, model, arrivals: 0, forearms }
    }

    fn person(&mut self, id: &str) -> Option<&mut Person> {
        if self.people.iter().all(|person| person.id != id) {
            if self.people.len() >= MOST_PEOPLE {
                let gone = self.people[1..].iter().position(|person| person.deadline().is_none())?;
                self.people.remove(1 + gone);
            }
            self.arrivals = self.arrivals % PEOPLE_COUNTED + 1;
            self.people.push(Person::new(id, self.arrivals * IDS_OF_A_PERSON, self.config.clone(), self.model.clone()));
        }
        self.people.iter_mut().find(|person| person.id == id)
    }
}

impl Stage for PointingStage {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        match event {
            Event::PointingFeedback(feedback) => {
                let first_id = feedback.gesture.id - feedback.gesture.id % IDS_OF_A_PERSON;
                self.people.iter_mut().filter(|person| person.first_id == first_id).for_each(|own| own.learn(feedback));
            }
            Event::Forearm(arm) => self.forearms.observe(now, arm, out),
            Event::Timeout => {
                self.people.iter_mut().chain([&mut self.forearms.person]).for_each(|person| person.time_out(now, out))
            }
            Event::Body(id, body) if body.stamp.is_finite() => {
                self.forearms.note_tracker(now, body);
                self.person(id).into_iter().for_each(|person| person.observe(now, body, out))
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Seconds> {
        self.people.iter().chain([&self.forearms.person]).filter_map(Person::deadline).reduce(f64::min)
    }
}
