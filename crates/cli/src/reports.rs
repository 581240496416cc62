//! Matches the robot's recorded reports to the commands of a replay, whose ids are not quite those of the live run.

use std::collections::HashMap;

use ostend_core::{CommandResult, Event, Seconds};

/// How far apart the node and the recorder may have stamped one utterance, in microseconds: less than a turn.
const TOLERANCE: u64 = 500_000;

#[derive(Default)]
pub struct Reports {
    unreported: Vec<String>,
    /// When each command was reported done.
    pub finished: HashMap<String, Seconds>,
}

/// An id starts with its utterance's arrival time, and ends with the command's place in that utterance.
fn time_and_place(id: &str) -> Option<(u64, &str)> {
    Some((u64::from_str_radix(id.split('-').next()?, 16).ok()?, id.rsplit('-').next()?))
}

impl Reports {
    /// Takes note of the commands among these events.
    pub fn expect(&mut self, emitted: &[Event]) {
        let ids = emitted
            .iter()
            .filter_map(|event| if let Event::Command(command) = event { Some(&command.command_id) } else { None });
        self.unreported.extend(ids.cloned());
    }

    /// The report, under the replay's id for its command.
    pub fn translate(&mut self, now: Seconds, mut report: CommandResult) -> CommandResult {
        let apart = |id: &String| {
            let ((time, place), (own_time, own_place)) = (time_and_place(&report.command_id)?, time_and_place(id)?);
            Some(time.abs_diff(own_time)).filter(|apart| place == own_place && *apart <= TOLERANCE)
        };
        let nearest = self.unreported.iter().enumerate().filter_map(|(index, id)| Some((apart(id)?, index))).min();
        if let Some((_, index)) = nearest {
            report.command_id = self.unreported.remove(index);
            self.finished.extend(report.done.then(|| (report.command_id.clone(), now)));
        }
        report
    }
}

#[cfg(test)]
mod tests {
    use ostend_core::Command;

    use super::*;

    #[test]
    fn a_report_goes_to_the_command_of_the_same_moment_and_place() {
        let id = |micros: u64, count: u32, place: u32| format!("{micros:x}-{count}-{place}");
        let replayed = [id(5_000_000, 1, 0), id(5_000_000, 1, 1), id(9_000_000, 2, 0)];
        let mut reports = Reports::default();
        reports
            .expect(&replayed.clone().map(|command_id| Event::Command(Command { command_id, ..Command::default() })));
        let mut report = |command_id| {
            reports
                .translate(12.0, CommandResult { stamp: 12.0, command_id, done: true, reason: String::new() })
                .command_id
        };
        assert_eq!(report(id(5_000_300, 7, 1)), replayed[1]);
        assert_eq!(report(id(7_000_000, 8, 0)), id(7_000_000, 8, 0));
        assert_eq!(reports.finished, HashMap::from([(replayed[1].clone(), 12.0)]));
    }
}
