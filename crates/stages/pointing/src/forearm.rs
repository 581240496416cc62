//! Pointing by the forearm and the fingertip, where a camera over a table sees no head.

use ostend_core::{Body, Event, Forearm, Pose, Seconds};

use crate::model::{Style, VERSION};
use crate::person::Person;
use crate::{Adapt, PointingConfig, PointingModel};

/// In radians. On YouRefIt's real gestures the line of the forearm misses by 8.4° at the median, which this scale gives.
const SCALE: f64 = 0.115;
/// Each style's share, and how many metres over the fingertip its ray passes. Whoever sights over the finger holds the
/// arm up to 20° above the line to what they mean.
const STYLES: [(f64, f64); 3] = [(0.5, 0.0), (0.25, -0.04), (0.25, -0.08)];
/// A camera may drop a frame or two.
const LONGEST_GAP: Seconds = 0.5;
/// For this long after a tracker has had someone's hand, it is the tracker that finds their gestures.
const TRACKED: Seconds = 1.0;

#[derive(Debug)]
pub(crate) struct Forearms {
    /// As one whose eyes are in the forearm.
    pub person: Person,
    tracked_at: Seconds,
}

impl Forearms {
    pub fn new(first_id: u64, config: &PointingConfig) -> Self {
        let styles = STYLES.map(|(share, up)| Style { share, up, ..Style::default() }).into();
        let model = PointingModel {
            version: VERSION,
            styles,
            scale: [SCALE; 2],
            degrees_of_freedom: 4.0,
            personal_gestures: 0,
        };
        // The camera has already told a raised arm from one that rests, so only a reach that is set longer than usual counts.
        let (straight_arm, max_gap) = (0.0, config.max_gap.max(LONGEST_GAP));
        let min_reach = (config.min_reach - PointingConfig::default().min_reach).max(0.0);
        let config = PointingConfig {
            min_reach,
            straight_arm,
            max_gap,
            adapt: Adapt::Never,
            tracking_error: 0.0,
            ..config.clone()
        };
        Self { person: Person::new("", first_id, config, model), tracked_at: Seconds::NEG_INFINITY }
    }

    pub fn note_tracker(&mut self, now: Seconds, body: &Body) {
        if body.head.and(body.left_hand.or(body.right_hand)).is_some() {
            self.tracked_at = now;
        }
    }

    pub fn observe(&mut self, now: Seconds, &Forearm { stamp, line }: &Forearm, out: &mut Vec<Event>) {
        if stamp.is_finite() && (now - self.tracked_at).abs() > TRACKED {
            let end = |index: usize| line.map(|line| Pose { position: line[index], orientation: None });
            self.person.observe(now, &Body::new(stamp, end(0), None, end(1)), out);
        }
    }
}
