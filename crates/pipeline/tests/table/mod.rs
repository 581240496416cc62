//! A simulated table, person and clock around all six stages.
#![allow(dead_code, reason = "each test file uses a part")]

use std::sync::LazyLock;

use ostend_core::*;
use ostend_pipeline::{Config, Models, Pipeline};

static MODELS: LazyLock<Models> = LazyLock::new(|| Models::load(&Config::default()).expect("the built-in models"));

/// Each thing's id, colour, name and place on the table. The person looks along +x, so +y is on the left.
pub const THINGS: [(&str, &str, &str, [f64; 2]); 9] = [
    ("red_left", "red", "block", [0.3, 0.6]),
    ("red_right", "red", "block", [0.7, -0.6]),
    ("green", "green", "block", [0.3, 0.0]),
    ("blue_left", "blue", "ball", [0.8, 0.5]),
    ("blue_middle", "blue", "ball", [0.8, 0.1]),
    ("blue_right", "blue", "ball", [0.1, -0.4]),
    ("cup", "white", "cup", [0.5, -0.6]),
    ("plate", "white", "plate", [0.55, -0.15]),
    ("knife", "gray", "knife", [0.1, 0.3]),
];
/// What an ordinary detector gives of a desk: boxes, with no colours and no surface. The two face each other across it.
pub const DESK: &str = "
speaker: {position: [1.3, 0, 1.6], yaw: 3.14}
robot: {position: [0, 0, 0.9], yaw: 0}
objects:
  - {id: mug, name: cup, position: [0.5, -0.3, 0.77], size: [0.08, 0.08, 0.1]}
  - {id: bowl, name: bowl, position: [0.4, 0.05, 0.755], size: [0.16, 0.16, 0.07]}
  - {id: orange, name: orange, position: [0.65, -0.1, 0.76], size: [0.08, 0.08, 0.08]}
  - {id: fork, name: fork, position: [0.7, 0.15, 0.725], size: [0.18, 0.03, 0.01]}
  - {id: knife, name: knife, position: [0.45, 0.4, 0.725], size: [0.2, 0.02, 0.01]}
  - {id: laptop, name: laptop, position: [0.25, -0.5, 0.73], size: [0.22, 0.3, 0.02]}
  - {id: reader, name: card reader, position: [0.7, -0.4, 0.74], size: [0.1, 0.07, 0.04]}
  - {id: couch, name: couch, position: [2.4, 1.5, 0.4], size: [0.9, 2.0, 0.8]}
  - {id: cat, name: cat, position: [0.2, 0.65, 0.82], size: [0.35, 0.18, 0.2]}
  - {id: person, name: person, position: [0.6, 1.3, 0.85], size: [0.4, 0.5, 1.7]}
";
/// Long enough for the robot to have had its say.
const PAUSE: Seconds = 12.0;

pub fn position(id: &str) -> Point {
    let [x, y] = THINGS.iter().find(|thing| thing.0 == id).expect("a thing of the table").3;
    Point::new(x, y, 0.8)
}

pub struct Table {
    pipeline: Pipeline,
    pub now: Seconds,
    pub language: Option<String>,
    clicks: u64,
}

/// All that followed from one input.
#[derive(Debug, Default)]
pub struct Reply {
    pub referents: Vec<Referent>,
    pub commands: Vec<Command>,
    pub act: DialogueAct,
    pub say: String,
}

impl Table {
    pub fn new() -> Self {
        Self::with("")
    }

    /// With these settings, in YAML.
    pub fn with(settings: &str) -> Self {
        Self::laid(settings, THINGS.map(|(id, color, name, _)| (id, Some(color), name, position(id))), &[])
    }

    /// With things of these labels in rows of four. Each has its label for its id, and a repeat has a `'` after it.
    pub fn among(language: &str, labels: &[&str]) -> Self {
        Self::knowing(language, labels, &[])
    }

    /// The same, with attributes for the first of them.
    pub fn knowing(language: &str, labels: &[&str], attributes: &[&[(&str, &str)]]) -> Self {
        let ids = labels.iter().enumerate().map(|(index, label)| {
            label.to_string() + &"'".repeat(labels[..index].iter().filter(|earlier| *earlier == label).count())
        });
        let ids: Vec<String> = ids.collect();
        let place = |index: usize| Point::new(0.1 + 0.25 * (index / 4) as f64, -0.6 + 0.4 * (index % 4) as f64, 0.8);
        let things = labels.iter().enumerate().map(|(index, label)| (ids[index].as_str(), None, *label, place(index)));
        Self::laid(&format!("language: {language}"), things, attributes)
    }

    fn laid<'a>(
        settings: &str,
        things: impl IntoIterator<Item = (&'a str, Option<&'a str>, &'a str, Point)>,
        attributes: &[&[(&str, &str)]],
    ) -> Self {
        let mut table = Self::unseen(settings);
        let object = |(id, color, name, position): (&str, Option<&str>, &str, Point)| Observation {
            id: id.into(),
            names: vec![Hypothesis { label: name.into(), p: 1.0 }],
            color: color.map(|color| ObservedColor::Word(color.into())),
            pose: RawPose { position, orientation: [0.0; 4] },
            size: Some(Vector::repeat(0.1)),
            ..Observation::default()
        };
        let mut objects: Vec<_> = things.into_iter().map(object).collect();
        for (object, own) in objects.iter_mut().zip(attributes) {
            object.attributes = own.iter().map(|&(key, value)| (key.into(), value.into())).collect();
        }
        let behind = |y| Some(Viewpoint { position: Point::new(-0.5, y, 1.5), yaw: Some(0.0) });
        table.send(Event::Objects(Observations {
            stamp: table.now,
            objects,
            surface: Some(Surface { center: Point::new(0.5, 0.0, 0.75), size: [1.0, 1.6], cell: None }),
            speaker: behind(0.0),
            robot: behind(-0.4),
            ..Observations::default()
        }));
        table
    }

    /// With the scene that this YAML or JSON gives.
    pub fn seeing(settings: &str, scene: &str) -> Self {
        let mut table = Self::unseen(settings);
        let scene: ostend_cases::Scene = ostend_core::files::from_yaml(scene).expect("a valid scene");
        table.send(Event::Objects(scene.observations(table.now)));
        table
    }

    /// Before any detector has reported.
    pub fn unseen(settings: &str) -> Self {
        let config =
            ostend_core::files::from_yaml::<Option<Config>>(settings).expect("valid settings").unwrap_or_default();
        Self { pipeline: Pipeline::new(&config, &MODELS), now: 100.0, language: Some(config.language), clicks: 0 }
    }

    /// What follows at once.
    pub fn send(&mut self, event: Event) -> Reply {
        let (mut out, mut reply) = (Vec::new(), Reply::default());
        self.pipeline.handle(self.now, &event, &mut out);
        self.pipeline.advance(self.now, &mut out);
        for event in out {
            match event {
                Event::Referent(referent) => reply.referents.push(*referent),
                Event::Command(command) => reply.commands.push(command),
                Event::DialogueAct(act) => reply.act = act,
                Event::Response(response) => reply.say = response.text,
                _ => {}
            }
        }
        reply
    }

    pub fn wait(&mut self, time: Seconds) -> Reply {
        self.now += time;
        self.send(Event::Timeout)
    }

    /// Bare text that arrives `delay` from now.
    pub fn hear(&mut self, delay: Seconds, text: &str) -> Reply {
        self.now += delay;
        let (stamp, language) = (self.now, self.language.clone());
        self.send(Event::Speech(Utterance { stamp, text: text.into(), language, ..Utterance::default() }))
    }

    pub fn click(&mut self, place: Point) -> Reply {
        self.clicks += 1;
        let (id, time, aim) = (self.clicks, self.now, Aim::Place(place));
        let gesture = Gesture {
            id,
            hand: None,
            hand_position: None,
            start: time,
            end: time,
            in_progress: false,
            deliberate: true,
            aim,
        };
        // It has looked well ahead, so that words need not wait for more.
        self.send(Event::Pointing(String::new(), Pointing { seen_until: time + 2.0, gestures: vec![gesture] }))
    }

    pub fn say(&mut self, text: &str) -> Reply {
        self.hear(PAUSE, text)
    }

    pub fn say_at(&mut self, text: &str, place: Point) -> Reply {
        self.now += PAUSE;
        self.click(place);
        self.hear(1.0, text)
    }

    pub fn report(&mut self, reply: &Reply, done: bool) {
        self.report_on(reply.commands.last().expect("a command"), done, "");
    }

    pub fn report_on(&mut self, command: &Command, done: bool, reason: &str) -> Reply {
        let (command_id, reason) = (command.command_id.clone(), reason.to_owned());
        self.send(Event::CommandResult(CommandResult { stamp: self.now, command_id, done, reason }))
    }
}

impl Reply {
    pub fn status(&self) -> Status {
        self.referents.first().expect("a referent").status
    }

    /// The commands that went out, such as `place cup on plate`.
    pub fn orders(&self) -> Vec<String> {
        let order = |command: &Command| {
            let goal =
                command.destination.iter().filter_map(|goal| Some([&goal.relation, goal.object.as_ref()?])).flatten();
            let words =
                [&command.action].into_iter().chain(command.targets.iter().map(|target| &target.id)).chain(goal);
            words.cloned().collect::<Vec<_>>().join(" ")
        };
        self.commands.iter().map(order).collect()
    }

    #[track_caller]
    pub fn does(self, orders: &[&str]) -> Self {
        assert_eq!(
            self.orders(),
            orders,
            "{:?} to {:?}",
            self.say,
            self.referents.first().map(|first| (&first.text, first.status, &first.candidates))
        );
        self
    }

    /// Asserts that nothing went out but a dialogue act of this kind.
    #[track_caller]
    pub fn only(self, kind: ActKind) -> Self {
        assert_eq!(
            self.act.kind,
            kind,
            "{:?} {:?} to {:?}",
            self.say,
            self.orders(),
            self.referents.first().map(|first| (&first.text, &first.candidates))
        );
        self.does(&[])
    }

    /// Asserts that nothing went out, for this reason.
    #[track_caller]
    pub fn because(self, reason: Reason) -> Self {
        let Referent { text, reason: given, .. } = &self.referents[0];
        assert!(given.starts_with(&format!("{reason}: ")), "{given:?} to {text:?}");
        self.does(&[])
    }

    /// Where the last command sends its thing.
    #[track_caller]
    pub fn place(&self) -> Point {
        let destination = self.commands.last().and_then(|command| command.destination.as_ref());
        destination.and_then(|destination| destination.position).unwrap_or_else(|| panic!("no place: {:?}", self.say))
    }

    pub fn proposed(&self) -> &str {
        &self.act.candidates[0].id
    }
}
