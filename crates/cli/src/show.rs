//! Answers as people read them.

use ostend_cases::{AnswerDestination, Guess, LabelledFrame};
use ostend_core::{Point, SceneGraph, Status};

use crate::dialogue::Reply;

/// How many objects fit on a line.
const MOST_GUESSES: usize = 3;
/// A smaller probability or fit would show as 0%.
const LEAST_SHOWN: f64 = 0.005;

/// The sentence, the reasoning and the outcome.
pub fn turn(reply: &Reply) -> Vec<String> {
    let mut lines = vec![format!("\"{}\"", reply.answer.text)];
    lines.extend(steps(reply).into_iter().chain(outcome(reply)).chain(response(reply)).map(|line| format!("  {line}")));
    lines.push(String::new());
    lines
}

/// A table of the steps, each with the likeliest objects after it.
pub fn steps(Reply { answer, scene, .. }: &Reply) -> Vec<String> {
    let words = answer.steps.iter().map(|step| step.word.chars().count()).max().unwrap_or(0);
    let kinds = answer.steps.iter().map(|step| step.kind.len()).max().unwrap_or(0);
    let padded = |text: &str, width: usize| format!("{text}{}", " ".repeat(width - text.chars().count()));
    let rows = answer.steps.iter().map(|step| {
        let top = if step.fit < LEAST_SHOWN { &[][..] } else { &step.top };
        format!("{}  {}  {}", padded(&step.word, words), padded(step.kind, kinds), guesses(top, scene))
    });
    rows.collect()
}

/// The status, then what follows from it.
pub fn outcome(Reply { answer, scene, .. }: &Reply) -> Vec<String> {
    let (status, action) = (answer.status, answer.action.as_deref().unwrap_or_default());
    let mut lines = vec![match &answer.referent {
        Some(id) => format!("{status}: {action} {}, confidence {:.2}", named(id, scene), answer.confidence),
        None if status == Status::Ambiguous && !answer.candidates.is_empty() => {
            format!("{status}: {}", guesses(&answer.candidates, scene))
        }
        None if !action.is_empty() => format!("{status} (action: {action})"),
        None => status.to_string(),
    }];
    lines.extend(answer.reason.iter().map(|reason| format!("reason: {reason}")));
    lines.extend((!answer.ignored.is_empty()).then(|| format!("ignored: {}", answer.ignored.join(" "))));
    lines.extend(answer.destination.iter().map(|place| format!("destination: {}", destination(place, scene))));
    if answer.commands.len() > 1 || answer.commands.iter().any(|command| command.referents.len() > 1) {
        lines.extend(answer.commands.iter().map(|command| {
            let objects = command.referents.iter().map(|id| format!(" {id}"));
            let place = command.destination.iter().map(|place| format!(" -> {}", destination(place, scene)));
            format!("command ({}): {}{}", command.status, command.action, objects.chain(place).collect::<String>())
        }));
    }
    let forms: Vec<String> = answer.frames.iter().map(logical_form).collect();
    lines.extend((!forms.is_empty()).then(|| format!("frames: {}", forms.join(", "))));
    lines.extend(answer.cancels.iter().map(|id| format!("cancels: {id}")));
    lines
}

/// Such as `Bringing(Theme(book_1), Goal("to the attic"))`: a filler that is not on the map keeps its text.
fn logical_form(frame: &LabelledFrame) -> String {
    let elements = frame.elements.iter().map(|element| match &element.entity {
        Some(id) => format!("{}({id})", element.role),
        None => format!("{}({:?})", element.role, element.text),
    });
    format!("{}({})", frame.name, elements.collect::<Vec<_>>().join(", "))
}

/// What the robot says and points at, if anything.
pub fn response(Reply { answer, .. }: &Reply) -> Option<String> {
    let pointing = answer.point_at.as_ref().map(|id| format!(" (pointing at {id})")).unwrap_or_default();
    (!answer.say.is_empty() || !pointing.is_empty()).then(|| format!("robot: \"{}\"{pointing}", answer.say))
}

fn guesses(guesses: &[Guess], scene: &SceneGraph) -> String {
    let likely: Vec<_> = guesses.iter().filter(|guess| guess.p >= LEAST_SHOWN).collect();
    let shown = likely.iter().take(MOST_GUESSES);
    let mut shown: Vec<_> = shown.map(|guess| format!("{} {:.0}%", named(&guess.id, scene), 100.0 * guess.p)).collect();
    match likely.len() {
        0 => shown.push("nothing fits".into()),
        1..=MOST_GUESSES => {}
        _ => shown.push("...".into()),
    }
    shown.join(", ")
}

fn destination(place: &AnswerDestination, scene: &SceneGraph) -> String {
    let relation = Some(place.relation.clone()).filter(|relation| !relation.is_empty());
    let landmark = place.object.as_ref().map(|id| named(id, scene));
    let parts = [relation, landmark, place.position.as_ref().map(position)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// An id, with what the object is where the id does not say so.
fn named(id: &str, scene: &SceneGraph) -> String {
    let object = scene.objects.iter().find(|object| object.id == id);
    let unclear = object.filter(|object| object.names.first().is_some_and(|name| !id.contains(&name.label)));
    unclear.map_or_else(|| id.to_owned(), |object| format!("{id} ({})", object.caption()))
}

pub fn position(point: &Point) -> String {
    format!("[{:.2}, {:.2}, {:.2}]", point.x, point.y, point.z)
}
