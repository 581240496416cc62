//! Scenes to ground sentences in.
#![allow(dead_code, reason = "each test file uses a part")]

use std::sync::{Arc, LazyLock};

use ostend_core::{Hypothesis, Object, Point, Rotation, SceneGraph, Vector, Viewpoint};
use ostend_grounding::{Grounder, Interpretation, Situation, Weights};
use ostend_language::Language;
use ostend_lexicon::Lexicon;

pub static MODELS: LazyLock<(Arc<Language>, Grounder)> = LazyLock::new(|| {
    let lexicon = Arc::new(Lexicon::builtin());
    (Language::builtin(Arc::clone(&lexicon)).into(), Grounder::new(lexicon, Weights::builtin().into()))
});

/// A box of 10 cm. Its id is its colour, its name and perhaps a number: `red cup 2`.
pub fn thing(id: &str, [x, y]: [f64; 2]) -> Object {
    let sure = |word: usize| vec![Hypothesis { label: id.split(' ').nth(word).unwrap().into(), p: 1.0 }];
    Object {
        id: id.into(),
        names: sure(1),
        colors: sure(0),
        position: Point::new(x, y, 0.8),
        orientation: Some(Rotation::identity()),
        size: Some(Vector::repeat(0.1)),
        ..Object::default()
    }
}

/// The speaker looks along +x, so +y is on the left.
pub fn scene(objects: Vec<Object>) -> SceneGraph {
    let speaker = Viewpoint { position: Point::new(-0.4, 0.0, 1.5), yaw: Some(0.0) };
    SceneGraph { objects, speaker: Some(speaker), ..SceneGraph::default() }
}

/// Three cups around a bowl, each as far from the speaker as the others are or nearly, and two things beside them.
pub fn table() -> SceneGraph {
    scene(vec![
        thing("red cup 1", [0.4, 0.25]),
        thing("red cup 2", [0.4, -0.25]),
        thing("blue cup", [0.65, 0.0]),
        thing("white bowl", [0.4, 0.0]),
        thing("green sponge", [0.4, -0.45]),
        thing("yellow banana", [0.65, 0.45]),
    ])
}

pub fn ground(text: &str, scene: &SceneGraph) -> Interpretation {
    let (language, grounder) = &*MODELS;
    grounder.interpret(&language.read(text, scene).unwrap(), 0, Situation::of(scene))
}
