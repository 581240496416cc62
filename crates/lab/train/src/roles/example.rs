//! Turns a case's labels, which are spans of text, into labels of the words that the role model sees.

use std::ops::Range;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use ostend_cases::{Case, Element, LabelledFrame};
use ostend_core::{Event, TextSpan};
use ostend_language::Language;
use ostend_networks::roles::training::Example;
use ostend_networks::roles::{Labelling, Part, Word};
use ostend_pipeline::{Config, Models, Pipeline};

/// One example for each turn that has frames.
pub(super) fn of(case: &Case, config: &Config, models: &Models, language: &Language) -> Result<Vec<Example>> {
    let mut events = Vec::new();
    Pipeline::new(config, models).handle(0.0, &Event::Objects(case.scene.observations(0.0)), &mut events);
    let graph = |event| if let Event::SceneGraph(scene) = event { Some(scene) } else { None };
    let scene: Arc<_> = events.into_iter().find_map(graph).unwrap_or_default();
    let mut examples = Vec::new();
    for turn in &case.turns {
        let Some(frames) = &turn.expect.frames else { continue };
        let (words, spans) = language.role_words(&turn.text, &scene).map_err(|cause| anyhow!(cause))?;
        let sentence = Sentence { text: &turn.text, words: &words, spans: &spans };
        let frames = frames.iter().filter(|frame| !sentence.has_dropped(frame));
        let frames = frames.map(|frame| sentence.labelling(frame)).collect::<Result<_>>()?;
        examples.push(Example { words, frames });
    }
    Ok(examples)
}

struct Sentence<'a> {
    text: &'a str,
    words: &'a [Word],
    spans: &'a [TextSpan],
}

impl Sentence<'_> {
    /// Whether some of the frame's words are in the text, but were skipped for being said twice.
    fn has_dropped(&self, frame: &LabelledFrame) -> bool {
        frame.elements.iter().any(|element| {
            let said = element.start.and_then(|start| self.text.get(start..start + element.text.len()));
            said == Some(&element.text) && self.find(element, 0).is_none()
        })
    }

    fn labelling(&self, frame: &LabelledFrame) -> Result<Labelling> {
        // Where the label does not say which "it" it means, it is the one nearest to the longest element.
        let longest = frame.elements.iter().max_by_key(|element| element.text.len());
        let centre = longest.and_then(|element| self.find(element, 0)).map_or(0, |words| words.start);
        let elements = frame.elements.iter().map(|element| {
            let words = self.find(element, centre).with_context(|| format!("{:?} is not in the text", element.text))?;
            Ok((element.role.clone(), words))
        });
        let elements: Vec<_> = elements.collect::<Result<_>>()?;
        let trigger = match frame.trigger {
            Some(byte) => self.spans.iter().position(|span| span.end > byte),
            None => self.likeliest_trigger(&elements, centre),
        };
        let trigger = trigger.with_context(|| format!("no word is left to evoke {}", frame.name))?;
        Ok(Labelling { frame: frame.name.clone(), trigger, elements })
    }

    /// The words of an element, nearest to the word `centre` if its text is there twice.
    fn find(&self, element: &Element, centre: usize) -> Option<Range<usize>> {
        let words = |start: usize| {
            let end = start + element.text.len();
            self.spans.partition_point(|span| span.end <= start)..self.spans.partition_point(|span| span.start < end)
        };
        let is_there = |start: &usize| {
            self.text
                .get(*start..start + element.text.len())
                .is_some_and(|text| text.eq_ignore_ascii_case(&element.text))
        };
        let fits = |start: &usize| self.spans.iter().any(|span| span.end == start + element.text.len());
        let starts = self.spans.iter().map(|span| span.start).filter(is_there);
        let nearest = || starts.min_by_key(|start| (!fits(start), words(*start).start.abs_diff(centre)));
        element.start.or_else(nearest).map(words).filter(|words| !words.is_empty())
    }

    /// A case file names no trigger: it is the nearest verb outside the elements, and one before them if possible.
    fn likeliest_trigger(&self, elements: &[(String, Range<usize>)], centre: usize) -> Option<usize> {
        let free = (0..self.words.len()).filter(|word| !elements.iter().any(|(_, words)| words.contains(word)));
        free.min_by_key(|&index| {
            let word = &self.words[index];
            let is_verb = word.part == Part::Verb || matches!(word.tag, "VERB" | "AUX");
            (!is_verb, word.part == Part::Verb && word.continues, index.abs_diff(centre))
        })
    }
}

#[cfg(test)]
mod tests {
    use ostend_cases::{Expect, Turn};

    use super::*;

    #[test]
    fn a_command_said_twice_is_labelled_once() {
        let frame = |start| {
            let theme = Element { role: "Theme".into(), text: "it".into(), start: Some(start), ..Element::default() };
            LabelledFrame { name: "Taking".into(), elements: vec![theme], ..LabelledFrame::default() }
        };
        let expect = Expect { frames: Some(vec![frame(5), frame(13)]), ..Expect::default() };
        let case =
            Case { turns: vec![Turn { text: "grab it grab it".into(), expect, ..Turn::default() }], ..Case::default() };
        let config = Config::default();
        let models = Models::load(&config).unwrap();
        let examples = of(&case, &config, &models, models.language_for(None).unwrap()).unwrap();
        assert_eq!(examples[0].frames.len(), 1);
    }
}
