//! Writes to the ROS log, without flooding it when every message of a fast topic is bad.

use std::time::{Duration, Instant};

/// Within this time a problem is not repeated, and only so many are shown: half a screen.
const WINDOW: Duration = Duration::from_secs(10);
const MAX_PER_WINDOW: usize = 20;

/// A node's log.
pub struct Log {
    logger: String,
    recent: Vec<(Instant, String)>,
    latest: Option<(Instant, String)>,
}

impl Log {
    /// A log under the node's logger name.
    pub fn new(logger: &str) -> Self {
        Self { logger: logger.to_owned(), recent: Vec::new(), latest: None }
    }

    /// Says what the node has done.
    pub fn info(&self, text: &str) {
        r2r::log_info!(&self.logger, "{}", one_line(text));
    }

    /// Warns, unless it has just done so.
    pub fn problem(&mut self, text: &str) {
        let text = one_line(text);
        self.recent.retain(|(shown, _)| shown.elapsed() < WINDOW);
        if self.recent.len() < MAX_PER_WINDOW && self.recent.iter().all(|(_, shown)| *shown != text) {
            r2r::log_warn!(&self.logger, "{text}");
            self.recent.push((Instant::now(), text.clone()));
        }
        self.latest = Some((Instant::now(), text));
    }

    /// Warns of a state that is diagnosed in its own right.
    pub(crate) fn warn(&self, text: &str) {
        r2r::log_warn!(&self.logger, "{}", one_line(text));
    }

    /// The problems shown in the last few seconds.
    pub(crate) fn recent(&self) -> impl Iterator<Item = &String> {
        self.recent.iter().filter(|(shown, _)| shown.elapsed() < WINDOW).map(|(_, text)| text)
    }

    /// The last problem, however old, with its age.
    pub(crate) fn latest(&self) -> Option<(Duration, &String)> {
        self.latest.as_ref().map(|(then, text)| (then.elapsed(), text))
    }
}

/// A line may quote a message, which must not drive the terminal. r2r panics on a NUL.
fn one_line(text: &str) -> String {
    text.chars()
        .map(|letter| if letter.is_control() { letter.escape_debug().collect() } else { String::from(letter) })
        .collect()
}
