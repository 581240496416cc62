//! A simulated person who singles things out by crisp rules of their own, which share no code with the machine.

use fastrand::Rng;
use ostend_cases::Case;
use ostend_core::{Point, Vector};
use serde_json::json;

use super::scenes::{Scene, Thing, pick};

/// The share of descriptions that fit nothing, from which the machine learns what a poor fit is.
const MISFITS: f64 = 0.15;
/// People use a relation for things within this angle of it, and never past the second.
const CONE: [f64; 2] = [0.55, 1.25];
/// The runner-up must cost this much more than the thing meant.
const MARGIN: f64 = 1.35;

/// How a description stands to one thing.
#[derive(Clone, Copy)]
enum Holds {
    /// At this cost; of several, the cheapest is meant.
    Yes(f64),
    Arguably,
    No,
}

/// Words with `{}` for the noun, and what they say of each thing.
type Description<'a> = (String, Box<dyn Fn(usize) -> Holds + 'a>);

/// Seeded cases of one turn. Where the description fits nothing, no referent is expected.
pub fn simulated_cases(count: usize, seed: u64) -> Vec<Case> {
    let mut rng = Rng::with_seed(seed);
    let mut cases = Vec::new();
    while cases.len() < count {
        let (scene, misfits) = (Scene::random(&mut rng), rng.f64() < MISFITS);
        let kind = rng.u8(..13);
        let Some((text, target)) = (0..40).find_map(|_| Speaker { scene: &scene }.say(kind, misfits, &mut rng)) else {
            continue;
        };
        let turn = json!({"text": text, "expect": {"referent": target.map(|index| format!("o{index}"))}});
        let case = json!({"id": format!("simulated-{}", cases.len()), "scene": scene.to_json(), "turns": [turn]});
        cases.push(serde_json::from_value(case).expect("a simulated case has a case's form"));
    }
    cases
}

#[derive(Clone, Copy)]
struct Speaker<'a> {
    scene: &'a Scene,
}

fn graded(value: f64, [yes, no]: [f64; 2], cost: f64) -> Holds {
    if value <= yes {
        Holds::Yes(cost)
    } else if value < no {
        Holds::Arguably
    } else {
        Holds::No
    }
}

fn crisp(holds: bool) -> Holds {
    if holds { Holds::Yes(1.0) } else { Holds::No }
}

fn noun(thing: &Thing) -> String {
    thing.color.map_or(thing.name.to_owned(), |color| format!("{color} {}", thing.name))
}

impl<'a> Speaker<'a> {
    fn say(self, kind: u8, misfits: bool, rng: &mut Rng) -> Option<(String, Option<usize>)> {
        let things = &self.scene.things;
        let example = rng.choice(things)?;
        let called = if rng.bool() && self.scene.cell.is_none() { example.name.to_owned() } else { noun(example) };
        let is_free = |index: usize| self.scene.cell.is_none() || things.iter().all(|other| other.over != Some(index));
        let rivals: Vec<usize> = (0..things.len())
            .filter(|&index| (noun(&things[index]) == called || things[index].name == called) && is_free(index))
            .collect();
        let others: Vec<usize> = (0..things.len()).filter(|&index| !noun(&things[index]).ends_with(&called)).collect();
        let unique = |index: &usize| things.iter().filter(|other| noun(other) == noun(&things[*index])).count() == 1;
        let landmarks: Vec<usize> = others.into_iter().filter(unique).collect();
        let (words, holds) = match kind {
            0..=2 => self.direction(*rng.choice(&landmarks)?, rng),
            3 | 4 => self.proximity(*rng.choice(&landmarks)?, rng),
            5 => self.between(*rng.choice(&landmarks)?, *rng.choice(&landmarks)?)?,
            6 => self.upright(rng.usize(..things.len()), rng)?,
            7 | 8 => self.region(rng)?,
            9 => self.stacked(rng)?,
            10 => self.in_row(&rivals, rng)?,
            _ => self.order(&rivals, rng)?,
        };
        let verdicts: Vec<(usize, Holds)> = rivals.iter().map(|&index| (index, holds(index))).collect();
        let mut fitting: Vec<(usize, f64)> = verdicts
            .iter()
            .filter_map(|&(index, holds)| if let Holds::Yes(cost) = holds { Some((index, cost)) } else { None })
            .collect();
        fitting.sort_by(|a, b| a.1.total_cmp(&b.1));
        let is_arguable = verdicts.iter().any(|(_, holds)| matches!(holds, Holds::Arguably));
        let target = match fitting[..] {
            [] if misfits && !is_arguable && !rivals.is_empty() => None,
            [(best, _)] if !misfits && rivals.len() > 1 => Some(best),
            [(best, cost), (_, next), ..] if !misfits && next > MARGIN * cost => Some(best),
            _ => return None,
        };
        let verb =
            if self.scene.speaker.is_some() { pick(rng, &["pick up", "lift"]) } else { pick(rng, &["find", "select"]) };
        Some((format!("{verb} {}", words.replace("{}", &called)), target))
    }

    /// The usual distance between things in this scene.
    fn scale(self) -> f64 {
        self.scene.cell.or(self.scene.pitch.map(|pitch| 1.3 * pitch)).unwrap_or(
            match (self.scene.table, self.scene.speaker) {
                (Some(_), _) => 0.15,
                (None, Some(_)) => 0.6,
                (None, None) => 0.5,
            },
        )
    }

    fn direction(self, landmark: usize, rng: &mut Rng) -> Description<'a> {
        let (things, anchor) = (&self.scene.things, &self.scene.things[landmark]);
        let ahead =
            if self.scene.speaker.is_some() { Vector::x() } else { anchor.center.coords.xy().normalize().push(0.0) };
        let left = Vector::z().cross(&ahead);
        let (words, way) = pick(
            rng,
            &[("to the left of", left), ("to the right of", -left), ("behind", ahead), ("in front of", -ahead)],
        );
        let holds = move |index: usize| {
            let offset = (things[index].center - anchor.center).xy().push(0.0);
            let (gap, is_level) = (
                things[index].gap(anchor),
                (things[index].center.z - anchor.center.z).abs() < anchor.size.z.max(things[index].size.z) * 0.9,
            );
            match graded(offset.angle(&way), CONE, (gap + 0.3 * self.scale()).sqrt()) {
                _ if offset.norm() < 1e-6 => Holds::No,
                Holds::Yes(_) if gap > 3.0 * self.scale() || !is_level => Holds::Arguably,
                holds => holds,
            }
        };
        (format!("the {{}} {words} the {}", noun(anchor)), Box::new(holds))
    }

    fn proximity(self, landmark: usize, rng: &mut Rng) -> Description<'a> {
        let (things, anchor, scale) = (&self.scene.things, &self.scene.things[landmark], self.scale());
        let words = pick(rng, &["near", "next to", "closest to", "farthest from", "touching"]);
        let holds = move |index: usize| {
            let (gap, distance) = (things[index].gap(anchor), (things[index].center - anchor.center).norm());
            match words {
                "near" => graded(gap / scale, [1.5, 5.0], gap + 0.3 * scale),
                "next to"
                    if (things[index].center.z - anchor.center.z).abs()
                        > anchor.size.z.max(things[index].size.z) * 0.9 =>
                {
                    Holds::Arguably
                }
                "next to" => graded(gap / scale, [0.7, 3.0], gap + 0.2 * scale),
                "touching" => graded(gap / anchor.size.x.min(things[index].size.x), [0.2, 0.9], 1.0),
                "closest to" => Holds::Yes(distance.powf(1.5)),
                _ => Holds::Yes(distance.powi(-2)),
            }
        };
        (format!("the {{}} {words} the {}", noun(anchor)), Box::new(holds))
    }

    fn between(self, first: usize, second: usize) -> Option<Description<'a>> {
        let things = &self.scene.things;
        let (a, b) = (&things[first], &things[second]);
        let bend = move |at: Point| std::f64::consts::PI - (a.center - at).angle(&(b.center - at));
        let holds = move |index: usize| graded(bend(things[index].center), [0.6, 1.9], 1.0);
        let words = format!("the {{}} between the {} and the {}", noun(a), noun(b));
        (first != second && a.gap(b) < 5.0 * self.scale()).then(|| (words, Box::new(holds) as _))
    }

    fn upright(self, landmark: usize, rng: &mut Rng) -> Option<Description<'a>> {
        let (things, name) = (&self.scene.things, noun(&self.scene.things[landmark]));
        let said = name.clone();
        let is_named = move |index: usize| noun(&things[index]) == name;
        let words = pick(rng, &["on", "on", "above", "under", "with"]);
        let holds = move |index: usize| {
            let is_over = things[index].over.is_some_and(&is_named);
            let uppers = || (0..things.len()).filter(|&upper| things[upper].over == Some(index) && is_named(upper));
            let is_in_column = (0..things.len()).any(|other| {
                other != index
                    && is_named(other)
                    && things[other].gap(&things[index]) < 1e-6
                    && things[other].center.z != things[index].center.z
            });
            let holds = match words {
                "on" => is_over && !things[index].hangs,
                "above" => is_over,
                "under" => uppers().next().is_some(),
                _ => uppers().any(|upper| !things[upper].hangs),
            };
            if !holds && is_in_column && words != "on" { Holds::Arguably } else { crisp(holds) }
        };
        let words = if words == "with" {
            format!("the {{}} with a {said} on it")
        } else {
            format!("the {{}} {words} the {said}")
        };
        things.iter().any(|thing| thing.over.is_some()).then(|| (words, Box::new(holds) as _))
    }

    fn region(self, rng: &mut Rng) -> Option<Description<'a>> {
        let (things, [depth, width]) = (&self.scene.things, self.scene.table?);
        let (far, far_word) = pick(rng, &[(1.0, "far"), (1.0, "back"), (-1.0, "front"), (-1.0, "near")]);
        let (left, left_word) = pick(rng, &[(1.0, "left"), (-1.0, "right")]);
        let kind = rng.u8(..6);
        let holds = move |index: usize| {
            let (x, y) = (2.0 * things[index].center.x / depth, 2.0 * things[index].center.y / width);
            let (distance, limits) = match kind {
                0 | 1 => ((1.0 - far * x).hypot(1.0 - left * y), [0.55, 1.3]),
                2 => ((1.0 - x.abs()).hypot(1.0 - y.abs()), [0.35, 0.9]),
                3 => (1.0 - left * y, [0.3, 0.9]),
                4 => (x.hypot(y), [0.4, 1.0]),
                _ => return graded(1.0 - left * y, [0.8, 1.3], (1.2 - left * y).sqrt()),
            };
            graded(distance, limits, distance + 0.1)
        };
        let words = match kind {
            0 | 1 => format!("in the {far_word} {left_word} corner"),
            2 => "in the corner".to_owned(),
            3 => format!("at the {left_word} edge"),
            4 => "in the middle".to_owned(),
            _ => format!("on the {left_word}"),
        };
        Some((format!("the {{}} {words}"), Box::new(holds)))
    }

    /// "The single crate", or the one on a stack named by its colours.
    fn stacked(self, rng: &mut Rng) -> Option<Description<'a>> {
        let things = self.scene.cell.map(|_| &self.scene.things)?;
        let colors_under = move |index: usize| {
            let below = std::iter::successors(things[index].over, |&below| things[below].over);
            let mut colors: Vec<&str> = below.filter_map(|below| things[below].color).collect();
            let height = colors.len();
            colors.dedup();
            (colors, height)
        };
        let (mut colors, height) = colors_under(rng.usize(..things.len()));
        if height < 2 {
            return Some(("the single {}".to_owned(), Box::new(move |index| crisp(things[index].over.is_none()))));
        }
        let wanted = colors.clone();
        if rng.bool() {
            colors.reverse();
        }
        let holds = move |index: usize| match colors_under(index) {
            (colors, 2..) if colors == wanted || colors.iter().rev().eq(&wanted) => Holds::Yes(1.0),
            (colors, _) if colors.first().is_some_and(|top| wanted.contains(top)) => Holds::Arguably,
            _ => Holds::No,
        };
        Some((format!("the {{}} on the {} stack", colors.join(" and ")), Box::new(holds)))
    }

    /// The middle one of a row that no other such thing is near.
    fn in_row(self, rivals: &[usize], rng: &mut Rng) -> Option<Description<'a>> {
        let (things, row) = (&self.scene.things, &self.scene.row);
        let middle = *row.get(1)?;
        let is_apart = |&other: &usize| row.contains(&other) || things[other].gap(&things[middle]) > 0.3;
        let words = pick(
            rng,
            &["the middle {} in the row", "the {} in the middle of the group", "the {} in the center of the three"],
        );
        (rivals.contains(&middle) && rivals.iter().all(is_apart))
            .then(|| (words.to_owned(), Box::new(move |index| crisp(index == middle)) as _))
    }

    fn order(self, rivals: &[usize], rng: &mut Rng) -> Option<Description<'a>> {
        let (things, speaker, scale) = (&self.scene.things, self.scene.speaker, self.scale());
        let posed = [
            "the leftmost {}",
            "the left {}",
            "the second {} from the right",
            "the {} closest to me",
            "the {} farthest from you",
            "the {} nearest the left edge",
        ];
        let unposed =
            ["the biggest {}", "the lowest {}", "the smaller {}", "the tallest {}", "the small {}", "the higher {}"];
        let is_posed = speaker.is_some() && rng.bool() || self.scene.cell.is_some();
        let words = if is_posed { pick(rng, &posed) } else { pick(rng, &unposed) };
        let from_speaker = |thing: &Thing| (thing.center - speaker.unwrap_or_default()).xy().norm() / scale;
        let cost = |thing: &Thing| match words {
            "the biggest {}" => -thing.size.product().ln(),
            "the smaller {}" | "the small {}" => thing.size.product().ln(),
            "the tallest {}" => -3.0 * thing.size.z.ln(),
            "the higher {}" | "the lowest {}" if speaker.is_some() => 0.0,
            "the lowest {}" => 3.0 * (thing.top() - thing.size.z),
            "the higher {}" => -3.0 * thing.top(),
            "the {} closest to me" => from_speaker(thing),
            "the {} farthest from you" => -from_speaker(thing),
            "the second {} from the right" => thing.center.y / scale,
            _ => -thing.center.y / scale,
        };
        let mut costs: Vec<(usize, f64)> = rivals.iter().map(|&index| (index, cost(&things[index]))).collect();
        costs.sort_by(|a, b| a.1.total_cmp(&b.1));
        let (meant, its_cost) = *costs.get(usize::from(words.contains("second")))?;
        let is_clear = (words != "the left {}" || costs.len() == 2)
            && costs.iter().all(|&(index, cost)| index == meant || (cost - its_cost).abs() > 0.4);
        is_clear.then(|| (words.to_owned(), Box::new(move |index| crisp(index == meant)) as _))
    }
}
