//! Keeps what is said while the robot is muted from going any further than the language stage.

use ostend_core::{Event, Mute, Readings, Seconds, Stage, Utterance};
use ostend_language::LanguageStage;

/// Of muted speech it gives out only that there was some, and whether it meant "stop".
pub(crate) struct Muting {
    stage: LanguageStage,
    mute: Mute,
}

impl Muting {
    pub fn new(stage: LanguageStage) -> Self {
        Self { stage, mute: Mute::default() }
    }
}

impl Stage for Muting {
    fn handle(&mut self, now: Seconds, event: &Event, out: &mut Vec<Event>) {
        let is_muted = self.mute.silences(now, event);
        if let Event::Speech(_) = event {
            // The flag counts as it stood while the words were spoken.
            self.stage.handle(now, &Event::Enable(!is_muted), out);
        }
        if !is_muted {
            return self.stage.handle(now, event, out);
        }
        let mut heard = Vec::new();
        self.stage.handle(now, event, &mut heard);
        // Its problems are left out too: nobody was speaking to the robot.
        out.extend(heard.into_iter().filter_map(|event| match event {
            Event::Readings(readings) => {
                let Utterance { stamp, spoken, language, .. } = readings.utterance;
                let utterance = Utterance { stamp, spoken, language, ..Utterance::default() };
                Some(Event::Readings(Readings { utterance, refusal: None, ..readings }))
            }
            _ => None,
        }));
    }

    fn deadline(&self) -> Option<Seconds> {
        self.stage.deadline()
    }
}
