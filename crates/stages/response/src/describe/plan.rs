//! What a description says, in no language yet, and its wording.

use std::rc::Rc;

use serde::Deserialize;

use crate::describe::Voice;
use crate::describe::naming::Head;
use crate::describe::template::Agreement;

/// A way to tell an object from others of its name and colour. A phrasebook may leave any out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Form {
    PickedUp,
    PutDown,
    Pushed,
    Bigger,
    Biggest,
    Smaller,
    Smallest,
    Taller,
    Tallest,
    Highest,
    Lowest,
    Nearest,
    NthNearest,
    OnLeft,
    OnRight,
    Leftmost,
    Rightmost,
    NthFromLeft,
    NthFromRight,
    Middle,
    NearLeftCorner,
    NearRightCorner,
    FarLeftCorner,
    FarRightCorner,
    On,
    In,
    Under,
    NextTo,
    ClosestTo,
    Between,
    LeftOf,
    RightOf,
    Behind,
    InFrontOf,
}

/// Whose left, or near to whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Party {
    #[default]
    Listener,
    Robot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Article {
    #[default]
    The,
    A,
    This,
}

/// One description.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    pub head: Rc<Head>,
    pub article: Article,
    pub form: Option<Form>,
    pub party: Party,
    /// How many come before it in the form's order.
    pub ahead: usize,
    /// Already in words, since hundreds of plans share a few.
    pub landmarks: Vec<Rc<str>>,
    /// What it costs a listener beyond its length, in words.
    pub effort: f64,
}

/// What the person has said already, so that a question need not repeat it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Given {
    pub noun: bool,
    pub color: bool,
}

impl Voice {
    /// `None` where the phrasebook lacks the form or the ordinal.
    pub(crate) fn words(&self, plan: &Plan, given: Given) -> Option<String> {
        let (book, head) = (&*self.phrasebook, &plan.head);
        let nouns = &book.nouns;
        let agreement = Agreement { party: plan.party as usize, ..head.agreement };
        let (color, shape) = (head.color.as_deref().filter(|_| !given.color), head.shape.as_deref());
        let is_bare = plan.article == Article::The && plan.form.is_none() && color.is_none() && shape.is_none();
        let says_one = given.noun && !is_bare;

        let slots = [("noun", &*head.noun), ("color", color.unwrap_or_default()), ("shape", shape.unwrap_or_default())];
        let thing = if says_one { &nouns.one } else { &nouns.thing }.fill(agreement, &slots);
        let article = match plan.article {
            Article::The if says_one => &nouns.the_one,
            Article::The => &nouns.the_thing,
            Article::A => &nouns.a_thing,
            Article::This => &nouns.this_thing,
        };
        let the_thing = article.fill(agreement, &[("thing", &thing)]);
        let Some(form) = plan.form else { return Some(book.joined(&the_thing)) };

        let nth = match plan.ahead.checked_sub(1) {
            Some(index) => book.ordinals.get(index)?.fill(agreement, &[]),
            None => String::new(),
        };
        let mut slots = vec![("thing", thing.as_str()), ("the_thing", &the_thing), ("nth", &nth)];
        slots.extend(["landmark", "other"].into_iter().zip(plan.landmarks.iter().map(|words| &**words)));
        Some(book.joined(&book.forms.get(&form)?.fill(agreement, &slots)))
    }
}
