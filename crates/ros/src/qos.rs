//! The quality of service of each topic.

use ostend_wire::Topic;
use r2r::QosProfile;
use r2r::qos::{DurabilityPolicy, ReliabilityPolicy};

/// That of tf2's listener; more than anyone says while a node is busy. A longer queue of poses would leave an overloaded
/// node seconds behind, matching words to an earlier gesture.
const DEPTH: usize = 100;
/// For a topic that carries all three devices.
const SHARED_DEPTH: usize = 3 * DEPTH;

/// Reliable and, but for what stays true, volatile: a late subscriber must never receive an old command.
pub fn of_publisher(topic: Topic) -> QosProfile {
    let reliable = QosProfile::default().reliable().volatile();
    match topic {
        Topic::SceneDetails | Topic::SceneGraph | Topic::TfStatic => reliable.keep_last(1).transient_local(),
        Topic::Markers | Topic::Diagnostics => reliable.keep_last(1),
        // A node that falls behind must not work through old pictures.
        Topic::Color | Topic::Depth => reliable.keep_last(2),
        Topic::Body => reliable.keep_last(SHARED_DEPTH),
        _ => reliable.keep_last(DEPTH),
    }
}

/// Whether a subscription depends on what its publishers offer.
pub fn follows_publishers(topic: Topic) -> bool {
    matches!(
        topic,
        Topic::Objects
            | Topic::Speech
            | Topic::CommandResult
            | Topic::Speaking
            | Topic::Enable
            | Topic::Skeletons
            | Topic::Persons
    ) || Topic::CAMERA.contains(&topic)
}

/// The most that all the offers allow. Old speech is never asked for: it would become a new command.
pub fn of_subscription(topic: Topic, offers: &[QosProfile]) -> QosProfile {
    let any_best_effort = offers.iter().any(is_best_effort);
    let all_kept = !offers.is_empty() && offers.iter().all(is_kept);
    let qos = of_publisher(topic);
    match topic {
        // Some drivers offer no more than best effort, and the next pose is soon here.
        Topic::Tf => qos.best_effort().keep_last(SHARED_DEPTH),
        Topic::Head
        | Topic::LeftHand
        | Topic::RightHand
        | Topic::Joy
        | Topic::LeftJoy
        | Topic::RightJoy
        | Topic::Skeletons => qos.best_effort(),
        Topic::TfStatic | Topic::SceneDetails | Topic::SceneGraph => qos.transient_local().keep_last(DEPTH),
        _ if any_best_effort => qos.best_effort(),
        Topic::Objects | Topic::Enable | Topic::Persons if all_kept => qos.transient_local(),
        _ => qos,
    }
}

/// Whether `wanted` would receive messages that `current` cannot.
pub fn misses_messages(current: &QosProfile, wanted: &QosProfile) -> bool {
    is_kept(current) != is_kept(wanted) || (is_best_effort(wanted) && !is_best_effort(current))
}

fn is_best_effort(qos: &QosProfile) -> bool {
    qos.reliability == ReliabilityPolicy::BestEffort
}

fn is_kept(qos: &QosProfile) -> bool {
    qos.durability == DurabilityPolicy::TransientLocal
}
