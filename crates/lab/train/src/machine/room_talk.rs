//! A simulated person who singles out one of several like things in a room. They know which way each thing faces and
//! which wall it is at, which the machine must work out.

use fastrand::Rng;
use ostend_cases::Case;
use serde_json::json;

use super::rooms::{Flat, Piece, Room, left_of};
use super::scenes::pick;

/// The thing meant is this much ahead of the next, in metres or radians.
const MARGIN: f64 = 0.22;
/// The cost of a thing that a description is not about at all.
const NEVER: f64 = 100.0;
const KINDS: u8 = 14;

/// Words with `{}` for the noun, and how far each piece is from what they say.
type Description<'a> = (String, Box<dyn Fn(&Piece) -> f64 + 'a>);

/// Seeded cases of one turn. In the share `misspoken` of them another of the like things is meant.
pub fn described_rooms(count: usize, seed: u64, misspoken: f64) -> Vec<Case> {
    let mut rng = Rng::with_seed(seed);
    let mut cases = Vec::new();
    while cases.len() < count {
        let (room, kind) = (Room::random(&mut rng), rng.u8(..KINDS));
        let Some((text, order)) = (0..30).find_map(|_| say(&room, kind, &mut rng)) else { continue };
        let meant = if rng.f64() < misspoken { order[rng.usize(1..order.len())] } else { order[0] };
        let turn = json!({"text": text, "expect": {"referent": format!("o{meant}")}});
        let case = json!({"id": format!("room-{}", cases.len()), "scene": room.scanned(&mut rng), "turns": [turn]});
        cases.push(serde_json::from_value(case).expect("a simulated case has a case's form"));
    }
    cases
}

/// A description, and the like things from the one that it fits to the one that it fits least.
fn say(room: &Room, kind: u8, rng: &mut Rng) -> Option<(String, Vec<usize>)> {
    let example = rng.choice(&room.pieces)?;
    let count = |name: &str| room.pieces.iter().filter(|piece| piece.name == name).count();
    let landmarks: Vec<&Piece> = room.pieces.iter().filter(|piece| count(piece.name) == 1).collect();
    let landmark = *rng.choice(&landmarks).filter(|_| (2..8).contains(&count(example.name)))?;
    let (words, cost) = match kind {
        0..=3 => from_a_view(room, example, landmark, rng)?,
        4 | 5 => in_its_set(room, example, rng)?,
        6 | 7 => by_walls(room, landmark, rng)?,
        8 => by_facing(landmark, rng),
        9 | 10 => by_distance(landmark, rng),
        11 => beside(landmark, rng),
        _ => by_height(room, example, rng),
    };
    let mut like: Vec<usize> =
        (0..room.pieces.len()).filter(|&index| room.pieces[index].name == example.name).collect();
    like.sort_by(|&a, &b| cost(&room.pieces[a]).total_cmp(&cost(&room.pieces[b])));
    let [best, next] = [like[0], like[1]].map(|index| cost(&room.pieces[index]));
    (best < NEVER && next - best > MARGIN).then(|| (words.replace("{}", example.name), like))
}

fn only_if(holds: bool, cost: f64) -> f64 {
    if holds { cost } else { NEVER }
}

fn side(rng: &mut Rng) -> (&'static str, f64) {
    pick(rng, &[("left", 1.0), ("right", -1.0)])
}

fn from_a_view<'a>(room: &'a Room, example: &Piece, landmark: &'a Piece, rng: &mut Rng) -> Option<Description<'a>> {
    let (name, out) = (landmark.name, landmark.wall?);
    let (stance, forward) = match (name, rng.u8(..3)) {
        ("door", 0) => ("as you enter the room".to_owned(), out),
        ("bed", 0) => ("if you were lying in the bed".to_owned(), out),
        ("bed", 1) => ("standing at the foot of the bed".to_owned(), -out),
        ("couch", 0) => ("if you sit on the couch".to_owned(), out),
        ("desk", 0) => ("when sitting at the desk".to_owned(), -out),
        (_, 0) => (format!("with your back to the {name}"), out),
        _ => (format!("{} the {name}", pick(rng, &["facing", "when you look at", "if you face"])), -out),
    };
    let is_near = move |piece: &Piece| forward == out && landmark.set != piece.set || piece.gap(landmark) < 1.2;
    let in_view: Vec<&Piece> =
        room.pieces.iter().filter(|piece| piece.name == example.name && is_near(piece)).collect();
    let is_own = |piece: &Piece| piece.set == landmark.set;
    // From a bed, "the nightstand on your left" is the bed's own.
    let has_own = room.pieces.iter().any(|piece| piece.name == example.name && is_own(piece));
    if in_view.len() < 2 || has_own && !in_view.iter().all(|piece| is_own(piece)) {
        return None;
    }
    let (word, sign) = side(rng);
    let (row, depth) = pick(rng, &[("", 0.0), ("", 0.0), ("", 0.0), ("back ", 1.0), ("front ", -1.0)]);
    let way = left_of(&forward) * sign + forward * depth;
    let wording = match (row, in_view.len()) {
        ("", 2) => pick(rng, &["the {} on the SIDE", "it is the SIDE {}", "choose the {} on your SIDE"]),
        ("", _) => pick(rng, &["the SIDEmost {}", "the {} on the far SIDE", "the {} on the SIDE"]),
        (_, 4) if forward != out => pick(rng, &["the ROWSIDE {}", "the {} in the ROWon the SIDE"]),
        _ => return None,
    };
    let words = format!("{stance}, {}", wording.replace("SIDE", word).replace("ROW", row));
    Some((words, Box::new(move |piece| only_if(is_near(piece), -piece.place().dot(&way)))))
}

/// One of a row, or of a pair on one piece of furniture, as seen from before it.
fn in_its_set<'a>(room: &'a Room, example: &'a Piece, rng: &mut Rng) -> Option<Description<'a>> {
    let like = || room.pieces.iter().filter(|piece| piece.name == example.name);
    let (word, sign) = side(rng);
    let way = left_of(&-example.wall?) * sign;
    let mut places: Vec<f64> =
        like().filter(|piece| piece.set == example.set).map(|piece| -piece.place().dot(&way)).collect();
    places.sort_by(f64::total_cmp);
    let count = *["two", "three", "four", "five"].get(places.len().checked_sub(2)?)?;
    let is_all = like().count() == places.len();
    let is_apart = like().all(|piece| {
        piece.set == example.set
            || like().filter(|other| other.set == piece.set).count() == 1 && piece.gap(example) > 1.5
    });
    let plural =
        if example.name == "bookshelf" { "bookshelves".to_owned() } else { example.name.replace("box", "boxe") + "s" };
    let (words, place) = match (rng.u8(..4), places.len()) {
        (0, 2) if is_all => (format!("the {word} {{}}"), 0),
        (0, 3) if is_apart => (format!("the middle one of the three {plural}"), 1),
        (1, 3..) if is_apart => (format!("in the row of {count} {plural}, the second from the {word}"), 1),
        (2, 4..) if is_all => (format!("the third {{}} from the {word}"), 2),
        (3, _) if is_apart => (format!("facing the {count} {plural}, the one on the {word}"), 0),
        _ => return None,
    };
    let meant = places[place];
    Some((words, Box::new(move |piece| only_if(piece.set == example.set, (-piece.place().dot(&way) - meant).abs()))))
}

fn by_walls<'a>(room: &'a Room, landmark: &'a Piece, rng: &mut Rng) -> Option<Description<'a>> {
    let (name, wall) = (landmark.name, landmark.wall?);
    let to_corner = |piece: &Piece| (room.half - piece.place().abs() - piece.size.xy() / 2.0).norm();
    Some(match rng.u8(..5) {
        0 => (
            format!("the {{}} on the same wall as the {name}"),
            Box::new(move |piece| only_if(piece.wall == Some(wall), 0.0)),
        ),
        1 => (
            format!("the {{}} on the wall opposite the {name}"),
            Box::new(move |piece| only_if(piece.wall == Some(-wall), 0.0)),
        ),
        2 => {
            let aside = move |piece: &Piece| (piece.place() - landmark.place()).perp(&wall).abs();
            let cost =
                move |piece: &Piece| only_if(piece.wall == Some(-wall) && aside(piece) < 1.3, aside(piece) / 3.0);
            (format!("the {{}} across from the {name}"), Box::new(cost))
        }
        3 => (
            "the {} in the corner".to_owned(),
            Box::new(move |piece| only_if(to_corner(piece) < 0.6, to_corner(piece) / 2.0)),
        ),
        _ => {
            let cost = |piece: &Piece| only_if(piece.wall.is_none(), piece.place().norm() / 3.0);
            ("the {} in the middle of the room".to_owned(), Box::new(cost))
        }
    })
}

fn by_facing<'a>(landmark: &'a Piece, rng: &mut Rng) -> Description<'a> {
    let (words, sign) = pick(rng, &[("facing", 1.0), ("facing", 1.0), ("facing away from", -1.0)]);
    let angle = move |piece: &Piece| (piece.front * sign).angle(&(landmark.place() - piece.place()));
    let cost = move |piece: &Piece| only_if(piece.name == "chair" && angle(piece) < 0.5, angle(piece) / 2.0);
    (format!("the {{}} {words} the {}", landmark.name), Box::new(cost))
}

fn by_distance<'a>(landmark: &'a Piece, rng: &mut Rng) -> Description<'a> {
    let words = pick(rng, &["closest to", "farthest from", "next to", "by", "not next to"]);
    let cost = move |piece: &Piece| {
        let (gap, distance) = (piece.gap(landmark), (piece.center - landmark.center).norm());
        match words {
            "closest to" => (gap + distance) / 2.0,
            "farthest from" => -(gap + distance) / 2.0,
            "not next to" => only_if(gap > 0.5, 0.0),
            _ => only_if(gap < 0.8 && (piece.set != landmark.set || piece.center.z < 0.5), gap / 2.0),
        }
    };
    (format!("the {{}} {words} the {}", landmark.name), Box::new(cost))
}

fn beside<'a>(landmark: &'a Piece, rng: &mut Rng) -> Description<'a> {
    let (word, sign) = side(rng);
    let (words, way): (String, Flat) = match rng.bool() {
        true => (format!("to the {word} of"), left_of(&-landmark.front) * sign),
        false => ("in front of".to_owned(), landmark.front),
    };
    let cost = move |piece: &Piece| {
        let is_that_way =
            (piece.place() - landmark.place()).angle(&way) < 0.8 && piece.gaps(landmark).xy().max() > -0.2;
        only_if(landmark.wall.is_some() && is_that_way && piece.gap(landmark) < 1.0, piece.gap(landmark) / 2.0)
    };
    (format!("the {{}} {words} the {}", landmark.name), Box::new(cost))
}

/// By what it is over, under or a part of.
fn by_height<'a>(room: &'a Room, example: &Piece, rng: &mut Rng) -> Description<'a> {
    let other = rng.choice(room.pieces.iter().filter(|other| other.gaps(example).xy().max() < 0.1).collect::<Vec<_>>());
    let name = other.filter(|other| other.name != example.name).map_or("", |other| other.name);
    let stacked = move |piece: &Piece, sign: f64| {
        let is_over =
            |other: &Piece| other.gaps(piece).xy().max() < 0.1 && sign * (piece.center.z - other.center.z) > 0.2;
        room.pieces.iter().any(|other| other.name == name && is_over(other))
    };
    let set = |piece: &Piece| &room.pieces[piece.set];
    let along_bed = move |piece: &Piece| (piece.place() - set(piece).place()).dot(&set(piece).front);
    match (name, example.name, rng.bool()) {
        ("bed", "pillow", _) => (
            "the {} at the foot of the bed".into(),
            Box::new(move |piece| only_if(set(piece).name == "bed" && along_bed(piece) > 0.5, 0.0)),
        ),
        ("table", "chair", _) => {
            let cost = move |piece: &Piece| {
                only_if(set(piece).name == "table" && piece.front.dot(&set(piece).front).abs() < 0.5, 0.0)
            };
            (format!("the {{}} at the {} of the table", pick(rng, &["head", "end"])), Box::new(cost))
        }
        ("bookshelf", "box", is_top) => {
            let cost =
                move |piece: &Piece| only_if(set(piece).name == "bookshelf" && (piece.center.z > 1.0) == is_top, 0.0);
            (format!("the {{}} on the {} shelf", if is_top { "top" } else { "bottom" }), Box::new(cost))
        }
        ("lamp" | "monitor", _, has) => {
            let words = format!("the {{}} {} a {name} on it", if has { "with" } else { "without" });
            (words, Box::new(move |piece| only_if(stacked(piece, -1.0) == has, 0.0)))
        }
        (_, "picture" | "window" | "clock", _) => {
            (format!("the {{}} above the {name}"), Box::new(move |piece| only_if(stacked(piece, 1.0), 0.0)))
        }
        _ => (format!("the {{}} under the {name}"), Box::new(move |piece| only_if(stacked(piece, -1.0), 0.0))),
    }
}
