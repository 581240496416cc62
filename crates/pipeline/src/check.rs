//! Refuses a caller's numbers that no stage could use.

use crate::error::{Error, LARGEST, MAX_POINTS};

/// Times or coordinates, of the argument `what`.
pub fn numbers(what: &'static str, numbers: impl IntoIterator<Item = f64>) -> Result<(), Error> {
    let unusable = numbers.into_iter().find(|number| number.is_nan() || number.abs() > LARGEST);
    unusable.map_or(Ok(()), |value| Err(Error::Number { what, value }))
}

/// The places pointed at in one utterance.
pub fn point_count(count: usize) -> Result<(), Error> {
    if count > MAX_POINTS { Err(Error::TooManyPoints(count)) } else { Ok(()) }
}

/// The times of speech.
pub fn span(start: Option<f64>, end: Option<f64>) -> Result<(), Error> {
    numbers("start", start)?;
    numbers("end", end)?;
    let reversed = start.zip(end).filter(|(start, end)| end < start);
    reversed.map_or(Ok(()), |(start, end)| Err(Error::EndsBeforeStart { start, end }))
}
