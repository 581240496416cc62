//! Finds the free spot on one level that suits all the words for a place together.
//!
//! The steps are followed in the order in which they were said. Each settles the position along the axes that it speaks
//! of, and leaves a want that the end must still meet. A move begins a new leg, whose wants replace the earlier ones.

use ostend_core::{Concept, Point, Step, StepKind, Unit};

use super::heading;
use super::wants::Want;
use crate::gates::relation::own_way;
use crate::gates::views::view_of_place;
use crate::geometry::direction::Direction;
use crate::geometry::entity::{Entity, Flat, half_extent};
use crate::geometry::resting::{distance_said, free_near, is_free, settled, unit_length};
use crate::geometry::support::Level;
use crate::learned::weights::Gate;
use crate::machine::Machine;

/// The room left beside a landmark, in the theme's own widths: enough for a gripper's finger, or else barely any.
const CLEARANCES: [f64; 2] = [0.5, TOUCHING];
const TOUCHING: f64 = 0.05;
/// What is "near" is within this many widths, and what is "far" is past them.
const NEAR: f64 = 3.0;

/// A step of a place, with the things that were found for its landmarks.
#[derive(Clone)]
pub(crate) struct Tie<'a> {
    pub step: &'a Step,
    pub landmarks: Vec<Entity>,
}

/// The best position for `theme` on `level`. Where none will do, it is the one asked for, which no command goes out for.
pub(super) fn arrange(machine: &mut Machine, ties: &[Tie], level: &Level, theme: &Entity) -> Point {
    let (setting, mut ties) = (machine.setting(), ties.to_vec());
    ties.sort_by_key(|tie| tie.step.span.start);
    let mut last = None;
    for clearance in CLEARANCES {
        let plan = Plan::follow(machine, &ties, level, theme, clearance);
        let suits = |spot: &&Flat| {
            let moved = level.bearing(theme, **spot);
            plan.is_met_by(&moved) && level.reaches(spot) && is_free(setting, &moved)
        };
        let mut suitable = plan.options.iter().filter(suits);
        let best = suitable.next().copied();
        if unit_length(setting, Unit::Cell).is_some() {
            return settled(setting, best.unwrap_or(plan.options[0]), level, theme);
        }
        if let Some(best) = best {
            machine.doubts.sense |= plan.must_be_sole && suitable.next().is_some();
            return level.bearing(theme, best).center;
        }
        last = Some(plan);
    }
    let plan = last.expect("there are clearances to try");
    let asked = level.bearing(theme, plan.options[0]);
    let found = free_near(setting, plan.options[0], level, theme, |moved| plan.is_met_by(moved));
    machine.doubts.sense |= found.is_none_or(|found| (found - asked.center).norm() > NEAR * 2.0 * theme.radius());
    found.unwrap_or(asked.center)
}

struct Plan<'t> {
    theme: &'t Entity,
    clearance: f64,
    /// Where it may be by now, the best first.
    options: Vec<Flat>,
    /// Whether the words mean just one of those, and do not say which.
    must_be_sole: bool,
    /// The axes along which words have settled it.
    fixed: Vec<Flat>,
    /// The ways that it is being moved, for a distance that a later step tells.
    headings: Vec<Flat>,
    wants: Vec<Want>,
    /// The landmark of the last step that had one.
    last: Option<Entity>,
}

impl<'t> Plan<'t> {
    fn follow(machine: &mut Machine, ties: &[Tie], level: &Level, theme: &'t Entity, clearance: f64) -> Self {
        let (fixed, headings, wants, last) = Default::default();
        let options = vec![theme.center.xy().coords];
        let mut plan = Self { theme, clearance, options, must_be_sole: false, fixed, headings, wants, last };
        let is_gap = |tie: &&Tie| tie.step.concept == Concept::Gap;
        let last_landmark = ties.iter().rposition(|tie| !tie.landmarks.is_empty());
        for (index, tie) in ties.iter().enumerate().filter(|(_, tie)| !is_gap(tie)) {
            let first = ties.iter().position(|tie| !tie.landmarks.is_empty()) == Some(index);
            let later = ties[index + 1..].iter().take_while(|next| !is_placed_by(next));
            let gap = later.chain(ties[..index].iter().filter(|_| first)).find(is_gap).map(|gap| gap.step);
            let is_understood = match &tie.landmarks[..] {
                _ if tie.step.negated => false,
                // "In the same row as the cup, to the left" tells the side.
                [] if let Some((direction, landmark)) =
                    plan.side_of_last(machine, tie.step, last_landmark < Some(index)) =>
                {
                    let gap = gap.or(ties.iter().find(is_gap).map(|gap| gap.step));
                    plan.take_direction(machine, tie.step, direction, &landmark, gap);
                    true
                }
                [] => plan.take_move(machine, tie.step, last_landmark.is_some_and(|last| last > index)),
                landmarks => plan.take_relation(machine, tie.step, landmarks, gap, level),
            };
            machine.doubts.sense |= !is_understood;
        }
        plan
    }

    fn is_met_by(&self, moved: &Entity) -> bool {
        self.wants.iter().all(|want| want.holds(moved))
    }

    fn at(&self) -> Flat {
        self.options[0]
    }

    fn width(&self, way: &Flat) -> f64 {
        2.0 * half_extent(self.theme, way)
    }

    fn is_fixed(&self, axis: &Flat) -> bool {
        self.fixed.iter().any(|fixed| is_along(fixed, axis))
    }

    /// Brings it level with `spot` along `axis`.
    fn align(&mut self, axis: &Flat, spot: Flat) {
        self.options = vec![self.at() + axis * (spot - self.at()).dot(axis)];
    }

    /// The direction of a last step that names no landmark, with the one before, if nothing has told the side of that.
    fn side_of_last(&self, machine: &mut Machine, step: &Step, is_last: bool) -> Option<(Direction, Entity)> {
        let (direction, landmark) = (heading(step, true)?, self.last.clone().filter(|_| is_last)?);
        let has_side = self.wants.iter().any(|want| matches!(want, Want::Beyond { .. } | Want::Between(_)));
        let is_open = ways_of(machine, step, direction, &landmark).iter().all(|way| !self.is_fixed(way));
        (is_open && !has_side && !self.wants.is_empty()).then_some((direction, landmark))
    }

    /// "Two inches to the left", or the "down" of "down until it touches the cup".
    fn take_move(&mut self, machine: &mut Machine, step: &Step, leads_on: bool) -> bool {
        let Some(direction) = heading(step, true) else { return false };
        self.wants.clear();
        for way in ways_of(machine, step, direction, self.theme) {
            if step.amount.is_none() && leads_on {
                self.headings.push(way);
                continue;
            }
            let length = distance_said(machine.setting(), step, self.width(&way));
            self.options = vec![self.at() + way * length.unwrap_or(self.width(&way) * (1.0 + self.clearance))];
            self.fixed.push(way);
        }
        let axes = [Flat::x(), Flat::y()].into_iter().filter(|_| self.headings.is_empty() && !leads_on);
        self.wants.extend(axes.map(|axis| Want::Level { spot: self.options[0], axis }));
        true
    }

    fn take_relation(
        &mut self,
        machine: &mut Machine,
        step: &Step,
        landmarks: &[Entity],
        gap: Option<&Step>,
        level: &Level,
    ) -> bool {
        let landmark = machine.setting().solid(&landmarks[0]);
        let is_again = self.last.as_ref().is_some_and(|last| last.members == landmark.members);
        let mut is_understood = step.kind == StepKind::Relation;
        match (&step.concept, Direction::named(&step.concept)) {
            (_, Some(direction)) => self.take_direction(machine, step, direction, &landmark, gap),
            (Concept::Between, _) => self.take_between(&landmark, landmarks.get(1)),
            (Concept::Far, _) => self.take_far(&landmark, level),
            // "Left of the cup, in line with it" says no more.
            (Concept::Aligned | Concept::Touching | Concept::Near | Concept::Beside | Concept::Diagonal, _)
                if is_again && self.headings.is_empty() => {}
            (Concept::Aligned | Concept::Row | Concept::Column, _) => self.take_alignment(machine, step, &landmark),
            (concept, _) => {
                is_understood &= matches!(
                    concept,
                    Concept::Touching
                        | Concept::Near
                        | Concept::Beside
                        | Concept::Diagonal
                        | Concept::To
                        | Concept::At
                        | Concept::Unsaid
                );
                self.take_nearness(machine, step, &landmark, gap)
            }
        }
        self.headings.clear();
        self.last = Some(landmark);
        is_understood
    }

    /// From centre to centre, with whether words gave that. Steps of a grid count so, and lengths from side to side.
    fn apart(&self, machine: &Machine, step: &Step, gap: Option<&Step>, landmark: &Entity, way: &Flat) -> (f64, bool) {
        let (sides, width) = (half_extent(landmark, way) + half_extent(self.theme, way), self.width(way));
        let said = |step| distance_said(machine.setting(), step, width);
        match (gap.and_then(said), said(step)) {
            (Some(gap), _) => (sides + gap, true),
            (_, Some(said)) if step.unit == Some(Unit::Metre) => (sides + said, true),
            (_, Some(said)) => (said.max(sides), true),
            _ => (sides + width * if step.concept == Concept::Touching { TOUCHING } else { self.clearance }, false),
        }
    }

    fn take_direction(
        &mut self,
        machine: &mut Machine,
        step: &Step,
        direction: Direction,
        landmark: &Entity,
        gap: Option<&Step>,
    ) {
        let own = own_way(machine, direction, step, landmark);
        let ways = own.map_or_else(|| ways_of(machine, step, direction, landmark), |own| vec![own]);
        let center = landmark.center.xy().coords;
        let side = Flat::new(-ways[0].y, ways[0].x);
        let is_straight =
            ways.len() == 1 && (!self.is_fixed(&side) || self.headings.iter().any(|way| is_along(way, &side)));
        // "Above the cup and left of the bowl" is where the two lines meet, if they do.
        let crossing = self.at() + side * (center - self.at()).dot(&side);
        let moved = Entity { center: crossing.push(self.theme.center.z).into(), ..self.theme.clone() };
        let crosses = |want: &Want| matches!(want, Want::Beyond { way, is_straight: true, .. } if is_along(way, &side));
        let own = Want::Beyond { landmark: landmark.clone(), way: ways[0], is_straight: true };
        let is_plain = ways.len() == 1 && gap.is_none() && step.amount.is_none() && self.headings.is_empty();
        if is_plain && self.wants.iter().any(crosses) && self.is_met_by(&moved) && own.holds(&moved) {
            self.options = vec![crossing];
            self.fixed.push(ways[0]);
            return self.wants.push(own);
        }
        if is_straight {
            self.align(&side, center);
        }
        for way in ways {
            let (apart, is_said) = self.apart(machine, step, gap, landmark, &way);
            self.align(&way, center + way * apart);
            self.fixed.push(way);
            // A second direction from elsewhere moves it off the straight line from the first landmark.
            for want in &mut self.wants {
                if let Want::Beyond { is_straight, .. } = want {
                    *is_straight = false;
                }
            }
            self.wants.push(Want::Beyond { landmark: landmark.clone(), way, is_straight });
            self.wants.extend(is_said.then_some(Want::Level { spot: center + way * apart, axis: way }));
        }
    }

    fn take_between(&mut self, first: &Entity, second: Option<&Entity>) {
        let Some(second) = second else { return self.options = vec![first.center.xy().coords] };
        self.options = vec![nalgebra::center(&first.center, &second.center).xy().coords];
        self.wants.push(Want::Between([first.clone(), second.clone()]));
    }

    fn take_far(&mut self, landmark: &Entity, level: &Level) {
        let (center, least) = (landmark.center.xy().coords, NEAR * 2.0 * self.theme.radius());
        let away = (self.at() - center).try_normalize(1e-6).unwrap_or_else(Flat::x);
        let apart = (self.at() - center).norm().max(least) + least;
        self.options = vec![level.nearest(center + away * apart, self.theme)];
        self.wants.push(Want::Far { landmark: landmark.clone(), least });
    }

    fn take_alignment(&mut self, machine: &mut Machine, step: &Step, landmark: &Entity) {
        let axes = view_of_place(machine, step.perspective, Gate::ViewPicture).axes(&landmark.center);
        let (center, both) = (landmark.center.xy().coords, [axes.forward, axes.left]);
        let off = |axis: &Flat| (center - self.at()).dot(axis).abs();
        let nearer = if off(&both[0]) <= off(&both[1]) { both[0] } else { both[1] };
        let open: Vec<Flat> = both.into_iter().filter(|axis| !self.is_fixed(axis)).collect();
        let axis = match (&step.concept, &self.headings[..], &open[..]) {
            (Concept::Row, ..) => axes.forward,
            (Concept::Column, ..) => axes.left,
            (_, [only], _) | (_, [], [only]) => *only,
            _ => {
                machine.doubts.sense |= !open.is_empty();
                nearer
            }
        };
        self.align(&axis, center);
        self.fixed.push(axis);
        self.wants.retain(|want| !matches!(want, Want::Level { axis: other, .. } if is_along(other, &axis)));
        for want in &mut self.wants {
            if let Want::Beyond { is_straight, .. } = want {
                *is_straight = false;
            }
        }
        self.wants.push(Want::Level { spot: center, axis });
    }

    /// Any side of the landmark will do, or for "diagonal" any corner.
    fn take_nearness(&mut self, machine: &Machine, step: &Step, landmark: &Entity, gap: Option<&Step>) {
        let (center, here) = (landmark.center.xy().coords, self.at());
        let along = landmark.turned.map_or(Flat::x(), |turned| turned.heading);
        let across = Flat::new(-along.y, along.x);
        let out = |way: Flat| way * self.apart(machine, step, gap, landmark, &way).0;
        let mut options: Vec<Flat> = match &step.concept {
            Concept::Diagonal => {
                [1.0, -1.0].iter().flat_map(|a| [1.0, -1.0].map(|b| out(along * *a) + out(across * b))).collect()
            }
            _ => [along, -along, across, -across].map(out).into(),
        };
        options.iter_mut().for_each(|option| *option += center);
        options.sort_by(|a, b| (a - here).norm().total_cmp(&(b - here).norm()));
        let widest = options.iter().map(|option| (option - center).norm()).fold(0.0, f64::max);
        let stop = match self.headings[..] {
            // It slides until it gets there, if it does not pass by.
            [way] if (here - center).perp(&way).abs() <= widest => {
                Some(here + way * (center + out(-way) - here).dot(&way))
            }
            [] if !self.fixed.is_empty() => Some(here),
            _ => None,
        };
        let slack = if step.concept == Concept::Touching || stop.is_some() { 1.0 } else { NEAR };
        let said = (out(along).norm() - half_extent(landmark, &along) - half_extent(self.theme, &along)).max(0.0);
        self.wants.push(Want::Near { landmark: landmark.clone(), within: said + slack * 2.0 * self.theme.radius() });
        self.must_be_sole = step.concept == Concept::Diagonal && stop.is_none();
        self.options = stop.into_iter().chain(options).collect();
    }
}

/// Whether a step says on which side of something the thing goes, and so can have a gap.
fn is_placed_by(tie: &Tie) -> bool {
    !tie.landmarks.is_empty() && Direction::named(&tie.step.concept).is_some()
}

fn is_along(a: &Flat, b: &Flat) -> bool {
    a.dot(b).abs() > std::f64::consts::FRAC_1_SQRT_2
}

/// The one way of a direction, or the two of a diagonal.
fn ways_of(machine: &mut Machine, step: &Step, direction: Direction, at: &Entity) -> Vec<Flat> {
    let axes = view_of_place(machine, step.perspective, direction.view_prior()).axes(&at.center);
    [axes.forward * direction.forward, axes.left * direction.left].into_iter().filter(|way| way.norm() > 0.0).collect()
}
