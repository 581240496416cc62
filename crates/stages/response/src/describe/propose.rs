//! Proposes the descriptions that are true of an object and of none of its rivals, each with what it costs a listener.
//!
//! Margins are in spacings, and efforts in words: an effort of two is as bad as saying two words more.

mod landmarks;

use std::cell::OnceCell;
use std::rc::Rc;

use ostend_core::{Point, Vector, Viewpoint};

use crate::describe::naming::{Head, Naming};
use crate::describe::plan::{Form, Party, Plan};
use crate::describe::space::{Axes, Space, least, level};
use crate::describe::{Setting, Voice};
use landmarks::Way;

/// People see a difference of this much at a glance, and one of less than the least not at all.
const PLAIN_MARGIN: f64 = 0.6;
const LEAST_MARGIN: f64 = 0.05;
/// The effort of a difference that can barely be seen.
const SQUINTING: f64 = 7.0;
/// The effort of counting past one more object.
const COUNTING: f64 = 0.9;
/// The effort of taking the robot's view.
const TURNING: f64 = 0.3;
/// What was just handled is in mind already, which is worth more than the words that it takes to say so.
const IN_MIND: f64 = -3.0;
/// One size is plainly more than another at this ratio.
const PLAIN_SIZE_RATIO: f64 = 1.5;
/// The middle and each corner reach this share of the way across half a table.
const REGION: f64 = 0.45;

pub(crate) struct Proposer<'a> {
    voice: &'a Voice,
    setting: Setting<'a>,
    space: Space<'a>,
    namings: Vec<OnceCell<Vec<Naming>>>,
    /// Of each object as a landmark, by itself and by way of another.
    ways: Vec<[OnceCell<Vec<Way>>; 2]>,
}

/// One object under one name, and the plans found for it so far.
struct Subject<'s> {
    index: usize,
    head: &'s Rc<Head>,
    rivals: &'s [usize],
    plans: Vec<Plan>,
}

impl Subject<'_> {
    fn plan(&self, form: Form, effort: f64) -> Plan {
        Plan { head: self.head.clone(), form: Some(form), effort, ..Plan::default() }
    }

    /// Adds a plan that holds by `margin`, if a listener could see that.
    fn add(&mut self, plan: Plan, margin: f64) {
        if margin >= LEAST_MARGIN {
            let squinting = SQUINTING * (1.0 - margin / PLAIN_MARGIN).max(0.0);
            self.plans.push(Plan { effort: plan.effort + squinting, ..plan });
        }
    }

    /// How many rivals measure less than the object, and how close the closest comes to it.
    fn place(&self, measure: impl Fn(usize) -> f64) -> (usize, f64) {
        let own = measure(self.index);
        let gaps = || self.rivals.iter().map(|&rival| measure(rival) - own);
        (gaps().filter(|gap| *gap < 0.0).count(), least(gaps().map(f64::abs)))
    }

    /// By how much the object measures less than every rival; negative if it does not.
    fn lead(&self, measure: impl Fn(usize) -> f64) -> f64 {
        least(self.rivals.iter().map(|&rival| measure(rival))) - measure(self.index)
    }
}

impl<'a> Proposer<'a> {
    pub fn new(voice: &'a Voice, setting: Setting<'a>) -> Self {
        let namings = setting.scene.objects.iter().map(|_| OnceCell::new()).collect();
        let ways = setting.scene.objects.iter().map(|_| Default::default()).collect();
        Self { voice, setting, space: Space::of(setting.scene), namings, ways }
    }

    pub fn namings(&self, index: usize) -> &[Naming] {
        self.namings[index].get_or_init(|| self.voice.namings(self.setting.scene, index))
    }

    /// The plans for an object that go through at most `hops` landmarks in a row.
    pub fn plans(&self, index: usize, hops: usize) -> Vec<Plan> {
        let namings = self.namings(index);
        let unique = namings.iter().filter(|naming| naming.rivals.is_empty());
        let plans: Vec<Plan> = unique.map(|naming| Plan { head: naming.head.clone(), ..Plan::default() }).collect();
        if !plans.is_empty() {
            return plans;
        }
        let mut subject = Subject { index, head: &namings[0].head, rivals: &namings[0].rivals, plans };
        self.by_history(&mut subject);
        self.by_size(&mut subject);
        self.by_place(&mut subject);
        if hops > 0 {
            self.by_landmarks(&mut subject, hops - 1);
        }
        subject.plans
    }

    /// Whose left is meant: the listener's, unless only the robot's pose is known.
    fn viewer(&self) -> Option<(Party, Viewpoint)> {
        self.parties().next()
    }

    fn parties(&self) -> impl Iterator<Item = (Party, Viewpoint)> {
        let parties = [(Party::Listener, self.setting.listener), (Party::Robot, self.setting.scene.robot)];
        parties.into_iter().filter_map(|(party, pose)| Some((party, pose?)))
    }

    fn by_history(&self, subject: &mut Subject) {
        let id = &self.setting.scene.objects[subject.index].id;
        let form = match self.setting.history.last().filter(|(last, _)| last == id).map(|(_, action)| action.as_str()) {
            Some("pick") => Form::PickedUp,
            Some("place" | "release" | "bring") => Form::PutDown,
            Some("push") => Form::Pushed,
            _ => return,
        };
        subject.plans.push(subject.plan(form, IN_MIND));
    }

    fn by_size(&self, subject: &mut Subject) {
        let space = &self.space;
        let height = 2.0 * space.half(subject.index).z;
        for (form, sign) in [(Form::Highest, -1.0), (Form::Lowest, 1.0)] {
            let lead = subject.lead(|index| sign * (space.center(index).z - space.half(index).z) / height);
            // Less than half its own height is a detector's error, not another level.
            if lead > 0.5 {
                subject.add(subject.plan(form, 1.0), lead);
            }
        }
        if subject.rivals.iter().chain([&subject.index]).any(|&index| space.scene.objects[index].size.is_none()) {
            return;
        }
        let bulk = |index: usize| space.half(index).product().ln() / 3.0;
        let comparisons = [
            ([Form::Bigger, Form::Biggest], subject.lead(|index| -bulk(index)), 0.0),
            ([Form::Smaller, Form::Smallest], subject.lead(bulk), 0.0),
            ([Form::Taller, Form::Tallest], subject.lead(|index| -space.half(index).z.ln()), 0.5),
        ];
        for (forms, lead, effort) in comparisons {
            let plan = subject.plan(forms[usize::from(subject.rivals.len() > 1)], effort);
            subject.add(plan, PLAIN_MARGIN * lead / PLAIN_SIZE_RATIO.ln());
        }
    }

    fn by_place(&self, subject: &mut Subject) {
        let space = &self.space;
        let center = space.center(subject.index);
        let from = |place: Point, index: usize| level(space.center(index) - place) / space.spacing;
        for (party, viewer) in self.parties() {
            let forward = Axes::of(viewer, &center).forward;
            let (ahead, margin) = subject.place(|index| from(viewer.position, index).norm());
            // Some people judge nearness by depth alone.
            let (ahead_in_depth, _) = subject.place(|index| from(viewer.position, index).dot(&forward).abs());
            let margin = if ahead == ahead_in_depth { margin } else { margin.min(PLAIN_MARGIN / 2.0) };
            // "Second closest" is harder to count than "second from your left".
            let effort = 1.5 * COUNTING * ahead as f64 + TURNING * f64::from(party == Party::Robot);
            let form = if ahead == 0 { Form::Nearest } else { Form::NthNearest };
            subject.add(Plan { party, ahead, ..subject.plan(form, effort) }, margin);
        }
        if let Some((party, viewer)) = self.viewer() {
            let left = Axes::of(viewer, &self.middle_of(subject)).left;
            let sides = [
                (left, Form::OnLeft, Form::Leftmost, Form::NthFromLeft),
                (-left, Form::OnRight, Form::Rightmost, Form::NthFromRight),
            ];
            for (way, side, end, nth) in sides {
                let out = |index: usize| from(viewer.position, index).dot(&way);
                let alone_there = least(subject.rivals.iter().map(|&rival| -out(rival))).min(out(subject.index));
                subject.add(Plan { party, ..subject.plan(side, 0.0) }, alone_there);
                let (ahead, margin) = subject.place(|index| -out(index));
                // The last in a line is the first from its other end.
                if ahead < subject.rivals.len() {
                    let plan = subject.plan(if ahead == 0 { end } else { nth }, COUNTING * ahead as f64);
                    subject.add(Plan { party, ahead, ..plan }, margin);
                }
            }
        }
        self.by_region(subject);
    }

    fn middle_of(&self, subject: &Subject) -> Point {
        let centers = subject.rivals.iter().chain([&subject.index]).map(|&index| self.space.center(index).coords);
        Point::from(centers.sum::<Vector>() / (subject.rivals.len() + 1) as f64)
    }

    /// The middle and the corners of the table.
    fn by_region(&self, subject: &mut Subject) {
        let (space, Some(surface)) = (&self.space, self.setting.scene.surface) else { return };
        let half = Vector::new(surface.size[0], surface.size[1], 0.0) / 2.0;
        let mut add_near = |place: Point, plan: &dyn Fn(&Subject) -> Plan| {
            let distance = |index: usize| level(space.center(index) - place).norm();
            if distance(subject.index) < REGION * half.x.min(half.y) {
                // A region has no sharp border, so it takes twice the usual margin.
                subject.add(plan(subject), subject.lead(distance) / space.spacing / 2.0);
            }
        };
        add_near(surface.center, &|subject| subject.plan(Form::Middle, 0.5));
        let Some((party, viewer)) = self.viewer() else { return };
        let axes = Axes::of(viewer, &surface.center);
        for corner in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
            let corner = Vector::new(corner[0] * half.x, corner[1] * half.y, 0.0);
            let form = match (corner.dot(&axes.forward) > 0.0, corner.dot(&axes.left) > 0.0) {
                (true, true) => Form::FarLeftCorner,
                (true, false) => Form::FarRightCorner,
                (false, true) => Form::NearLeftCorner,
                (false, false) => Form::NearRightCorner,
            };
            add_near(surface.center + corner, &|subject| Plan { party, ..subject.plan(form, 0.0) });
        }
    }
}
