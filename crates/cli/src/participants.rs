//! `--leave-out person` over recordings: each is replayed with a pointing model that never saw its participant.

use anyhow::{Context, Result, anyhow, ensure};
use ostend_cases::Case;
use ostend_pointing::Example;

use crate::calibrate::examples;
use crate::engine::is_recording;
use crate::inputs::Input;
use crate::output::holding_notes;
use crate::parallel::in_order;

/// Fits each recording's model to the other participants' recordings or, if there are any, to the other people's `cases`.
pub fn refit(inputs: &mut [Input], cases: &[Case]) -> Result<()> {
    let mut recordings: Vec<_> = inputs.iter_mut().filter(|input| is_recording(&input.path)).collect();
    let people = recordings.iter().map(|input| Ok(input.person(&input.labels()?))).collect::<Result<Vec<_>>>()?;
    let Some(first) = recordings.first() else { return Ok(()) };
    let gestures: Vec<(String, Vec<Example>)> = if cases.is_empty() {
        ensure!(
            people.iter().any(|person| *person != people[0]),
            "{}: --leave-out person needs other participants' recordings too, or --fit-on",
            first.path.display()
        );
        // Each recording's warnings come again when it is scored.
        let find =
            |_, input: &&mut Input| holding_notes(|| examples::of_recording(&input.path, &input.engine.config)).0;
        people.iter().cloned().zip(in_order(&recordings, true, find).collect::<Result<Vec<_>>>()?).collect()
    } else {
        let of_case = |case: &Case| {
            let person = case.person().with_context(|| format!("case {:?} has no `notes.person`", case.id))?;
            Ok((person, examples::of_cases([case], &first.engine.config)?))
        };
        cases.iter().map(of_case).collect::<Result<_>>()?
    };
    for (input, person) in recordings.iter_mut().zip(&people) {
        let others = gestures.iter().filter(|(whose, _)| whose != person).flat_map(|(_, own)| own.iter().copied());
        let model = ostend_pointing::fit(&others.collect::<Vec<_>>());
        let model = model.map_err(|cause| anyhow!("with person {person} left out: {cause}"))?;
        input.engine.models = input.engine.models.clone().with_pointing(model);
    }
    Ok(())
}
