//! A command as a ROS4HRI intent. The names and their roles are those of `hri_actions_msgs/Intent`.

use ostend_core::Command;
use serde_json::json;

use crate::codec::standard::Intent;

/// The message's own default and highest priorities.
const DEFAULT_PRIORITY: u8 = 128;
const STOP_PRIORITY: u8 = u8::MAX;
const SOMEONE: &str = "__unknown_agent__";

impl Intent {
    /// An action that has no standard name keeps its own, as the message allows.
    pub fn new(command: &Command, world_frame: &str, confidence: f64, is_spoken: bool) -> Self {
        let object = command.targets.first().map(|target| target.id.as_str());
        let destination = command.destination.as_ref();
        let landmark = destination.and_then(|destination| destination.object.as_deref());
        let person = if command.person_id.is_empty() { SOMEONE } else { &command.person_id };
        let (intent, mut data) = match (command.action.as_str(), landmark) {
            ("cancel", _) => ("__intent_stop_activity__", json!({})),
            ("pick", _) if destination.is_none() => ("__intent_grab_object__", json!({"object": object})),
            ("bring", _) => {
                ("__intent_bring_object__", json!({"object": object, "recipient": landmark.unwrap_or(person)}))
            }
            ("place" | "pick", Some(support)) => {
                ("__intent_place_object__", json!({"object": object, "recipient": support}))
            }
            ("go", _) if object.or(landmark).is_some() => ("__intent_move_to__", json!({"goal": object.or(landmark)})),
            (action, _) => (action, json!({"object": object, "goal": landmark})),
        };
        if let Some(roles) = data.as_object_mut() {
            roles.retain(|_, filler| !filler.is_null());
        }
        let targets = command.targets.iter().map(|target| json!({"id": target.id, "position": target.pose.position}));
        data["other_data"] = json!({
            "command_id": command.command_id,
            "valid_until": command.valid_until,
            "cancels": command.cancels,
            "frame_id": world_frame,
            "targets": targets.collect::<Vec<_>>(),
            "destination": destination.map(|place| json!({"relation": place.relation, "position": place.position})),
        });
        Self {
            intent: intent.to_owned(),
            data: data.to_string(),
            source: person.to_owned(),
            modality: if is_spoken { "__modality_speech__" } else { "__modality_motion__" }.to_owned(),
            priority: if command.action == "cancel" { STOP_PRIORITY } else { DEFAULT_PRIORITY },
            confidence: confidence as f32,
        }
    }
}
