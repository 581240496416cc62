//! What a person says to single a thing out. Each sentence is true of that thing alone, from where they stand.

use ostend_core::{Point, Vector};

use crate::chance::Chance;
use crate::room::{Room, Thing};

const VERBS: [&str; 8] = ["pick up", "pick up", "pick up", "pick up", "pick", "grab", "take", "please pick up"];
const DEMONSTRATIVES: [&str; 2] = ["this", "that"];
/// Nouns that fit anything.
const GENERAL: [&str; 2] = ["object", "thing"];
/// A thing lies in a direction if it is within this angle of it.
const CLEARLY: f64 = 0.6;
/// A listener might take it to lie that way up to this angle.
const ARGUABLY: f64 = 1.1;
/// Another thing that fits the words must be this many times farther from the landmark.
const MARGIN: f64 = 1.4;
/// No one relates things farther apart than this, in metres.
const FARTHEST: f64 = 5.0;
/// Nor calls them near at more than this.
const NEAR: f64 = 3.0;

/// The paper's five relations.
#[derive(Clone, Copy)]
enum Relation {
    Left,
    Right,
    Front,
    Behind,
    Near,
}

impl Relation {
    const ALL: [Self; 5] = [Self::Left, Self::Right, Self::Front, Self::Behind, Self::Near];

    fn phrases(self) -> &'static [&'static str] {
        match self {
            Self::Left => &["to the left of", "to the left of", "on the left of", "left of"],
            Self::Right => &["to the right of", "to the right of", "on the right of", "right of"],
            Self::Front => &["in front of"],
            Self::Behind => &["behind"],
            Self::Near => &["near", "near", "next to", "close to"],
        }
    }

    /// How far `thing` is from lying this way from `landmark`, as an angle.
    fn deviation(self, thing: &Thing, landmark: &Thing) -> f64 {
        let away = landmark.position.coords;
        let way = match self {
            Self::Left => Vector::z().cross(&away),
            Self::Right => away.cross(&Vector::z()),
            Self::Front => -away,
            Self::Behind => away,
            Self::Near => return 0.0,
        };
        (thing.position - landmark.position).xy().angle(&way.xy())
    }

    fn singles_out(self, thing: &Thing, name: &Name, landmark: &Thing, room: &Room) -> bool {
        let distance = |other: &Thing| (other.position - landmark.position).xy().norm();
        let farthest = if matches!(self, Self::Near) { NEAR } else { FARTHEST };
        let is_rival = |other: &Thing| {
            other.id != landmark.id
                && self.deviation(other, landmark) < ARGUABLY
                && distance(other) < MARGIN * distance(thing)
        };
        distance(thing) < farthest
            && self.deviation(thing, landmark) < CLEARLY
            && !name.others(thing, room).any(is_rival)
    }
}

/// A noun, perhaps with a colour.
struct Name {
    color: Option<&'static str>,
    noun: &'static str,
}

impl Name {
    fn new(thing: &Thing, chance: &mut Chance) -> Self {
        let nouns: Vec<_> = if chance.happens(0.3) { GENERAL.into() } else { thing.kind.nouns().collect() };
        let noun = *chance.one_of(&nouns);
        Self { color: Some(thing.kind.color.as_str()).filter(|color| *color != noun && chance.happens(0.35)), noun }
    }

    /// What else it fits.
    fn others<'a>(&'a self, thing: &'a Thing, room: &'a Room) -> impl Iterator<Item = &'a Thing> {
        room.things.iter().filter(|other| {
            other.id != thing.id
                && self.color.is_none_or(|color| other.kind.color == color)
                && (GENERAL.contains(&self.noun) || other.kind.nouns().any(|noun| noun == self.noun))
        })
    }

    fn after(&self, determiner: &str) -> String {
        [Some(determiner), self.color, Some(self.noun)].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// Words, and where the speaker looks or points meanwhile.
pub(crate) struct Line {
    pub text: String,
    pub focus: Point,
    /// The number of the word that a gesture goes with, if they point.
    pub pointing_word: Option<usize>,
}

impl Line {
    pub fn plain(text: &str, focus: Point) -> Self {
        Self { text: text.to_owned(), focus, pointing_word: None }
    }

    /// `before`, and then `pointed`, which begins as they point at `place`.
    pub fn pointing(before: &str, pointed: &str, place: Point) -> Self {
        let pointing_word = Some(before.split_whitespace().count());
        Self { text: format!("{before} {pointed}").trim().to_owned(), focus: place, pointing_word }
    }
}

pub(crate) struct Instruction {
    pub line: Line,
    pub target: String,
    pub pointed_at: Option<String>,
    /// How many relations lead to the target.
    pub hops: usize,
}

impl Instruction {
    /// Asks for one of the things that lie in the room.
    pub fn new(room: &Room, chance: &mut Chance) -> Self {
        let (hops, points) = (*chance.one_of(&[0, 0, 0, 0, 1, 1, 1, 1, 1, 2]), chance.happens(0.9));
        // Most draws say something untrue. If the room allows none of this form, pointing at the target always does.
        let mut forms = std::iter::repeat_n((hops, points), 500).chain([(0, true)]);
        forms.find_map(|(hops, points)| Self::attempt(room, hops, points, chance)).expect("the last form cannot fail")
    }

    fn attempt(room: &Room, hops: usize, points: bool, chance: &mut Chance) -> Option<Self> {
        let mut unnamed: Vec<_> = room.lying().collect();
        let target = *chance.one_of(&unnamed);
        let (mut thing, mut words) = (target, vec![chance.one_of(&VERBS).to_string()]);
        for _ in 0..hops {
            unnamed.retain(|other| other.id != thing.id);
            let (name, relation) = (Name::new(thing, chance), *chance.one_of(&Relation::ALL));
            let landmark = *chance.one_of(&unnamed);
            relation.singles_out(thing, &name, landmark, room).then_some(())?;
            words.extend([name.after("the"), chance.one_of(relation.phrases()).to_string()]);
            thing = landmark;
        }
        let (name, before) = (Name::new(thing, chance), words.join(" "));
        let line = if points {
            let demonstrative = chance.one_of(&DEMONSTRATIVES);
            let pointed = if chance.happens(0.15) { format!("{demonstrative} one") } else { name.after(demonstrative) };
            Line::pointing(&before, &pointed, thing.position)
        } else {
            name.others(thing, room).next().is_none().then_some(())?;
            Line::plain(&format!("{before} {}", name.after("the")), thing.position)
        };
        Some(Self { line, target: target.id.clone(), pointed_at: points.then(|| thing.id.clone()), hops })
    }
}
