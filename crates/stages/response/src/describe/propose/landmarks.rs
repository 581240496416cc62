//! Descriptions by way of other objects: "next to the cup", "on a blue block", "between the cup and the bowl".

use std::f64::consts::PI;
use std::rc::Rc;

use super::{PLAIN_MARGIN, Proposer, Subject};
use crate::describe::plan::{Article, Form, Given, Plan};
use crate::describe::space::{Axes, least, level};

/// The nearest objects that are tried as landmarks: for the target, and for a landmark of it.
const LANDMARKS: [usize; 2] = [3, 8];
/// With more pairs of a rival and a landmark's like, some other pair lies together too.
const MOST_PAIRS: usize = 10_000;
/// Each landmark is described in its few cheapest ways.
const WAYS: usize = 2;
/// The effort of finding a landmark that needs a description of its own, and more if that is worded like the target's.
const HOP: f64 = 1.5;
const REPETITION: f64 = 3.0;
/// "Next to" reaches this many spacings, and "left of" or "between" this many.
const NEXT_TO: f64 = 1.3;
const REACH: f64 = 2.5;
/// In radians: a thing is plainly in a direction within the first angle of it, and arguably within the second.
const STRAIGHT: f64 = 0.5;
const ARGUABLY: f64 = 1.0;

/// A description of a landmark.
pub(super) struct Way {
    plan: Plan,
    words: Rc<str>,
}

impl Proposer<'_> {
    /// `hops` is how many landmarks the landmark's own description may go through.
    pub(super) fn by_landmarks(&self, subject: &mut Subject, hops: usize) {
        let neighbours = self.space.neighbours(subject.index, LANDMARKS[hops.min(1)]);
        let described: Vec<(usize, &[Way])> = neighbours.iter().map(|&other| (other, self.ways(other, hops))).collect();
        let mut kinds = Vec::new();
        for (landmark, ways) in &described {
            self.by_relations(subject, &[*landmark], ways);
            self.by_direction(subject, *landmark, ways);
            // "Next to a yellow block" needs no way to tell the yellow blocks apart.
            let naming = &self.namings(*landmark)[0];
            let is_crowd = naming.rivals.len() * subject.rivals.len() > MOST_PAIRS;
            if !naming.rivals.is_empty() && !is_crowd && naming.head != *subject.head && !kinds.contains(&&naming.head)
            {
                kinds.push(&naming.head);
                let any = Plan { head: naming.head.clone(), article: Article::A, effort: HOP / 2.0, ..Plan::default() };
                self.by_relations(subject, &[&[*landmark], &naming.rivals[..]].concat(), self.way(any).as_slice());
            }
        }
        for (count, (first, first_ways)) in described.iter().enumerate() {
            for (second, second_ways) in &described[..count] {
                // After a longer first landmark, "and" could join anything.
                let ends = second_ways.first().zip(first_ways.first());
                let Some((near, far)) = ends.filter(|(near, far)| near.plan.form.is_none() || far.plan.form.is_none())
                else {
                    continue;
                };
                let landmarks = if near.plan.form.is_none() { [near, far] } else { [far, near] };
                self.by_between(subject, [*first, *second], landmarks);
            }
        }
    }

    /// The cheapest descriptions of a landmark.
    fn ways(&self, landmark: usize, hops: usize) -> &[Way] {
        self.ways[landmark][hops].get_or_init(|| {
            let priced = |plan| self.way(plan).map(|way| (self.voice.cost(&way.plan, &way.words), way));
            let mut ways: Vec<(f64, Way)> = self.plans(landmark, hops).into_iter().filter_map(priced).collect();
            ways.sort_by(|a, b| a.0.total_cmp(&b.0));
            let hop = |(_, mut way): (f64, Way)| {
                way.plan.effort += HOP * f64::from(way.plan.form.is_some());
                way
            };
            ways.into_iter().take(WAYS).map(hop).collect()
        })
    }

    fn way(&self, plan: Plan) -> Option<Way> {
        Some(Way { words: self.voice.words(&plan, Given::default())?.into(), plan })
    }

    /// The relations that need no viewpoint, to the first of `landmarks`, which `ways` do not tell from the rest.
    fn by_relations(&self, subject: &mut Subject, landmarks: &[usize], ways: &[Way]) {
        let space = &self.space;
        if let Some(form) = space.upright(subject.index, landmarks[0]) {
            let holds = |&rival: &usize| landmarks.iter().any(|&other| space.upright(rival, other) == Some(form));
            if !subject.rivals.iter().any(holds) {
                subject.relate(subject.plan(form, 0.0), ways, PLAIN_MARGIN);
            }
        }
        if space.is_aligned(subject.index, landmarks[0]) {
            return;
        }
        let distance = |index: usize| {
            let others = landmarks.iter().filter(|&&other| other != index);
            least(others.map(|&other| space.distance(index, other))) / space.spacing
        };
        let lead = subject.lead(distance);
        if distance(subject.index) < NEXT_TO {
            // A rival that is only a little farther is next to it too.
            subject.relate(subject.plan(Form::NextTo, 0.0), ways, lead / 1.5);
        }
        if landmarks.len() == 1 {
            // Distances in different directions are the harder to compare the longer they are.
            subject.relate(subject.plan(Form::ClosestTo, 0.5), ways, lead / distance(subject.index).max(1.0));
        }
    }

    fn by_direction(&self, subject: &mut Subject, landmark: usize, ways: &[Way]) {
        let (space, Some((party, viewer))) = (&self.space, self.viewer()) else { return };
        let distance = |index: usize| space.distance(index, landmark) / space.spacing;
        if space.is_aligned(subject.index, landmark) || distance(subject.index) > REACH {
            return;
        }
        for (form, way) in Axes::of(viewer, &space.center(landmark)).directions() {
            let angle = |index: usize| level(space.offset(index, landmark)).angle(&way);
            if angle(subject.index) < STRAIGHT {
                let is_that_way = |index: usize| index != landmark && angle(index) < ARGUABLY;
                let lead = subject.lead(|index| if is_that_way(index) { distance(index) } else { f64::INFINITY });
                subject.relate(Plan { party, ..subject.plan(form, 0.0) }, ways, lead / 1.5);
            }
        }
    }

    fn by_between(&self, subject: &mut Subject, ends: [usize; 2], ways: [&Way; 2]) {
        let space = &self.space;
        let bend = |index: usize| PI - space.offset(ends[0], index).angle(&space.offset(ends[1], index));
        let is_near = ends.iter().all(|&end| space.distance(subject.index, end) < REACH * space.spacing);
        let is_alone = subject.rivals.iter().all(|&rival| ends.contains(&rival) || bend(rival) > ARGUABLY);
        if is_near && bend(subject.index) < STRAIGHT && is_alone {
            let effort = ways.iter().map(|way| way.plan.effort).sum();
            let landmarks = ways.map(|way| Rc::clone(&way.words)).into();
            subject.plans.push(Plan { landmarks, ..subject.plan(Form::Between, effort) });
        }
    }
}

impl Subject<'_> {
    /// Adds the plan once for each way to describe its landmark.
    fn relate(&mut self, plan: Plan, ways: &[Way], margin: f64) {
        for Way { plan: way, words } in ways {
            let says_closest =
                plan.form == Some(Form::ClosestTo) && matches!(way.form, Some(Form::Nearest | Form::NthNearest));
            let repeats = u8::from(way.head == plan.head) + u8::from(way.form == plan.form || says_closest);
            let effort = plan.effort + way.effort + REPETITION * f64::from(repeats);
            self.add(Plan { landmarks: vec![Rc::clone(words)], effort, ..plan.clone() }, margin);
        }
    }
}
