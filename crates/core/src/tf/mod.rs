//! What the stages that take in poses share: the tf tree ([`Frames`]), the check of a pose ([`check_pose`]) and of its
//! stamp ([`DeviceClock`]), and limits on a stream's rate ([`Quota`]) and on how often it is reported ([`ProblemLimiter`]).
//!
//! Unlike tf2, a lookup holds each edge's nearest sample instead of refusing to extrapolate, and says that it did.
//! Trackers stamp on their own clocks and localisers publish slowly, so a chain often has no time in common.

mod clock;
mod edge;
mod pose;
mod problem_limiter;
mod quota;
mod tree;

pub use clock::DeviceClock;
pub use pose::{BadPose, check_pose};
pub use problem_limiter::ProblemLimiter;
pub use quota::Quota;
pub use tree::{FrameError, Frames, Located, frame_name, measured};
