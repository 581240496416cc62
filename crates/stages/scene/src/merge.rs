//! Makes one object of what several sources say of the same thing.

use ostend_core::Object;

use crate::nearest;

/// Sources disagree on a big thing's centre by up to this share of its diagonal, since each sees another side of it.
const SIZE_SHARE: f64 = 0.25;

/// The objects of all sources. A thing keeps the id that the first of them gave it, and comes with the others' ids.
pub(crate) fn merge(sources: Vec<Vec<&Object>>, radius: f64) -> Vec<(Object, Vec<String>)> {
    let mut merged: Vec<(Object, Vec<String>)> = Vec::new();
    let reach = |object: &Object| radius.max(object.size.map_or(0.0, |size| SIZE_SHARE * size.norm()));
    for objects in sources {
        let mut is_new = vec![true; objects.len()];
        let known: Vec<&Object> = merged.iter().map(|(object, _)| object).collect();
        // Either may be the one that knows the size.
        let mut pairs = nearest::pair(&known, &objects, reach);
        let (mut is_paired, mut rest) = (vec![false; known.len()], Vec::new());
        pairs.iter().for_each(|&(old, new)| (is_paired[old], is_new[new]) = (true, false));
        if !known.is_empty() {
            rest = nearest::pair(&objects, &known, reach);
        }
        pairs
            .extend(rest.into_iter().filter(|&(new, old)| is_new[new] && !is_paired[old]).map(|(new, old)| (old, new)));
        for (old, new) in pairs {
            is_new[new] = false;
            merged[old].0 = combine(&merged[old].0, objects[new]);
            merged[old].1.push(objects[new].id.clone());
        }
        merged.extend(
            objects
                .into_iter()
                .zip(is_new)
                .filter(|(_, is_new)| *is_new)
                .map(|(object, _)| (object.clone(), Vec::new())),
        );
    }
    merged
}

/// The newer report, with what only the older one knows.
fn combine(first: &Object, second: &Object) -> Object {
    let (newer, older) = if second.last_seen > first.last_seen { (second, first) } else { (first, second) };
    let either = |newer: &Vec<_>, older: &Vec<_>| if newer.is_empty() { older.clone() } else { newer.clone() };
    let more_aliases = older.aliases.iter().filter(|alias| !newer.aliases.contains(alias));
    Object {
        id: first.id.clone(),
        aliases: newer.aliases.iter().chain(more_aliases).cloned().collect(),
        colors: either(&newer.colors, &older.colors),
        shapes: either(&newer.shapes, &older.shapes),
        names: either(&newer.names, &older.names),
        size: newer.size.or(older.size),
        held: newer.held || older.held,
        container: newer.container.or(older.container),
        ..newer.clone()
    }
}
