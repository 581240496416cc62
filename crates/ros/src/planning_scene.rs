//! Asks MoveIt for its whole planning scene, since its topic carries only changes and keeps none for latecomers.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use r2r::{ClientUntyped, QosProfile};
use serde_json::{Value, json};

/// Of `PlanningSceneComponents`: attached objects, the world's objects with their shapes, and colours.
const COMPONENTS: u32 = 4 | 16 | 512;
/// A reply is lost if the server has yet to discover the caller. After this long it asks again.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct SceneRequest {
    client: ClientUntyped,
    step: Step,
    /// Whether the scene has changed since it was last asked for, so that the reply may be out of date.
    is_overtaken: bool,
    is_published: bool,
}

enum Step {
    Due,
    Finding(LocalBoxFuture<'static, r2r::Result<()>>),
    Asked(Instant, LocalBoxFuture<'static, r2r::Result<r2r::Result<Value>>>),
    Done,
}

impl SceneRequest {
    /// For the service beside `topic`, a full name.
    pub fn new(ros: &mut r2r::Node, topic: &str) -> Result<Self> {
        let name = format!("{}/get_planning_scene", topic.rsplit_once('/').unwrap_or_default().0);
        let client = ros
            .create_client_untyped(&name, "moveit_msgs/srv/GetPlanningScene", QosProfile::services_default())
            .with_context(|| format!("cannot call {name}"))?;
        Ok(Self { client, step: Step::Due, is_overtaken: false, is_published: true })
    }

    /// Asks again when the topic has a publisher once more, as after a restart of MoveIt.
    pub fn note_publishers(&mut self, is_published: bool) {
        let was_published = std::mem::replace(&mut self.is_published, is_published);
        if is_published && !was_published && matches!(self.step, Step::Done) {
            self.step = Step::Due;
        }
    }

    pub fn note_change(&mut self) {
        self.is_overtaken = true;
    }

    /// Takes the next step, and returns the reply once it has come.
    pub fn poll(&mut self) -> Result<Option<Value>> {
        match std::mem::replace(&mut self.step, Step::Done) {
            Step::Due => self.step = Step::Finding(r2r::Node::is_available(&self.client)?.boxed_local()),
            Step::Finding(mut found) => {
                self.step = match found.as_mut().now_or_never().transpose()? {
                    Some(()) => {
                        self.is_overtaken = false;
                        let reply = self.client.request(json!({"components": {"components": COMPONENTS}}))?;
                        Step::Asked(Instant::now(), reply.boxed_local())
                    }
                    None => Step::Finding(found),
                }
            }
            Step::Asked(since, mut reply) => match reply.as_mut().now_or_never() {
                Some(reply) => {
                    self.step = if self.is_overtaken { Step::Due } else { Step::Done };
                    return Ok(Some(reply??));
                }
                None if since.elapsed() > PATIENCE => self.step = Step::Due,
                None => self.step = Step::Asked(since, reply),
            },
            Step::Done => {}
        }
        Ok(None)
    }
}
