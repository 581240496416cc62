//! Varies simulated cases in what must not change their answer, and adds what a person does next.
//!
//! People in corpora stand facing what they mean. Others look elsewhere as they speak, and their words must still win.

use fastrand::Rng;
use ostend_cases::{Case, Expect, Turn};
use ostend_core::{Point, Vector, Viewpoint};

use super::scenes::between;

/// Words whose meaning depends on where the speaker stands.
const OF_VIEW: [&str; 6] = ["left", "right", "behind", "front", " me", " you"];
/// Words that need boxes.
const OF_SIZE: [&str; 10] = [" on ", "above", "under", "with", "touching", "big", "small", "tall", "lowest", "higher"];
const MOVED: f64 = 0.6;
const UNBOXED: f64 = 0.3;
const FOLLOWED: f64 = 0.15;
/// How often a bare noun means the thing just handled, beyond its share.
const SAME_AGAIN: f64 = 0.5;
const EYE_HEIGHT: f64 = 1.55;

pub(super) fn varied(mut cases: Vec<Case>, seed: u64) -> Vec<Case> {
    let mut rng = Rng::with_seed(seed);
    for case in &mut cases {
        let says = |words: &[&str]| words.iter().any(|word| case.turns[0].text.contains(word));
        let (is_of_view, is_of_size) = (says(&OF_VIEW), says(&OF_SIZE));
        if case.scene.surface.is_none() && !is_of_view && rng.f64() < MOVED {
            stand_before_anything(case, &mut rng);
        } else if rng.f64() < FOLLOWED {
            follow_up(case, &mut rng);
        }
        let is_small = case.scene.objects.iter().filter_map(|object| object.size).all(|size| size.max() < 0.3);
        if is_small && !is_of_size && rng.f64() < UNBOXED {
            case.scene.objects.iter_mut().for_each(|object| object.size = None);
        }
    }
    cases
}

fn stand_before_anything(case: &mut Case, rng: &mut Rng) {
    let Some(faced) = rng.choice(&case.scene.objects) else { return };
    let yaw = between(rng, 0.0, std::f64::consts::TAU);
    let spot = faced.position - Vector::new(yaw.cos(), yaw.sin(), 0.0) * between(rng, 0.5, 1.5);
    let pose = Viewpoint { position: Point::new(spot.x, spot.y, EYE_HEIGHT), yaw: Some(yaw) };
    (case.scene.speaker, case.scene.robot) = (Some(pose), Some(pose));
}

/// A second turn that names only the kind of the first one's thing.
fn follow_up(case: &mut Case, rng: &mut Rng) {
    let Some(first) = case.turns[0].expect.referent.as_ref().and_then(|id| case.scene.object(id)) else { return };
    let alike: Vec<_> = case.scene.objects.iter().filter(|object| object.name == first.name).collect();
    let meant = if rng.f64() < SAME_AGAIN { first } else { rng.choice(alike).unwrap_or(first) };
    let expect = Expect { referent: Some(meant.id.clone()), ..Expect::default() };
    case.turns.push(Turn { text: format!("find the {}", first.name), expect, ..Turn::default() });
}
