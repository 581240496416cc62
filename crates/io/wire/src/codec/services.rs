//! The requests and replies of the `Resolve` and `Describe` services.

use ostend_core::{
    Invalid, Observations, Point, Referent, Response, Seconds, Utterance, Viewpoint, attribute, invalid,
};

use crate::codec::convert::Wire;
use crate::codec::standard::{Header, PointStamped};
use crate::codec::{cdr, msg};

/// A sentence to resolve.
#[derive(Debug)]
pub struct ResolveRequest {
    /// The words and their language.
    pub utterance: Utterance,
    /// Places pointed at, in order.
    pub points: Vec<Point>,
    /// In place of the current scene.
    pub scene: Option<Observations>,
}

/// The key of a request's extras that asks for the gestures that the nodes have seen.
const LIVE_GESTURES: &str = "live_gestures";

impl ResolveRequest {
    /// Reads a serialised request, whose places must be in `world_frame`.
    pub fn decode(bytes: &[u8], world_frame: &str, now: Seconds) -> Result<Self, Invalid> {
        let msg::ResolveRequest { utterance, points, scene, .. } = cdr::decode(bytes)?;
        let headers = points.iter().map(|point| &point.header).chain(scene.iter().map(|scene| &scene.header));
        let mut frames = headers.map(|header| header.frame_id.trim_start_matches('/'));
        if let Some(frame) = frames.find(|frame| !frame.is_empty() && *frame != world_frame.trim_start_matches('/')) {
            return Err(invalid!("places must be in the frame {world_frame:?}, not {frame:?}"));
        }
        Ok(Self {
            utterance: Wire::from_wire(utterance)?,
            points: points.into_iter().map(|point| Wire::from_wire(point.point)).collect::<Result<_, _>>()?,
            scene: scene.map(|scene| scene.read(now)).transpose()?,
        })
    }

    /// Whether a serialised request asks for the live gestures.
    pub fn wants_live_gestures(bytes: &[u8]) -> Result<bool, Invalid> {
        let msg::ResolveRequest { extras, .. } = cdr::decode(bytes)?;
        let Some(msg::Extra { value, .. }) = extras.iter().find(|extra| extra.key == LIVE_GESTURES) else {
            return Ok(false);
        };
        attribute::as_flag(value).ok_or_else(|| invalid!("{LIVE_GESTURES} must be true or false, not {value:?}"))
    }
}

/// What a sentence would come to.
#[derive(Debug, Default)]
pub struct ResolveReply {
    /// One for each of its commands, or one if it has none.
    pub referents: Vec<Referent>,
    /// What the robot would say.
    pub response: Response,
}

impl ResolveReply {
    /// The serialised reply, or the error in its place.
    pub fn encode(reply: Result<Self, Invalid>, world_frame: &str) -> Vec<u8> {
        let error = reply.as_ref().err().map(Invalid::to_string).unwrap_or_default();
        let Self { referents, response } = reply.unwrap_or_default();
        let (mut referents, mut response): (Vec<msg::Referent>, msg::Response) =
            (referents.to_wire(), response.to_wire());
        let headers = referents.iter_mut().map(|referent| &mut referent.header).chain([&mut response.header]);
        headers.for_each(|header| world_frame.clone_into(&mut header.frame_id));
        cdr::encode(&msg::ResolveResponse { error, referents, response, ..Default::default() })
    }
}

/// An object to describe.
#[derive(Debug)]
pub struct DescribeRequest {
    /// Its id.
    pub object_id: String,
    /// `speech`, `pointing` or `both`, unchecked; `None` leaves the choice open.
    pub modality: Option<String>,
    /// `None` means the configured one.
    pub language: Option<String>,
    /// In place of the speaker's pose.
    pub listener: Option<Viewpoint>,
}

impl DescribeRequest {
    /// Reads a serialised request.
    pub fn decode(bytes: &[u8]) -> Result<Self, Invalid> {
        let wire: msg::DescribeRequest = cdr::decode(bytes)?;
        Ok(Self {
            object_id: wire.object_id,
            modality: Wire::from_wire(wire.modality)?,
            language: Wire::from_wire(wire.language)?,
            listener: Wire::from_wire(wire.listener)?,
        })
    }
}

/// Words and a gesture for an object.
#[derive(Debug, Default)]
pub struct DescribeReply {
    /// Empty for pointing alone.
    pub text: String,
    /// `speech`, `pointing` or `both`.
    pub modality: String,
    /// The object's centre, unless the modality is speech.
    pub point_at: Option<Point>,
    /// Whether the description resolves back to the object.
    pub clear: bool,
}

impl DescribeReply {
    /// The serialised reply, or the error in its place.
    pub fn encode(reply: Result<Self, Invalid>, world_frame: &str, now: Seconds) -> Vec<u8> {
        let error = reply.as_ref().err().map(Invalid::to_string).unwrap_or_default();
        let Self { text, modality, point_at, clear } = reply.unwrap_or_default();
        let header = Header { stamp: now.to_wire(), frame_id: world_frame.to_owned() };
        let point_at = point_at.map(|place| PointStamped { header, point: place.to_wire() });
        cdr::encode(&msg::DescribeResponse { error, text, modality, point_at, clear, ..Default::default() })
    }
}
