//! A scene as a small language model is told it: with the geometry worked out, which it cannot do from coordinates.

use ostend_core::{Object, Viewpoint};

use crate::describe::Setting;
use crate::describe::facts::{LONGEST_NAME, labels, place, relation};
use crate::describe::space::{Axes, Space, least, level};

/// The nearest objects, whose relations to the target are given.
const RELATED: usize = 3;
/// An order in which a like object is closer to the target than this many spacings is left out: nobody could count it.
const LEAST_GAP: f64 = 0.15;

/// How many objects look like the one with this id, its rank among them from each side, clearest first, and its
/// neighbours with their distances in centimetres; `None` if there is no such object. Labels keep only their letters
/// and digits, as in [`facts`](crate::describe::facts).
pub fn ranks(setting: Setting, id: &str) -> Option<String> {
    let (target, space) = (setting.index_of(id)?, Space::of(setting.scene));
    let kinds: Vec<String> = setting.scene.objects.iter().map(kind_of).collect();
    let rivals_of = |index: usize| -> Vec<usize> {
        (0..kinds.len()).filter(|&other| other != index && kinds[other] == kinds[index]).collect()
    };
    let rivals = rivals_of(target);

    let mut orders: Vec<(f64, String)> = Vec::new();
    let mut order = |name: &str, measure: &dyn Fn(usize) -> f64| {
        let gaps = || rivals.iter().map(|&rival| measure(rival) - measure(target));
        let (rank, gap) = (1 + gaps().filter(|gap| *gap < 0.0).count(), least(gaps().map(f64::abs)) / space.spacing);
        orders.extend((!rivals.is_empty() && gap >= LEAST_GAP).then(|| (gap, format!("{name} {rank}"))));
    };
    let from = |viewer: Viewpoint, index: usize| level(space.center(index) - viewer.position);
    if let Some(listener) = setting.listener {
        let left = Axes::of(listener, &space.center(target)).left;
        order("left", &|index| -from(listener, index).dot(&left));
        order("right", &|index| from(listener, index).dot(&left));
        order("listener", &|index| from(listener, index).norm());
    }
    if let Some(speaker) = setting.scene.robot {
        order("speaker", &|index| from(speaker, index).norm());
    }
    orders.sort_by(|a, b| b.0.total_cmp(&a.0));
    let orders: Vec<String> = orders.into_iter().map(|(_, order)| order).collect();

    let near = space.neighbours(target, RELATED).into_iter().filter_map(|other| {
        let (form, article) =
            (relation(setting, &space, target, other)?, if rivals_of(other).is_empty() { "the" } else { "a" });
        Some(format!("{form:?} {article} {} {:.0}", kinds[other], 100.0 * space.offset(target, other).norm()))
    });
    Some(format!(
        "target: {} {}\nalike: {}\nranks: [{}]\nnear: [{}]",
        kinds[target],
        place(&space.center(target)),
        rivals.len(),
        orders.join(", "),
        near.collect::<Vec<_>>().join(", "),
    ))
}

/// `red block`.
fn kind_of(object: &Object) -> String {
    let labels = labels(object).to_lowercase();
    let words: Vec<&str> =
        labels.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(LONGEST_NAME).collect()
}
