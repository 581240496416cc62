//! `ostend lab arms`: real gestures, drawn as an arm into real frames.
//!
//! A track has a head and a hand, so the arm is taken to be straight from the shoulder. It is moved into the frame so
//! that the line from the hand to what the person meant ends on one of the frame's things. Its miss stays the person's own.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ostend_cases::{Case, read_cases};
use ostend_core::{BodyPart, Event, Object, Point, Rotation, Seconds, Status, Utterance, Vector};
use ostend_pipeline::Config;
use ostend_sight::{Frame, View};
use ostend_sim::{arm, draw};
use rayon::prelude::*;
use serde_json::json;

use crate::dialogue::Reply;
use crate::engine::{Ablation, Engine};
use crate::output::Output;
use crate::setting::see;

/// An adult's shoulder is this far below the head and to its side, in metres.
const SHOULDER: (f64, f64) = (0.25, 0.18);
/// The fingertip ends this many metres from the thing, and the arm comes down at so many radians.
const DISTANCE: f64 = 0.2;
const DESCENT: f64 = 0.55;
/// The sides that it comes from, in radians from the camera's.
const BEARINGS: [f64; 3] = [1.3, -1.3, 0.7];
const PERIOD: Seconds = 0.1;
/// The frames before the arm comes, and for which its last pose is kept.
const STILL_FRAMES: usize = 5;
/// A tracked thing is the frame's if it is this many metres from it.
const SAME_PLACE: f64 = 0.03;

#[derive(clap::Args)]
pub struct Args {
    /// Cases with tracks of pointing, each labelled with its referent
    cases: PathBuf,
    /// The frames' folders; those with two things or more are used in turn
    #[arg(required = true)]
    frames: Vec<PathBuf>,
}

pub fn run(args: &Args, mut config: Config, output: Output) -> Result<()> {
    (config.sight.model, config.sight.table_pose) = ("none".into(), vec![0.0; 4]);
    let engine = Engine::load(config, Ablation::default())?;
    let mut frames = args.frames.iter().map(|folder| see(&engine.models.eyes, folder)).collect::<Result<Vec<_>>>()?;
    frames.retain(|(_, view)| view.things.len() > 1);
    ensure!(!frames.is_empty(), "no frame has two things");
    let cases = read_cases(&args.cases)?;
    let marks = cases.par_iter().enumerate().map(|(index, case)| {
        let (frame, view) = &frames[index % frames.len()];
        let target = view.things[index / frames.len() % view.things.len()].center;
        trial(&engine, case, (frame, view), target, BEARINGS[index % BEARINGS.len()])
    });
    let marks = marks.collect::<Result<Vec<_>>>()?;
    let counts: [f64; 7] = std::array::from_fn(|at| marks.iter().map(|marks| marks[at]).sum());
    let [all, seen, unchanged, right, acted, acted_rightly, chance] = counts;
    let share = |count: f64, of: f64| (1e3 * count / of).round() / 10.0;
    let figures = json!({
        "gestures": all,
        "arm_seen": share(seen, all),
        "scene_unchanged": share(unchanged, all),
        "chance": share(chance, all),
        "referent": share(right, all),
        "acted": share(acted, all),
        "right_when_acted": share(acted_rightly, acted),
    });
    output.print(&figures, || {
        figures.as_object().into_iter().flatten().map(|(name, value)| format!("{name} {value}")).collect()
    })
}

/// What it adds to each count.
fn trial(
    engine: &Engine,
    case: &Case,
    (frame, view): (&Frame, &View),
    target: Point,
    bearing: f64,
) -> Result<[f64; 7]> {
    let aim = Vector::new(bearing.cos(), bearing.sin(), -DESCENT.tan()).normalize();
    let poses = arm_of(case, target - aim * DISTANCE, aim)
        .with_context(|| format!("case {} has no tracks or no referent", case.id))?;
    let drawn = poses.iter().map(|(tip, direction)| draw(frame, &view.table_from_camera, &arm(*tip, *direction)));
    let (mut dialogue, mut sight, mut now) = (engine.begin(&case.id), engine.models.eyes.sight(&engine.config), 0.0);
    for frame in std::iter::repeat_n(frame.clone(), STILL_FRAMES).chain(drawn) {
        let mut events = Vec::new();
        now += PERIOD;
        // An arm may pass right before the lens. A node would report that and go on.
        if sight.watch(now, "", &frame, &mut events).is_ok() {
            events.iter().for_each(|event| drop(dialogue.feed(now, event)));
        }
    }
    let words = Utterance {
        stamp: now,
        text: "pick up that thing".into(),
        spoken: Some((now - 1.0, now)),
        ..Utterance::default()
    };
    let mut replies = dialogue.feed(now, &Event::Speech(words));
    replies.extend(dialogue.wait()?);
    let Reply { answer, scene, .. } = replies.pop().context("there was no answer; this is a bug")?;
    let best = answer.referent.as_ref().or(answer.candidates.first().map(|guess| &guess.id));
    let is_at = |object: &Object, place: Point| (object.position - place).norm() < SAME_PLACE;
    let is_right = best.and_then(|id| scene.object(id)).is_some_and(|object| is_at(object, target));
    let (is_seen, has_acted) =
        (sight.view().is_some_and(|(_, view)| view.forearm.is_some()), answer.status == Status::Resolved);
    let is_kept = |place: Point| scene.objects.iter().any(|object| is_at(object, place));
    let is_unchanged =
        scene.objects.len() == view.things.len() && view.things.iter().all(|thing| is_kept(thing.center));
    let [seen, unchanged, right, acted] = [is_seen, is_unchanged, is_right, has_acted].map(f64::from);
    Ok([1.0, seen, unchanged, right, acted, acted * right, 1.0 / view.things.len() as f64])
}

/// The fingertip and the arm's direction in each frame, for a hand that ends at `end` and should point along `aim`.
fn arm_of(case: &Case, end: Point, aim: Vector) -> Option<Vec<(Point, Vector)>> {
    let poses = case.tracking.poses();
    let track = |part: BodyPart| poses.iter().filter(move |pose| pose.part == part);
    let (head, meant) = (
        track(BodyPart::Head).next_back()?.pose.position,
        case.scene.object(case.turns.first()?.expect.referent.as_ref()?)?.position,
    );
    let last = |part| Some(track(part).next_back()?.pose.position);
    let reach = |part| last(part).map_or(0.0, |hand| (hand - head).xy().norm());
    let (side, left) = if reach(BodyPart::LeftHand) > reach(BodyPart::RightHand) {
        (BodyPart::LeftHand, 1.0)
    } else {
        (BodyPart::RightHand, -1.0)
    };
    let hand = last(side)?;
    let shoulder = head - Vector::z() * SHOULDER.0 + Vector::z().cross(&(meant - head)).normalize() * left * SHOULDER.1;
    let facing = |direction: &Vector| Rotation::face_towards(direction, &Vector::z());
    let turn = facing(&aim) * facing(&(meant - hand)).inverse();
    let (first, latest) = (track(side).next()?.stamp, track(side).next_back()?.stamp);
    let times = (0..=((latest - first) / PERIOD) as usize + STILL_FRAMES).map(|frame| first + frame as f64 * PERIOD);
    let at = |time: Seconds| track(side).find(|pose| pose.stamp >= time).map_or(hand, |pose| pose.pose.position);
    Some(times.map(at).map(|own| (end + turn * (own - hand), turn * (own - shoulder).normalize())).collect())
}
