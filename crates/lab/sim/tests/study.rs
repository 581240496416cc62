//! The course of a study, in virtual rooms and at a real table.

use ostend_cases::{Expect, Scene};
use ostend_core::{Event, Point, Referent, Stage, Status, Utterance};
use ostend_pipeline::Config;
use ostend_sim::{Plan, Study, Task, Venue};
use serde_json::json;

struct Session {
    study: Study,
    now: f64,
    /// What the detector reports every second, if there is one.
    table: Option<Scene>,
}

impl Session {
    fn new(venue: Venue, trials: usize) -> Self {
        let thing = |id, name, y: f64, size: f64| json!({"id": id, "name": name, "position": [1, y, 0.8], "size": [size, size, 0.1]});
        let things = [
            thing("a", "cup", -0.2, 0.08),
            thing("b", "bowl", 0.0, 0.15),
            thing("c", "apple", 0.2, 0.07),
            thing("d", "dining table", 0.6, 1.5),
            thing("e", "person", 2.0, 0.5),
        ];
        let table = serde_json::from_value(json!({"objects": things})).expect("a scene");
        let table = matches!(venue, Venue::Table(_)).then_some(table);
        let plan = Plan { venue, seed: 5, trials, person: "p07".into() };
        Self { study: Study::new(plan, &Config::default()).expect("the built-in models"), now: 100.0, table }
    }

    fn send(&mut self, event: &Event) {
        self.study.handle(self.now, event, &mut Vec::new());
    }

    /// The id of what is prompted then.
    fn wait(&mut self, seconds: u32) -> Option<String> {
        for _ in 0..seconds {
            self.now += 1.0;
            if let Some(seen) = self.table.as_ref().map(|table| table.observations(self.now)) {
                self.send(&Event::Objects(seen));
            }
            self.send(&Event::Timeout);
        }
        self.study.prompt().map(|target| target.id.clone())
    }

    fn say(&mut self, text: &str) {
        self.send(&Event::Speech(Utterance { stamp: self.now, text: text.into(), ..Utterance::default() }));
    }

    fn things(&mut self) -> &mut Vec<ostend_cases::SceneObject> {
        &mut self.table.as_mut().expect("a table").objects
    }
}

#[test]
fn the_first_request_after_each_prompt_is_labelled_and_other_talk_is_passed_over() {
    let (mut session, mut prompted) = (Session::new(Venue::Rooms(Task::default()), 2), Vec::new());
    for request in ["that one", "could you pass me this thing"] {
        let target = session.wait(4);
        for talk in ["um, sorry, what do I do?", "okay", "oh, I see", "pick up the"] {
            session.say(talk);
            assert_eq!(session.wait(12), target, "{talk}");
        }
        session.say(request);
        session.say("and the other one");
        prompted.push((request, target));
    }
    session.wait(4);
    assert!(session.study.is_over());
    let (passed_over, requests): (Vec<_>, Vec<_>) =
        session.study.labels().iter().partition(|label| label.expect == Expect::default());
    let requests: Vec<_> = requests.iter().map(|label| (label.text.as_str(), label.expect.referent.clone())).collect();
    assert_eq!((passed_over.len(), &requests), (8, &prompted));
    let noted = ["person", "trial", "passed_over"].map(|key| passed_over[0].note(key).unwrap());
    assert_eq!(noted, ["p07", "1", &json!({"referent": prompted[0].1}).to_string()]);
}

#[test]
fn talk_that_names_the_target_counts_as_its_request() {
    let mut session = Session::new(Venue::Table(vec!["Apple".into()]), 1);
    assert_eq!(session.wait(4).unwrap(), "c");
    session.say("she wants the apple");
    assert_eq!(session.study.labels()[0].expect.referent_position, Some(Point::new(1.0, 0.2, 0.8)));
}

#[test]
fn every_thing_on_the_table_has_a_turn_before_any_has_another() {
    let (mut session, mut prompted) = (Session::new(Venue::Table(Vec::new()), 6), Vec::new());
    let table = session.table.take();
    assert!(session.wait(5).is_none() && session.study.lacks_target());
    session.table = table;
    while let Some(id) = session.wait(4) {
        prompted.push(id);
        session.say("give me that");
    }
    assert!(session.study.is_over() && prompted.windows(2).all(|pair| pair[0] != pair[1]), "{prompted:?}");
    prompted.chunks_mut(3).for_each(<[String]>::sort);
    assert_eq!(prompted, ["a", "b", "c", "a", "b", "c"]);
}

#[test]
fn a_target_outlasts_a_new_id_and_a_hiding_arm_but_not_its_removal() {
    let mut session = Session::new(Venue::Table(Vec::new()), 3);
    let first = session.wait(4).unwrap();
    session.things().iter_mut().filter(|thing| thing.id == first).for_each(|thing| thing.id = "renamed".into());
    assert_eq!(session.wait(1).unwrap(), "renamed");
    session.things().retain(|thing| thing.id != "renamed");
    assert_eq!(session.wait(2).unwrap(), "renamed");
    // Its place would stand for the neighbour, 20 cm away.
    session.say("give me that");
    assert_eq!(session.study.labels()[0].expect, Expect { referent: Some("renamed".into()), ..Expect::default() });

    let second = session.wait(4).unwrap();
    session.things().retain(|thing| thing.id != second);
    assert_ne!(session.wait(6).unwrap(), second);
}

#[test]
fn the_answer_to_the_robots_question_is_not_the_next_request() {
    let mut session = Session::new(Venue::Table(Vec::new()), 2);
    let answered = |status| Event::Referent(Box::new(Referent { status, ..Referent::default() }));
    session.wait(4);
    session.say("give me that");
    session.send(&answered(Status::Ambiguous));
    assert_eq!(session.wait(8), None);
    session.say("the red one");
    session.send(&answered(Status::Resolved));
    assert!(session.wait(4).is_some() && session.study.labels().len() == 1);
}
