//! The CSV file of `ostend eval`, with a row for each turn.

use std::path::Path;

use anyhow::Result;
use ostend_cases::{Expect, Label};
use ostend_core::{Point, Seconds};
use serde::Serialize;

use crate::guard::Kind;
use crate::marking::Marked;

/// Tables of earlier releases end with `right`.
const FEWEST_COLUMNS: usize = 18;

/// New columns go last, for programs that read them by their place.
#[derive(Default, Serialize)]
struct Row {
    input: String,
    case: String,
    turn: Option<usize>,
    stamp: Seconds,
    text: String,
    status: &'static str,
    action: Option<String>,
    referent: Option<String>,
    best_guess: Option<String>,
    confidence: Option<f64>,
    destination_object: Option<String>,
    destination: Option<String>,
    say: String,
    expected_status: Option<&'static str>,
    expected_referent: Option<String>,
    expected_destination_object: Option<String>,
    expected_destination: Option<String>,
    right: Option<bool>,
    reason: Option<String>,
    wait_s: Option<String>,
    gestures: Option<usize>,
    pointed_at: String,
    person: String,
    notes: String,
}

/// The rows for one input, under a header, as text.
pub struct Rows {
    input: String,
    text: csv::Writer<Vec<u8>>,
}

impl Rows {
    pub fn new(input: &str) -> Self {
        Self { input: inert(input), text: csv::Writer::from_writer(Vec::new()) }
    }

    pub fn add(&mut self, turn: &Marked, person: &str, notes: &str) {
        self.push(Row { person: inert(person), notes: inert(notes), ..answered(turn) });
    }

    pub fn add_unmatched(&mut self, label: &Label, person: &str) {
        let (text, person, notes) = (inert(&label.text), inert(person), inert(&label.own_notes()));
        let status = "no_utterance";
        self.push(Row { stamp: label.stamp, text, status, person, notes, ..expected(&label.expect, false) });
    }

    fn push(&mut self, row: Row) {
        let pushed = self.text.serialize(Row { input: self.input.clone(), ..row });
        pushed.and_then(|()| Ok(self.text.flush()?)).expect("a row is flat, and goes to memory");
    }
}

pub fn write(path: &Path, inputs: &[Rows]) -> Result<()> {
    let lines = inputs.iter().enumerate().flat_map(|(index, rows)| {
        rows.text.get_ref().split_inclusive(|byte| *byte == b'\n').skip(usize::from(index > 0))
    });
    Kind::Table.write(path, |file| lines.into_iter().try_for_each(|line| file.write_all(line)))
}

/// Whether a file has the columns of a table in every row, and no others.
pub fn is_own(path: &Path) -> bool {
    let mut sample = Rows::new("");
    sample.push(Row::default());
    let columns = csv::Reader::from_reader(&sample.text.get_ref()[..]).byte_headers().cloned().unwrap_or_default();
    let is_header = |header: &csv::ByteRecord| {
        header.len() >= FEWEST_COLUMNS && header.iter().eq(columns.iter().take(header.len()))
    };
    csv::Reader::from_path(path)
        .is_ok_and(|mut file| file.byte_headers().is_ok_and(is_header) && file.byte_records().all(|row| row.is_ok()))
}

fn answered(Marked { reply, label }: &Marked) -> Row {
    let (answer, destination) = (&reply.answer, reply.answer.destination.as_ref());
    let aims = reply.evidence.referents.first().map_or(&[][..], |referent| &referent.pointed_at);
    Row {
        case: inert(&answer.case),
        turn: Some(answer.turn),
        stamp: answer.stamp,
        text: inert(&answer.text),
        status: answer.status.into(),
        action: answer.action.as_deref().map(inert),
        referent: answer.referent.as_deref().map(inert),
        best_guess: answer.referent.as_ref().or(answer.candidates.first().map(|guess| &guess.id)).map(|id| inert(id)),
        confidence: Some(answer.confidence),
        destination_object: destination.and_then(|destination| destination.object.as_deref()).map(inert),
        destination: destination.and_then(|destination| destination.position).map(place),
        say: inert(&answer.say),
        reason: answer.reason.as_deref().map(inert),
        wait_s: Some(format!("{:.3}", (reply.times.1 - answer.stamp).max(0.0))),
        gestures: Some(aims.len()),
        pointed_at: inert(&aims.join("; ")),
        ..label.as_ref().map(|(expect, is_right)| expected(expect, *is_right)).unwrap_or_default()
    }
}

fn expected(expect: &Expect, is_right: bool) -> Row {
    Row {
        expected_status: expect.status.map(Into::into),
        expected_referent: expect.referent.as_deref().map(inert),
        expected_destination_object: expect.destination_object.as_deref().map(inert),
        expected_destination: expect.destination.flatten().map(place),
        right: (*expect != Expect::default()).then_some(is_right),
        ..Row::default()
    }
}

fn place(point: Point) -> String {
    format!("[{:.3}, {:.3}, {:.3}]", point.x, point.y, point.z)
}

/// A spreadsheet would run text that starts like a formula. An apostrophe before it prevents that.
fn inert(text: &str) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.to_owned() }
}
