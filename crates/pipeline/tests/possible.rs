//! Only what can be done goes out, whatever the scene and the words.

mod table;

use fastrand::Rng;
use ostend_core::*;
use serde_json::json;
use table::*;

const SMALL: [&str; 8] = ["cup", "apple", "bottle", "sponge", "book", "remote", "block", "banana"];
const LIVING: [&str; 3] = ["person", "dog", "hand"];
const VERBS: [&str; 4] = ["put", "move", "place", "slide"];
const RELATIONS: [&str; 10] =
    ["on", "under", "next to", "behind", "in front of", "to the left of", "near", "touching", "above", "far from"];
const FREE_PLACES: [&str; 4] = ["on the table", "in the middle", "10 cm to the right", "in the far left corner"];
/// Boxes that share less than this, in metres, only brush.
const BRUSH: f64 = 0.015;

struct Thing {
    name: &'static str,
    center: Point,
    size: Vector,
}

impl Thing {
    fn standing(name: &'static str, [x, y, level]: [f64; 3], size: Vector) -> Self {
        Self { name, center: Point::new(x, y, level + size.z / 2.0), size }
    }

    /// How far its box reaches into one of this size at this place, along each axis.
    fn depth(&self, center: Point, size: Vector) -> Vector {
        (self.size + size) / 2.0 - (self.center - center).abs()
    }
}

fn between(random: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * random.f64()
}

/// Small things on a table of this height that nobody reports, with a hand among them and a room around.
fn strewn(random: &mut Rng, height: f64) -> Vec<Thing> {
    let mut things = vec![
        Thing::standing("chair", [1.7, 1.0, 0.0], Vector::new(0.5, 0.5, 0.9)),
        Thing::standing("person", [0.5, 1.3, 0.0], Vector::new(0.4, 0.5, 1.7)),
        Thing::standing("dog", [1.6, -1.1, 0.0], Vector::new(0.7, 0.3, 0.5)),
    ];
    for name in SMALL.into_iter().chain(["hand"]) {
        let size = Vector::from_fn(|_, _| between(random, 0.04, 0.14));
        let thing = Thing::standing(name, [between(random, 0.2, 0.8), between(random, -0.5, 0.5), height], size);
        if things.iter().all(|other| other.depth(thing.center, size).min() < -0.01) {
            things.push(thing);
        }
    }
    things
}

#[test]
fn a_place_is_borne_and_free_and_nothing_alive_is_touched() {
    let mut placed = 0;
    for seed in 0..120 {
        let random = &mut Rng::with_seed(seed);
        let height = between(random, 0.45, 1.0);
        let things = strewn(random, height);
        let object =
            |thing: &Thing| json!({"id": thing.name, "name": thing.name, "position": thing.center, "size": thing.size});
        let pose = json!({"position": [-0.4, 0.0, 1.6], "yaw": 0.0});
        let scene = json!({"objects": things.iter().map(object).collect::<Vec<_>>(), "speaker": pose, "robot": pose});
        let mut table = Table::seeing("", &scene.to_string());
        let [theme, landmark] = [(); 2].map(|()| format!("the {}", things[random.usize(..things.len())].name));
        let theme = if random.u8(..8) == 0 { "the biggest thing" } else { &theme };
        let place = match random.u8(..4) {
            0 => FREE_PLACES[random.usize(..FREE_PLACES.len())].to_owned(),
            _ => format!("{} {landmark}", RELATIONS[random.usize(..RELATIONS.len())]),
        };
        let words = format!("{} {theme} {place}", VERBS[random.usize(..VERBS.len())]);
        // A yes must not get past the check either.
        let mut commands = table.say(&words).commands;
        commands.extend(table.hear(3.0, "yes").commands);
        for command in commands {
            let context = format!("seed {seed}: {words:?} gave {:?}", command.destination);
            let Some(moved) = things.iter().find(|thing| command.targets.iter().any(|target| target.id == thing.name))
            else {
                continue;
            };
            assert!(!LIVING.contains(&moved.name) && (moved.name != "chair" || theme == "the chair"), "{context}");
            let destination = command.destination.as_ref().expect(&context);
            let end = destination.position.expect(&context);
            let others = || things.iter().filter(|other| other.name != moved.name);
            let is_handed =
                destination.relation == "near" && destination.object.as_deref().is_some_and(|id| LIVING.contains(&id));
            let is_under_chair = destination.relation == "under" && destination.object.as_deref() == Some("chair");
            let is_inside = |other: &&Thing| other.depth(end, moved.size).min() > BRUSH;
            assert!(is_under_chair || others().find(is_inside).is_none(), "{context}");
            let bottom = end.z - moved.size.z / 2.0;
            let bears = |other: &&Thing| {
                (other.center.z + other.size.z / 2.0 - bottom).abs() < BRUSH
                    && other.depth(end, moved.size).xy().min() > 0.0
            };
            let is_over_table = (0.0..1.0).contains(&end.x) && end.y.abs() < 0.7;
            let is_on_ground =
                (bottom - height).abs() < BRUSH || bottom.abs() < BRUSH && (!is_over_table || moved.name == "chair");
            assert!(others().filter(bears).all(|support| !LIVING.contains(&support.name)), "{context}");
            assert!(is_on_ground || is_handed || others().any(|other| bears(&other)), "{context}");
            placed += 1;
        }
    }
    assert!(placed > 50, "only {placed} were placed, which shows little");
}

#[test]
fn the_table_is_what_things_stand_on_and_not_the_floor() {
    let mut table = Table::seeing("", DESK);
    assert!((table.say("give me the orange").place().z - 0.76).abs() < 0.01);
    table.say("lift the cup");
    assert!((table.say("put it on the table").place().z - 0.77).abs() < 0.01);
}

#[test]
fn what_lives_is_not_touched_and_a_thing_with_such_a_name_is() {
    let mut table = Table::seeing("", DESK);
    for words in ["pick up the cat", "push the person 10 cm to my left", "put the fork on the cat"] {
        table.say(words).because(Reason::Living);
    }
    table.say("pick up the biggest thing").does(&["pick bowl"]);
    table.say("look at the cat").does(&["look cat"]);
    table.say("pass me the card reader").does(&["bring reader"]);
    table.say("give the orange to the person").does(&["bring orange near person"]);
}

#[test]
fn what_does_not_fit_gets_another_place() {
    let mut table = Table::seeing("", DESK);
    table.say("put the laptop in the cup").because(Reason::NoRoom);
    table.say("put the fork in the orange").because(Reason::NoRoom);
    table.hear(4.0, "in the bowl").does(&["place fork in bowl"]);
}

#[test]
fn things_that_lie_far_apart_are_brought_one_by_one() {
    assert_eq!(Table::new().say("bring me the two red blocks").commands[0].targets.len(), 2);
}
