//! Serves `Resolve` and `Describe`. A thread of their own works them out, so that no call holds up the dialogue.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};

use anyhow::Result;
use ostend_core::{Event, Invalid, Seconds, invalid};
use ostend_pipeline::{Config, Models};
use ostend_wire::{DescribeReply, DescribeRequest, ResolveReply, ResolveRequest};
use r2r::ostend_msgs::srv::{Describe, Resolve};
use r2r::{ServiceRequest, WrappedServiceTypeSupport, WrappedTypesupport};

use crate::Log;
use crate::answers::{self, STAGES, Situation};
use crate::service::Service;

/// Calls that may wait at once. One more is refused.
const MAX_WAITING: usize = 64;

enum Call {
    Resolve(ServiceRequest<Resolve::Service>),
    Describe(ServiceRequest<Describe::Service>),
}

pub struct Queries {
    resolve: Service<Resolve::Service>,
    describe: Service<Describe::Service>,
    situation: Situation,
    calls: SyncSender<(Call, Situation)>,
    failures: Receiver<r2r::Error>,
}

impl Queries {
    /// Without `models` for every stage, the first call loads them: most robots never make one.
    pub fn new(ros: &mut r2r::Node, config: &Config, mut models: Option<Models>) -> Result<Self> {
        let ((calls, waiting), (failed, failures)) = (mpsc::sync_channel(MAX_WAITING), mpsc::channel());
        let mut loaded_for = Arc::new(config.clone());
        let situation = Situation { config: Arc::clone(&loaded_for), ..Situation::default() };
        std::thread::spawn(move || {
            for (call, situation) in waiting {
                let (call, situation): (Call, Situation) = (call, situation);
                let loaded = match models.take().filter(|_| loaded_for == situation.config) {
                    Some(models) => Ok(models),
                    None => Models::load_for(&situation.config, STAGES).map_err(Invalid::new),
                };
                if let Err(error) = call.answer(loaded.as_ref().map_err(Invalid::new), &situation) {
                    // Were the node gone, there would be no one to tell.
                    let _ = failed.send(error);
                }
                (models, loaded_for) = (loaded.ok(), situation.config);
            }
        });
        let (resolve, describe) = (Service::new(ros, "resolve")?, Service::new(ros, "describe")?);
        Ok(Self { resolve, describe, situation, calls, failures })
    }

    pub fn take(&mut self, now: Seconds, event: &Event) {
        self.situation.live.take(now, event);
        match event {
            Event::SceneGraph(scene) => self.situation.scene = Arc::clone(scene),
            Event::Body(_, body) if body.head.is_some() => self.situation.body = Some(*body),
            _ => {}
        }
    }

    pub fn reconfigure(&mut self, config: &Config) {
        self.situation.config = Arc::new(config.clone());
    }

    pub fn serve(&mut self, now: Seconds, log: &mut Log) {
        self.situation.now = now;
        let mut failures: Vec<_> = self.failures.try_iter().collect();
        while let Some(call) =
            self.resolve.take().map(Call::Resolve).or_else(|| self.describe.take().map(Call::Describe))
        {
            if let Err(mpsc::TrySendError::Full((call, _))) = self.calls.try_send((call, self.situation.clone())) {
                failures.extend(call.answer(Err(invalid!("{MAX_WAITING} calls are waiting")), &self.situation).err());
            }
        }
        failures.iter().for_each(|error| log.problem(&format!("cannot answer a service call: {error}")));
    }
}

impl Call {
    fn answer(self, models: Result<&Models, Invalid>, situation: &Situation) -> r2r::Result<()> {
        let (frame, now) = (&situation.config.world_frame, situation.now);
        match self {
            Self::Resolve(call) => respond(call, |bytes| {
                let reply = || {
                    let request = ResolveRequest::decode(bytes, frame, now)?;
                    let is_live = ResolveRequest::wants_live_gestures(bytes)?;
                    answers::resolve(models?, situation, request, is_live).map_err(Invalid::new)
                };
                ResolveReply::encode(guarded(reply), frame)
            }),
            Self::Describe(call) => respond(call, |bytes| {
                let reply = || answers::describe(models?, situation, DescribeRequest::decode(bytes)?);
                DescribeReply::encode(guarded(reply), frame, now)
            }),
        }
    }
}

/// r2r has no raw services, so a call goes through bytes to reach the one codec.
fn respond<T: WrappedServiceTypeSupport + 'static>(
    call: ServiceRequest<T>,
    answer: impl FnOnce(&[u8]) -> Vec<u8>,
) -> r2r::Result<()> {
    let reply = answer(&call.message.to_serialized_bytes()?);
    call.respond(T::Response::from_serialized_bytes(&reply)?)
}

fn guarded<T>(work: impl FnOnce() -> Result<T, Invalid>) -> Result<T, Invalid> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(invalid!("a stage failed, which is a bug")))
}
