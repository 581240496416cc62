//! A simulated person who points at cups, a tracker that reports them, and the stages on one or two computers.
#![allow(dead_code, reason = "each test file uses a part")]

use std::sync::LazyLock;

use ostend_core::*;
use ostend_pipeline::{Config, Models, Pipeline, StageKind};

static MODELS: LazyLock<Models> = LazyLock::new(|| Models::load(&Config::default()).expect("the built-in models"));

pub const EYES: Point = Point::new(0.0, 0.0, 1.6);
/// Four cups in a row, 16° apart or so. Only a gesture tells them apart.
pub const CUPS: [(&str, f64); 4] = [("a", 0.9), ("b", 0.3), ("c", -0.3), ("d", -0.9)];
/// In a turn the arm rises, holds and sinks between these times.
pub const STROKE: [Seconds; 4] = [0.6, 1.2, 2.2, 2.8];
/// Then the text arrives, and then the turn ends.
pub const HEARD: Seconds = 3.0;
const TURN: Seconds = 4.0;

/// Events with the times at which they arrive.
pub type Script = Vec<(Seconds, Event)>;

pub fn cup(id: &str) -> Point {
    Point::new(2.0, CUPS.iter().find(|cup| cup.0 == id).expect("a cup").1, 0.8)
}

pub fn raw(position: Point, rotation: Rotation) -> RawPose {
    RawPose { position, orientation: rotation.coords.into() }
}

/// Static if it has no stamp.
pub fn edge(parent: &str, child: &str, stamp: Option<Seconds>, position: Point, rotation: Rotation) -> Transform {
    let (parent, child, parent_from_child) = (parent.into(), child.into(), raw(position, rotation));
    Transform { stamp: stamp.unwrap_or(0.0), parent, child, parent_from_child, is_static: stamp.is_none() }
}

pub fn yaw(angle: f64) -> Rotation {
    Rotation::from_euler_angles(0.0, 0.0, angle)
}

/// The cups as a detector in `frame` reports them. `carry` takes the world into that frame.
pub fn cups(stamp: Seconds, frame: &str, carry: impl Fn(Point) -> Point) -> Event {
    let object = |(id, _): (&str, f64)| Observation {
        id: id.into(),
        frame: frame.into(),
        names: vec![Hypothesis { label: "cup".into(), p: 1.0 }],
        pose: raw(carry(cup(id)), Rotation::identity()),
        size: Some(Vector::repeat(0.1)),
        ..Observation::default()
    };
    Event::Objects(Observations { stamp, objects: CUPS.map(object).into(), ..Observations::default() })
}

/// Where the person is at one time, in the world.
#[derive(Clone, Copy)]
pub struct Moment {
    pub now: Seconds,
    /// The time since the turn began.
    pub time: Seconds,
    /// In the order of [`BodyPart`].
    pub parts: [Point; 3],
}

impl Moment {
    /// As a Vive in `parent` publishes it, with the default frames.
    pub fn transforms(&self, parent: &str) -> Vec<Transform> {
        let frames = ["hmd", "controller_left", "controller_right"].into_iter().zip(self.parts);
        frames.map(|(frame, position)| edge(parent, frame, Some(self.now), position, Rotation::identity())).collect()
    }

    pub fn tracked(self) -> Script {
        vec![(self.now, Event::Transforms(self.transforms("world")))]
    }
}

/// Stages that share a clock.
struct Computer {
    pipeline: Pipeline,
    models: Models,
    clock_offset: Seconds,
}

pub struct Lab {
    config: Config,
    computers: Vec<Computer>,
    /// What a node that starts late is still sent.
    latched: Vec<Event>,
    pub now: Seconds,
    pub rate: f64,
    pub hand: BodyPart,
    /// How far inward and up from the hand the person's line of sight passes.
    pub habit: [f64; 2],
    /// All that the stages have given out.
    pub out: Vec<Event>,
}

impl Lab {
    pub fn new() -> Self {
        Self::with(Config::default())
    }

    /// With settings that name no file.
    pub fn with(config: Config) -> Self {
        Self::of(config, vec![(MODELS.clone(), 0.0)])
    }

    pub fn loading(config: Config) -> Self {
        Self::of(config.clone(), vec![(Models::load(&config).expect("the files"), 0.0)])
    }

    /// With some stages in a process of their own, whose clock is ahead by `clock_offset`.
    pub fn split(apart: &[StageKind], clock_offset: Seconds) -> Self {
        let rest: Vec<_> = StageKind::ALL.iter().copied().filter(|stage| !apart.contains(stage)).collect();
        Self::of(Config::default(), vec![(MODELS.only(&rest), 0.0), (MODELS.only(apart), clock_offset)])
    }

    fn of(config: Config, computers: Vec<(Models, Seconds)>) -> Self {
        let computer =
            |(models, clock_offset)| Computer { pipeline: Pipeline::new(&config, &models), models, clock_offset };
        let computers = computers.into_iter().map(computer).collect();
        let (latched, out) = (Vec::new(), Vec::new());
        let mut lab = Self {
            config,
            computers,
            latched,
            now: 100.0,
            rate: 25.0,
            hand: BodyPart::RightHand,
            habit: [0.06, 0.035],
            out,
        };
        lab.send(cups(lab.now, "", |cup| cup));
        lab
    }

    /// Starts the stages that are apart afresh.
    pub fn restart(&mut self) {
        self.computers[1].pipeline = Pipeline::new(&self.config, &self.computers[1].models);
        self.latched.clone().into_iter().for_each(|event| self.deliver(1, &event));
    }

    pub fn send(&mut self, event: Event) {
        (0..self.computers.len()).for_each(|computer| self.deliver(computer, &event));
    }

    fn deliver(&mut self, to: usize, event: &Event) {
        let (Computer { pipeline, clock_offset, .. }, mut emitted) = (&mut self.computers[to], Vec::new());
        pipeline.handle(self.now + *clock_offset, event, &mut emitted);
        pipeline.advance(self.now + *clock_offset, &mut emitted);
        for event in emitted {
            if let Event::SceneGraph(_) = event {
                self.latched = vec![event.clone()];
            }
            if self.computers.len() == 2 && !matches!(event, Event::Problem(_)) {
                self.deliver(1 - to, &event);
            }
            self.out.push(event);
        }
    }

    fn hand_at(&self, time: Seconds, target: Point) -> [Point; 3] {
        let side = if self.hand == BodyPart::LeftHand { 1.0 } else { -1.0 };
        let toward = (target - EYES).normalize();
        let left = Vector::z().cross(&toward).normalize();
        let aimed = EYES + toward * 0.55 + left * side * self.habit[0] - toward.cross(&left) * self.habit[1];
        let smooth = |from: Seconds, to: Seconds| {
            let share = ((time - from) / (to - from)).clamp(0.0, 1.0);
            share * share * (3.0 - 2.0 * share)
        };
        let mut parts = [EYES, Point::new(0.05, 0.18, 0.9), Point::new(0.05, -0.18, 0.9)];
        let hand = &mut parts[self.hand as usize];
        *hand = hand.lerp(&aimed, smooth(STROKE[0], STROKE[1]) - smooth(STROKE[2], STROKE[3]));
        parts
    }

    /// A turn in which the person points at `target` and says `text`, as `driver` publishes it.
    pub fn script(&self, text: &str, target: Point, mut driver: impl FnMut(Moment) -> Script) -> Script {
        let times = (1..=(TURN * self.rate) as u32).map(|tick| f64::from(tick) / self.rate);
        let mut script: Script = times
            .flat_map(|time| driver(Moment { now: self.now + time, time, parts: self.hand_at(time, target) }))
            .collect();
        let stamp = self.now + HEARD;
        if !text.is_empty() {
            script.push((stamp, Event::Speech(Utterance { stamp, text: text.into(), ..Utterance::default() })));
        }
        script.push((self.now + TURN, Event::Timeout));
        script.sort_by(|a, b| a.0.total_cmp(&b.0));
        script
    }

    /// The referents that follow.
    pub fn play(&mut self, script: Script) -> Vec<Referent> {
        let first = self.out.len();
        for (now, event) in script {
            self.now = now;
            self.send(event);
        }
        let referent =
            |event: &Event| if let Event::Referent(referent) = event { Some(Referent::clone(referent)) } else { None };
        self.out[first..].iter().filter_map(referent).collect()
    }

    /// The one referent of a turn.
    #[track_caller]
    pub fn turn(&mut self, text: &str, target: &str, driver: impl FnMut(Moment) -> Script) -> Referent {
        let mut referents = self.play(self.script(text, cup(target), driver));
        assert_eq!(referents.len(), 1, "{text}");
        referents.remove(0)
    }

    /// Words with no gesture, a few seconds later.
    #[track_caller]
    pub fn say(&mut self, text: &str) -> Referent {
        self.turn(text, "a", |_| Vec::new())
    }

    /// Asserts that pointing at `target` works.
    #[track_caller]
    pub fn picks(&mut self, target: &str, driver: impl FnMut(Moment) -> Script) {
        let referent = self.turn("take that cup", target, driver);
        assert_eq!(chosen(&referent), Some(target), "{:?} {:?}", referent.candidates, self.problems());
    }

    pub fn problems(&self) -> Vec<&str> {
        self.out
            .iter()
            .filter_map(|event| if let Event::Problem(problem) = event { Some(&**problem) } else { None })
            .collect()
    }
}

pub fn chosen(referent: &Referent) -> Option<&str> {
    referent.targets.first().map(|target| &*target.id)
}

#[track_caller]
pub fn assert_right_or_asked(referent: &Referent, target: &str, case: &str) {
    let is_safe = chosen(referent) == Some(target) || referent.status == Status::Ambiguous;
    assert!(is_safe, "{case}: {} {:?}", referent.status, referent.candidates);
}
