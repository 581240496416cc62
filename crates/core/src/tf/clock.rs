//! Tells a stale pose from a device that stamps on a clock of its own.

use crate::Seconds;

/// A delay that stays the same for this long is a clock's offset: a backlog drains and a frozen stamp ages.
const STEADY_FOR: Seconds = 0.5;
/// How much a steady delay may vary, for jitter on a busy wireless link.
const JITTER: Seconds = 0.1;

/// Brings one stream's stamps onto our clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct DeviceClock {
    /// Our time less the device's.
    offset: Seconds,
    /// An offset that would explain the recent stamps, and since when it has.
    rival: Option<(Seconds, Seconds)>,
    last_arrival: Seconds,
}

impl DeviceClock {
    /// The stamp on our clock, or how many seconds it lies before `now` if that is beyond `max_delay` either way.
    pub fn convert(&mut self, now: Seconds, stamp: Seconds, max_delay: Seconds) -> Result<Seconds, Seconds> {
        if stamp == 0.0 {
            return Ok(now);
        }
        let delay = now - stamp;
        let is_streaming = (0.0..STEADY_FOR).contains(&(now - std::mem::replace(&mut self.last_arrival, now)));
        if (delay - self.offset).abs() <= max_delay {
            self.rival = None;
            return Ok(stamp + self.offset);
        }
        match self.rival.filter(|(offset, _)| is_streaming && (delay - offset).abs() <= JITTER) {
            Some((_, since)) if now - since >= STEADY_FOR => {
                (self.offset, self.rival) = (if delay.abs() <= max_delay { 0.0 } else { delay }, None);
                return Ok(stamp + self.offset);
            }
            Some(_) => {}
            None => self.rival = Some((delay, now)),
        }
        Err(delay - self.offset)
    }
}
