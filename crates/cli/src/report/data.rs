//! Scenes and turns as the page's scripts read them.

use ostend_core::{Aim, Candidate, Gesture, Hypothesis, Referent, SceneGraph, Vector};
use serde_json::{Value, json};

use crate::report::Turn;

/// A smaller probability would show as 0%.
const LEAST_SHOWN: f64 = 0.002;

/// Four decimals are finer than any screen, and halve the page.
fn short(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}

fn triple(vector: &Vector) -> [f64; 3] {
    [vector.x, vector.y, vector.z].map(short)
}

pub(crate) fn scene(scene: &SceneGraph) -> Value {
    let likeliest = |labels: &[Hypothesis]| labels.first().map(|best| best.label.clone());
    let objects = scene.objects.iter().map(|object| {
        json!({
            "id": object.id,
            "name": likeliest(&object.names),
            "color": likeliest(&object.colors),
            "at": triple(&object.position.coords),
            "size": object.size.as_ref().map(triple),
            "yaw": object.orientation.map(|rotation| short(rotation.euler_angles().2)),
        })
    });
    json!({"objects": objects.collect::<Value>(), "surface": scene.surface, "robot": scene.robot})
}

pub(crate) fn turn(turn: &Turn, set: usize, scene_number: usize) -> Value {
    let Turn { answer, scene, evidence, trees, label, computing } = turn;
    let shown = |(id, p): (&String, f64)| (p >= LEAST_SHOWN).then(|| json!([id, short(p)]));
    let shares = |all: &[Candidate]| all.iter().map(|each| (&each.id, each.p)).filter_map(shown).collect::<Value>();
    let steps = evidence.steps.iter().map(|step| {
        json!({"word": step.word, "type": <&str>::from(step.kind), "fit": short(step.fit), "p": shares(&step.distribution)})
    });
    let trees = trees.iter().map(|tree| {
        tree.iter().map(|word| json!([word.form, word.arc.tag, word.arc.head, word.arc.relation])).collect::<Value>()
    });
    json!({
        "set": set,
        "scene": scene_number,
        "case": answer.case,
        "turn": answer.turn,
        "text": answer.text,
        "trees": trees.collect::<Value>(),
        "speaker": evidence.speaker.or(scene.speaker),
        "gestures": evidence.gestures.iter().map(|(each, is_used)| gesture(each, *is_used)).collect::<Value>(),
        "steps": steps.collect::<Value>(),
        "status": <&str>::from(answer.status),
        "action": answer.action,
        "reason": answer.reason,
        "ignored": answer.ignored,
        "commands": evidence.referents.iter().map(command).collect::<Value>(),
        "askedAbout": evidence.asked_about.as_deref().map(shares),
        "guess": answer.referent.as_ref().or(answer.candidates.first().map(|guess| &guess.id)),
        "confidence": answer.confidence,
        "p": answer.candidates.iter().map(|each| (&each.id, each.p)).filter_map(shown).collect::<Value>(),
        "destination": answer.destination,
        "frames": answer.frames,
        "say": answer.say,
        "pointAt": answer.point_at,
        "ms": computing.map(|time| short(1e3 * time.as_secs_f64())),
        "expect": label.map(|(expect, _)| expect),
        "right": label.map(|(_, is_right)| is_right),
    })
}

fn command(referent: &Referent) -> Value {
    let guess = referent.candidates.first().map(|guess| &guess.id);
    json!({
        "status": <&str>::from(referent.status),
        "action": referent.action,
        "guess": referent.targets.first().map(|target| &target.id).or(guess),
        "confidence": short(referent.confidence),
        "reason": referent.reason,
    })
}

fn gesture(gesture: &Gesture, is_used: bool) -> Value {
    match &gesture.aim {
        Aim::Place(place) => json!({"place": triple(&place.coords)}),
        Aim::Ray(density) => {
            let kernels = density.kernels.iter().filter(|_| is_used);
            json!({
                "used": is_used,
                "origin": triple(&density.origin.coords),
                "mode": triple(&density.mode),
                "kernels": kernels.map(|(direction, weight)| json!([triple(direction), short(*weight)])).collect::<Value>(),
                "scale": density.scale.map(short),
                "freedom": short(density.degrees_of_freedom),
            })
        }
    }
}
