//! Sets, scenes and turns as the page's scripts read them.

use ostend_cases::{AnswerDestination, Scores};
use ostend_core::{Aim, Candidate, Gesture, Hypothesis, Referent, SceneGraph, Vector};
use serde_json::{Value, json};

use crate::pool::digits;
use crate::report::{Picture, Turn, spans};

/// A smaller probability would show as 0%.
const LEAST_SHOWN: f64 = 0.002;

/// Four decimals are finer than any screen, and halve the page.
fn short(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}

fn triple(vector: &Vector) -> [f64; 3] {
    [vector.x, vector.y, vector.z].map(short)
}

fn shares(candidates: &[Candidate]) -> Value {
    candidates.iter().filter(|each| each.p >= LEAST_SHOWN).map(|each| json!([each.id, short(each.p)])).collect()
}

pub(crate) fn set(name: &str, scores: &Scores) -> Value {
    let figures = scores.figures().into_iter().map(|(metric, percent)| {
        json!({"metric": metric, "percent": format!("{percent:.*}", digits(metric)), "counts": scores.counts(metric)})
    });
    json!({"name": name, "labelled": scores.turns(), "figures": figures.collect::<Value>()})
}

/// `picture` has the number of the camera's frame that the scene was seen in.
pub(crate) fn scene(scene: &SceneGraph, picture: Option<(usize, &Picture)>) -> Value {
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
    let camera = picture.map(|(number, picture)| json!({"picture": number, "boxes": picture.boxes}));
    json!({"objects": objects.collect::<Value>(), "surface": scene.surface, "robot": scene.robot, "camera": camera})
}

pub(crate) fn turn(turn: &Turn, set: usize, scene_number: usize) -> Value {
    let Turn { answer, scene, evidence, trees, reader, label, computing } = turn;
    let trees = trees.iter().map(|tree| {
        tree.iter().map(|word| json!([word.form, word.arc.tag, word.arc.head, word.arc.relation])).collect::<Value>()
    });
    let question = evidence.answers.as_ref().map(|asked| json!({"say": asked.text, "p": shares(&asked.candidates)}));
    json!({
        "set": set,
        "scene": scene_number,
        "case": answer.case,
        "turn": answer.turn,
        "text": answer.text,
        "trees": trees.collect::<Value>(),
        "reader": reader.and_then(|reader| spans::marked(reader, &answer.text)),
        "takenFor": evidence.kind.map(|kind| kind.to_string()),
        "unused": evidence.unused,
        "speaker": evidence.speaker.or(scene.speaker),
        "gestures": evidence.gestures.iter().map(|(each, is_used)| gesture(each, *is_used)).collect::<Value>(),
        "status": <&str>::from(answer.status),
        "confidence": answer.confidence,
        "ignored": answer.ignored,
        "commands": evidence.referents.iter().map(command).collect::<Value>(),
        "withdrawn": answer.cancels.len(),
        "question": question,
        "frames": answer.frames,
        "say": answer.say,
        "pointAt": answer.point_at,
        "ms": computing.map(|time| short(1e3 * time.as_secs_f64())),
        "expect": label.as_ref().map(|(expect, _)| expect),
        "checks": label.as_ref().map_or(&[][..], |(_, checks)| checks),
    })
}

fn command(referent: &Referent) -> Value {
    let steps = referent.steps.iter().map(|step| {
        json!({"word": step.word, "type": <&str>::from(step.kind), "fit": short(step.fit), "p": shares(&step.distribution)})
    });
    json!({
        "status": <&str>::from(referent.status),
        "action": referent.action,
        "targets": referent.targets.iter().map(|target| target.id.as_str()).collect::<Value>(),
        "guess": referent.candidates.first().map(|guess| &guess.id),
        "p": shares(&referent.candidates),
        "confidence": short(referent.confidence),
        "reason": referent.reason,
        "destination": referent.destination.as_ref().map(AnswerDestination::from),
        "steps": steps.collect::<Value>(),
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
