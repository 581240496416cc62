//! A scene as a language model is told it: target, relations, configuration and history.

use ostend_core::{Object, Point, Viewpoint};

use crate::describe::Setting;
use crate::describe::plan::Form;
use crate::describe::space::{Axes, Space, level};

/// The nearest objects whose relations to the target are given, and those whose positions are.
const RELATED: usize = 6;
const LISTED: usize = 20;
const RECALLED: usize = 5;
/// A label's letters past this many are left out.
pub(crate) const LONGEST_NAME: usize = 40;

/// What is known of the object with this id, a line for each kind of fact; `None` if there is no such object.
/// Whoever refers to it stands at the scene's `robot` pose. Of labels and actions only letters and digits are kept,
/// so none can pass for a part of the prompt.
pub fn facts(setting: Setting, id: &str) -> Option<String> {
    let (target, space, objects) = (setting.index_of(id)?, Space::of(setting.scene), &setting.scene.objects);
    let mut listed = space.neighbours(target, LISTED);
    listed.insert(0, target);
    let mut named: Vec<(usize, String)> = Vec::new();
    let mut name = |index: usize| {
        let kind = kind_of(&objects[index]);
        named.extend(named.iter().all(|(known, _)| *known != index).then(|| (index, kind.clone())));
        let before = named.iter().take_while(|(known, _)| *known != index).filter(|(_, other)| *other == kind).count();
        format!("{kind}{}", before + 1)
    };
    let configuration: Vec<String> =
        listed.iter().map(|&index| format!("{} {}", name(index), place(&space.center(index)))).collect();

    let relations = listed[1..].iter().take(RELATED).filter_map(|&other| {
        Some(format!("{:?}({}, {})", relation(setting, &space, target, other)?, name(target), name(other)))
    });
    let relations: Vec<String> = relations.collect();

    let recent = &setting.history[setting.history.len().saturating_sub(RECALLED)..];
    let history =
        recent.iter().filter_map(|(id, action)| Some(format!("{}({})", joined(action), name(setting.index_of(id)?))));
    let history: Vec<String> = history.collect();
    let pose = |pose: Option<Viewpoint>| pose.map_or("unknown".to_owned(), |pose| place(&pose.position));
    Some(format!(
        "target: {}\nrelations: [{}]\nconfiguration: [{}]\nspeaker: {}\nlistener: {}\nhistory: [{}]",
        configuration[0],
        relations.join(", "),
        configuration[1..].join(", "),
        pose(setting.scene.robot),
        pose(setting.listener),
        history.join(", "),
    ))
}

/// How the target lies to another object, as the listener sees it.
pub(crate) fn relation(setting: Setting, space: &Space, target: usize, other: usize) -> Option<Form> {
    space.upright(target, other).or_else(|| {
        let viewer = setting.listener.or(setting.scene.robot)?;
        let offset = level(space.offset(target, other));
        let directions = Axes::of(viewer, &space.center(other)).directions();
        directions.into_iter().max_by(|a, b| a.1.dot(&offset).total_cmp(&b.1.dot(&offset))).map(|(form, _)| form)
    })
}

pub(crate) fn place(point: &Point) -> String {
    format!("({:.2}, {:.2}, {:.2})", point.x, point.y, point.z)
}

/// `RedBlock`.
fn kind_of(object: &Object) -> String {
    joined(&labels(object))
}

/// The likeliest colour and name, as the detector wrote them.
pub(crate) fn labels(object: &Object) -> String {
    let color = object.colors.first().map_or("", |color| &color.label);
    format!("{color} {}", object.names.first().map_or("object", |name| &name.label))
}

fn joined(words: &str) -> String {
    let letters = words.split(|letter: char| !letter.is_alphanumeric()).flat_map(|word| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters)
    });
    letters.take(LONGEST_NAME).collect()
}
