//! What the machine is given beside the words, and what it gives back.

use ostend_core::{Candidate, Destination, Gesture, Perspective, Point, SceneGraph, StepTrace, TextSpan, Viewpoint};

use crate::effort::Effort;

/// Everything beside the words that bears on what they mean.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// The objects.
    pub scene: &'a SceneGraph,
    /// Where the speaker stood.
    pub speaker: Option<Viewpoint>,
    /// Where the robot stood.
    pub robot: Option<Viewpoint>,
    /// The gestures that belong to words, each with the byte at which its word starts.
    pub gestures: &'a [(usize, Gesture)],
    /// A gesture that no word asked for.
    pub spare_gesture: Option<&'a Gesture>,
    /// The objects of earlier commands, oldest first, each with its action.
    pub history: &'a [(String, String)],
    /// The objects of the last utterance that had any, which are what "them" means.
    pub latest: &'a [String],
    /// What the theme is already known to be among; empty for anything.
    pub themes: &'a [Candidate],
    /// What the destination's landmark is already known to be among; empty for anything.
    pub landmarks: &'a [Candidate],
    /// Whose left and right this speaker has been found to mean, where they do not say.
    pub habit: Perspective,
    /// Whether the thing is for the speaker, who then means their own "nearer" and "farther".
    pub is_for_speaker: bool,
    /// Where things have been sent that may still be on their way.
    pub bound_for: &'a [(String, Point)],
    /// The work for the sentence so far; `None` if this is all of it.
    pub effort: Option<&'a Effort>,
}

/// What a clause means in a situation.
#[derive(Clone, Debug, Default)]
pub struct Interpretation {
    /// The index of the reading that fits best.
    pub reading: usize,
    /// What the theme may be, best first.
    pub candidates: Vec<Candidate>,
    /// The best guess at the theme: one object, or several for a plural.
    pub targets: Vec<String>,
    /// The probability that the theme is right.
    pub theme_confidence: f64,
    /// The probability that the theme, the action and the destination are all right.
    pub confidence: f64,
    /// The best guess at the destination.
    pub destination: Option<Destination>,
    /// What the destination's landmark may be, best first.
    pub landmarks: Vec<Candidate>,
    /// The words for the destination's landmark.
    pub landmark_words: TextSpan,
    /// The words of a phrase that nothing in the scene fits; empty where it is the history that lacks it.
    pub missing: Option<TextSpan>,
    /// The words of landmarks that the scene lacks, which were passed over.
    pub unseen: Vec<TextSpan>,
    /// Whether a name was matched only by the likeness of words, which calls for a question.
    pub is_guess: bool,
    /// Whether that name is the theme's.
    pub guesses_theme: bool,
    /// Whether the words for the place could as well mean another, which calls for a yes.
    pub guesses_place: bool,
    /// Whether the place depends on whose left and right are meant, and that is not known.
    pub lacks_side: bool,
    /// Whether it would take too long in a scene of this size, and was not worked out. It then counts as `missing`.
    pub is_past_limit: bool,
    /// The distribution after each step.
    pub steps: Vec<StepTrace>,
}

impl<'a> Situation<'a> {
    /// Just a scene, with its own poses of the speaker and the robot.
    pub fn of(scene: &'a SceneGraph) -> Self {
        Self {
            scene,
            speaker: scene.speaker,
            robot: scene.robot,
            gestures: &[],
            spare_gesture: None,
            history: &[],
            latest: &[],
            themes: &[],
            landmarks: &[],
            habit: Perspective::Unstated,
            is_for_speaker: false,
            bound_for: &[],
            effort: None,
        }
    }

    pub(crate) fn gesture_for(&self, word: &TextSpan) -> Option<&'a Gesture> {
        self.gestures.iter().find(|(start, _)| *start == word.start).map(|(_, gesture)| gesture)
    }
}
