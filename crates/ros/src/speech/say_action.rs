//! Speaks through another stack's action: communication_skills' `Say`, or audio_common's `TTS`.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use ostend_core::speakable;
use r2r::{ActionClientGoalUntyped, ActionClientUntyped, GoalStatus};
use serde_json::json;

use crate::names;

/// The longest that a server takes to accept a goal, and to finish one.
const PATIENCE: Duration = Duration::from_secs(3);
const LONGEST: Duration = Duration::from_secs(30);

type Outcome = LocalBoxFuture<'static, r2r::Result<GoalStatus>>;

pub struct SayAction {
    name: String,
    client: Option<ActionClientUntyped>,
}

/// A sentence that the server has been asked to say.
pub struct Goal {
    state: State,
    began: Instant,
    is_cancelled: bool,
}

enum State {
    Sent(LocalBoxFuture<'static, r2r::Result<(ActionClientGoalUntyped, Outcome)>>),
    Accepted(ActionClientGoalUntyped, Outcome),
}

impl SayAction {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), client: None }
    }

    /// The action's type is that of its server, so there must be one.
    pub fn connect(&mut self, ros: &mut r2r::Node) -> Result<&ActionClientUntyped> {
        let name = names::resolve(&self.name, &ros.namespace()?, &ros.name()?, std::env::args());
        let server = ros.get_publishers_info_by_topic(&format!("{name}/_action/feedback"), false)?.pop();
        let server = server.with_context(|| format!("nothing serves the action {name}"))?;
        let kind = server.topic_type.trim_end_matches("_FeedbackMessage");
        let client = self.client.take().map_or_else(|| ros.create_action_client_untyped(&name, kind), Ok);
        Ok(self.client.insert(client.with_context(|| format!("{kind} was not installed when Ostend was built"))?))
    }

    pub fn say(&mut self, ros: &mut r2r::Node, text: &str, language: &str) -> Result<Goal> {
        // Each type takes the fields that it has.
        let text = speakable(text);
        let request =
            self.connect(ros)?.send_goal_request(json!({"input": text, "text": text, "language": language}))?;
        let accepted = async {
            let (goal, result, _feedback) = request.await?;
            Ok((goal, result.map(|result| Ok(result?.0)).boxed_local()))
        };
        Ok(Goal { state: State::Sent(accepted.boxed_local()), began: Instant::now(), is_cancelled: false })
    }
}

impl Goal {
    /// It is still being said until the server agrees.
    pub fn cancel(&mut self) {
        self.is_cancelled = true;
        if let State::Accepted(goal, _) = &self.state {
            drop(goal.cancel());
        }
    }

    pub fn has_ended(&mut self) -> Result<bool> {
        match &mut self.state {
            State::Sent(answer) => match answer.now_or_never().transpose().context("the speech action refused")? {
                Some((goal, outcome)) => {
                    self.state = State::Accepted(goal, outcome);
                    if self.is_cancelled {
                        self.cancel();
                    }
                }
                None => ensure!(self.began.elapsed() < PATIENCE, "the speech action does not answer"),
            },
            State::Accepted(_, outcome) => match outcome.now_or_never().transpose()? {
                Some(status) => {
                    ensure!(status != GoalStatus::Aborted, "the speech action failed");
                    return Ok(true);
                }
                None => ensure!(self.began.elapsed() < LONGEST, "the speech action does not end"),
            },
        }
        Ok(false)
    }
}
