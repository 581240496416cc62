//! `ostend lab arms`: real gestures, drawn as an arm into real frames.
//!
//! A track has a head and a hand, so the arm is taken to be straight from the shoulder. It is moved into the frame so
//! that the line from the hand to what the person meant ends on one of the frame's things. Its miss stays the person's own.

use std::path::PathBuf;

use anyhow::{Context, Result};
use ostend_cases::{Case, read_cases};
use ostend_core::{BodyPart, Event, Point, Rotation, Seconds, Status, Utterance, Vector};
use ostend_pipeline::Config;
use ostend_sight::Frame;
use serde_json::json;

use crate::engine::{Ablation, Engine};
use crate::output::{Output, progress};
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
    let (cases, progress, mut counts) = (read_cases(&args.cases)?, progress("arms"), [0.0; 7]);
    for (index, (case, (frame, view))) in cases.iter().zip(frames.iter().cycle()).enumerate() {
        let target = view.things[index / frames.len() % view.things.len()].center;
        let bearing = BEARINGS[index % BEARINGS.len()];
        let aim = Vector::new(bearing.cos(), bearing.sin(), -DESCENT.tan()).normalize();
        let poses = arm_of(case, target - aim * DISTANCE, aim)
            .with_context(|| format!("case {} has no tracks or no referent", case.id))?;
        let drawn = poses.iter().map(|(tip, direction)| {
            ostend_sim::draw(frame, &view.table_from_camera, &ostend_sim::arm(*tip, *direction))
        });
        let stream = std::iter::repeat_n(frame.clone(), STILL_FRAMES).chain(drawn);
        let (mut dialogue, mut sight, mut now, mut is_seen) =
            (engine.begin(&case.id), engine.models.eyes.sight(&engine.config), 0.0, false);
        for frame in stream {
            let (frame, mut events): (Frame, _) = (frame, Vec::new());
            now += PERIOD;
            sight.watch(now, "", &frame, &mut events)?;
            is_seen = sight.view().is_some_and(|(_, view)| view.forearm.is_some());
            events.iter().for_each(|event| drop(dialogue.feed(now, event)));
        }
        let words = Utterance {
            stamp: now,
            text: "pick up that thing".into(),
            spoken: Some((now - 1.0, now)),
            ..Utterance::default()
        };
        let mut replies = dialogue.feed(now, &Event::Speech(words));
        replies.extend(dialogue.wait()?);
        let reply = replies.pop().context("there was no answer; this is a bug")?;
        let best = reply.answer.referent.as_ref().or(reply.answer.candidates.first().map(|guess| &guess.id));
        let is_at = |object: &ostend_core::Object, place: Point| (object.position - place).norm() < SAME_PLACE;
        let is_right = best.and_then(|id| reply.scene.object(id)).is_some_and(|object| is_at(object, target));
        let has_acted = reply.answer.status == Status::Resolved;
        let objects = &reply.scene.objects;
        let is_unchanged = objects.len() == view.things.len()
            && view.things.iter().all(|thing| objects.iter().any(|object| is_at(object, thing.center)));
        let marks = [true, is_seen, is_unchanged, is_right, has_acted, has_acted && is_right].map(f64::from);
        counts
            .iter_mut()
            .zip(marks.into_iter().chain([1.0 / view.things.len() as f64]))
            .for_each(|(count, mark)| *count += mark);
        progress(index as f64 / cases.len() as f64);
    }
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
