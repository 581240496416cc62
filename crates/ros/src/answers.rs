//! Answers the `Resolve` and `Describe` services on stages of their own, which nothing outside hears.

use std::sync::Arc;

use ostend_core::{
    Body, Event, Gesture, Invalid, Pointing, Referent, Response, SceneGraph, Seconds, Utterance, Viewpoint, invalid,
};
use ostend_pipeline::{Answerer, Config, DescribeOptions, Error, Models, StageKind, check};
use ostend_wire::{DescribeReply, DescribeRequest, ResolveReply, ResolveRequest};

use crate::live_gestures::{KEPT_TIME, LiveGestures};

/// The stages that a request may need.
pub const STAGES: &[StageKind] = &[StageKind::Scene, StageKind::Language, StageKind::Resolver, StageKind::Response];
/// The time over which a sentence and its points are spread.
const SPEAKING_TIME: Seconds = 1.0;
/// A head that was last tracked longer ago says nothing of where the person stands.
const STALE: Seconds = 10.0;

/// What the node knows when a request arrives.
#[derive(Clone, Default)]
pub struct Situation {
    pub config: Arc<Config>,
    pub now: Seconds,
    pub scene: Arc<SceneGraph>,
    /// The last body that had a head.
    pub body: Option<Body>,
    pub live: LiveGestures,
}

impl Situation {
    fn answerer(&self, models: Models) -> Answerer {
        Answerer::new(Config::clone(&self.config), models)
    }

    /// The scene, with the speaker at the tracked head.
    fn peopled_scene(&self) -> SceneGraph {
        let head = self.body.filter(|body| (self.now - body.stamp).abs() < STALE).and_then(|body| body.head);
        let speaker = head.map(|head| Viewpoint::of_head(&head, self.scene.speaker)).or(self.scene.speaker);
        SceneGraph { speaker, jumped_at: None, ..SceneGraph::clone(&self.scene) }
    }
}

pub fn resolve(
    models: &Models,
    situation: &Situation,
    request: ResolveRequest,
    is_live: bool,
) -> Result<ResolveReply, Error> {
    check::point_count(request.points.len())?;
    let now = situation.now;
    let scene = match request.scene {
        Some(objects) => situation.answerer(models.clone()).scene_graph(now, objects)?,
        None => Arc::new(situation.peopled_scene()),
    };

    let (start, step) = (now - SPEAKING_TIME, SPEAKING_TIME / (request.points.len() + 1) as f64);
    let click = |(place, id): (_, u32)| Gesture::click(id.into(), start + step * f64::from(id), place);
    let gestures = request.points.into_iter().zip(1..).map(click).collect();
    let (mut events, mut speech) = (Vec::new(), Utterance { stamp: now, ..request.utterance });
    let mut config = Config::clone(&situation.config);
    if is_live {
        events = situation.live.events(now);
        // The caller may have thought for a while.
        config.hearing.max_age = config.hearing.max_age.max(KEPT_TIME);
    } else {
        speech.spoken = Some((start, now));
    }
    let own = [
        Event::SceneGraph(scene),
        Event::Pointing(String::new(), Pointing { seen_until: now, gestures }),
        Event::Speech(speech),
    ];
    events.extend(own.map(|event| (now, event)));
    let (_, emitted) = Answerer::new(config, models.only(&STAGES[1..])).exchange(&events)?;

    let mut reply = ResolveReply::default();
    for event in emitted {
        match event {
            // Nothing goes out on `/command`.
            Event::Referent(referent) => {
                reply.referents.push(Referent { command_id: String::new(), valid_until: 0.0, ..*referent })
            }
            Event::Response(response) => reply.response = Response { command_id: String::new(), ..response },
            _ => {}
        }
    }
    Ok(reply)
}

pub fn describe(models: &Models, situation: &Situation, request: DescribeRequest) -> Result<DescribeReply, Invalid> {
    let DescribeRequest { object_id, modality, language, listener } = request;
    let modality = modality.map(|name| name.parse().map_err(|_| invalid!("{name:?} is not speech, pointing or both")));
    let mut options = DescribeOptions::default();
    (options.modality, options.language, options.listener) = (modality.transpose()?, language, listener);
    let description = situation.answerer(models.clone()).describe(&situation.peopled_scene(), &object_id, &options);
    let description = description.map_err(Invalid::new)?;
    Ok(DescribeReply {
        modality: description.modality.to_string(),
        point_at: description.point_at,
        clear: description.is_clear,
        text: description.text,
    })
}
