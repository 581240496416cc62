//! A dialogue over time.

use ostend_cases::{Answer, Conversation, Scene, Tracking};
use ostend_core::{BodyPart, CommandResult, DevicePose, Event, Gesture, Point, Pointing, RawPose, Seconds, Utterance};
use ostend_pipeline::{Dialogue, check};

use ostend_sight::Sight;

use crate::{CameraFrame, Error, Request, Speech};

/// Points that come with a time are numbered from here, clear of those that `say` and the pointing stage number.
const FIRST_POINT_ID: u64 = 1 << 48;

/// One dialogue. It remembers objects, gestures, what was done and the question that is open.
///
/// Times are seconds on any clock of the caller's. Each method that takes one returns the answers that are complete by
/// then, which is often none: words may wait for a gesture to end. If no input comes by [`Self::deadline`], call
/// [`Self::advance`]. With no clock at all, [`Self::say`] takes a whole turn.
///
/// ```
/// # let scene: ostend::Scene = serde_json::from_str(
/// #     r#"{"objects": [{"id": "a", "name": "cup", "color": "red", "position": [0.6, 0.2, 0.8]},
/// #                     {"id": "b", "name": "cup", "color": "blue", "position": [0.6, -0.2, 0.8]}]}"#)?;
/// let mut session = ostend::Ostend::new()?.session();
/// session.see(0.0, &scene)?;
/// assert_eq!(session.say("pick up the cup")?[0].status, ostend::Status::Ambiguous);
/// assert_eq!(session.say("the blue one")?[0].referent.as_deref(), Some("b"));
///
/// session.point(60.5, [0.6, 0.2, 0.8])?;
/// let mut answers = session.hear(61.3, ostend::Speech::between(60.0, 61.0, "pick up that one"))?;
/// answers.extend(session.wait()?);
/// assert_eq!(answers[0].referent.as_deref(), Some("a"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Session {
    dialogue: Dialogue,
    sight: Sight,
    points: u64,
}

impl Session {
    pub(crate) fn of(dialogue: Dialogue, sight: Sight) -> Self {
        Self { dialogue, sight, points: 0 }
    }

    /// The objects, all of them, as they are at `time`.
    pub fn see(&mut self, time: Seconds, scene: &Scene) -> Result<Vec<Answer>, Error> {
        scene.validate().map_err(|cause| Error::Scene(cause.to_string()))?;
        self.take(time, &Event::Objects(scene.observations(time)))
    }

    /// The next frame of a depth camera, in place of [`Self::see`]. Its things are tracked, and an arm in it may point.
    pub fn watch(&mut self, time: Seconds, frame: &CameraFrame) -> Result<Vec<Answer>, Error> {
        check::numbers("time", [time])?;
        let mut events = Vec::new();
        self.sight.watch(time, "", frame, &mut events).map_err(|cause| Error::Scene(cause.to_string()))?;
        Ok(events.iter().flat_map(|event| self.handle(time.max(self.dialogue.now()), event)).collect())
    }

    /// Where the speaker's head or hand is, and if known its orientation as a quaternion `x y z w`.
    pub fn pose(
        &mut self,
        time: Seconds,
        part: BodyPart,
        position: impl Into<Point>,
        orientation: Option<[f64; 4]>,
    ) -> Result<Vec<Answer>, Error> {
        let pose = RawPose { position: position.into(), orientation: orientation.unwrap_or_default() };
        check::numbers("pose", pose.position.iter().copied().chain(pose.orientation))?;
        self.take(time, &Event::DevicePose(DevicePose { stamp: time, frame: String::new(), part, pose }))
    }

    /// Many poses at once. Give the head and the hands of one stretch of time together.
    pub fn track(&mut self, tracking: &Tracking) -> Result<Vec<Answer>, Error> {
        tracking.validate().map_err(|cause| Error::Track(cause.to_string()))?;
        let poses = tracking.poses().into_iter();
        Ok(poses.flat_map(|pose| self.handle(pose.stamp.max(self.dialogue.now()), &Event::DevicePose(pose))).collect())
    }

    /// A place pointed at deliberately, as by a click.
    pub fn point(&mut self, time: Seconds, place: impl Into<Point>) -> Result<Vec<Answer>, Error> {
        let place: Point = place.into();
        check::numbers("place", place.iter().copied())?;
        let gesture = Gesture::click(FIRST_POINT_ID + self.points, time, place);
        self.points += 1;
        self.take(time, &Event::Pointing(String::new(), Pointing { seen_until: time, gestures: vec![gesture] }))
    }

    /// Words that arrive from a recogniser at `time`.
    pub fn hear(&mut self, time: Seconds, speech: impl Into<Speech>) -> Result<Vec<Answer>, Error> {
        let Speech { text, spoken, language } = speech.into();
        check::span(spoken.map(|span| span.0), spoken.map(|span| span.1))?;
        self.take(time, &Event::Speech(Utterance { stamp: time, text, spoken, language, ..Utterance::default() }))
    }

    /// The robot has done the command with this id, or has failed to.
    pub fn report(&mut self, time: Seconds, command_id: &str, done: bool) -> Result<Vec<Answer>, Error> {
        let result = CommandResult { stamp: time, command_id: command_id.to_owned(), done, reason: String::new() };
        self.take(time, &Event::CommandResult(result))
    }

    /// The robot has failed at the command with this id, for a reason that it can say. See [`Self::take_remarks`].
    pub fn report_failure(&mut self, time: Seconds, command_id: &str, reason: &str) -> Result<Vec<Answer>, Error> {
        let (command_id, reason) = (command_id.to_owned(), reason.to_owned());
        self.take(time, &Event::CommandResult(CommandResult { stamp: time, command_id, done: false, reason }))
    }

    /// What the robot has had to say unasked since the last call, such as that a command failed.
    pub fn take_remarks(&mut self) -> Vec<String> {
        self.dialogue.take_remarks()
    }

    /// A whole turn, and the wait for its answer, which comes last. Unless the request has times or tracks, it is said a
    /// few seconds after the last input. There is no answer to speech that lacks a configured wake word.
    pub fn say(&mut self, request: impl Into<Request>) -> Result<Vec<Answer>, Error> {
        let request: Request = request.into();
        request.validate()?;
        let mut conversation = Conversation::after(self.dialogue.now(), self.points, request.language.clone());
        self.points += request.points.len() as u64;
        let events = conversation.turn_with(&request.turn(), &request.tracking);
        let mut answers: Vec<_> =
            events.iter().flat_map(|(now, event)| self.handle(now.max(self.dialogue.now()), event)).collect();
        answers.extend(self.wait()?);
        Ok(answers)
    }

    /// When to call [`Self::advance`], should no input come first.
    pub fn deadline(&self) -> Option<Seconds> {
        self.dialogue.deadline()
    }

    /// Lets time pass.
    pub fn advance(&mut self, time: Seconds) -> Result<Vec<Answer>, Error> {
        check::numbers("time", [time])?;
        Ok(self.dialogue.advance(time))
    }

    /// Lets time pass until every utterance is answered, and no longer, so that a question stays open.
    pub fn wait(&mut self) -> Result<Vec<Answer>, Error> {
        self.dialogue.wait()
    }

    /// Input that the stages could not use since the last call, and why: the latest hundred at most.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.dialogue.take_warnings()
    }

    /// Any input that a node would get, such as a detector's objects or a transform, unchecked and at just this time.
    pub fn handle(&mut self, now: Seconds, event: &Event) -> Vec<Answer> {
        self.dialogue.handle(now, event)
    }

    /// Sources race, so an input may be stamped a little before the last one. It then counts as having come late.
    fn take(&mut self, time: Seconds, event: &Event) -> Result<Vec<Answer>, Error> {
        check::numbers("time", [time])?;
        Ok(self.handle(time.max(self.dialogue.now()), event))
    }
}
