//! The shipped weights still fit the simulator that they were trained with, on scenes from another seed.

use ostend_cases::Case;
use ostend_core::{Event, Referent, Status};
use ostend_pipeline::{Config, Models, Pipeline};
use ostend_train::machine::{described_rooms, simulated_cases};

fn answer(case: &Case, config: &Config, models: &Models) -> Referent {
    let (mut pipeline, mut out) = (Pipeline::new(config, models), Vec::new());
    case.events().iter().for_each(|(now, event)| pipeline.handle(*now, event, &mut out));
    let referent =
        out.iter().find_map(|event| if let Event::Referent(referent) = event { Some(referent) } else { None });
    Referent::clone(referent.unwrap())
}

#[test]
fn they_follow_descriptions_of_rooms() {
    let config = Config::default();
    let models = Models::load(&config).unwrap();
    let (mut found, mut acted, mut acted_rightly) = (0, 0, 0);
    for case in described_rooms(200, 2, 0.0) {
        let referent = answer(&case, &config, &models);
        let is_right = referent.candidates.first().map(|best| &best.id) == case.turns[0].expect.referent.as_ref();
        let acts = referent.status == Status::Resolved;
        found += u32::from(is_right);
        acted += u32::from(acts);
        acted_rightly += u32::from(acts && is_right);
    }
    println!("found {found} of 200; {acted_rightly} of {acted} acts were right");
    assert!(found >= 170 && acted >= 80 && acted_rightly * 100 >= acted * 95, "{found}, {acted_rightly} of {acted}");
}

#[test]
fn they_find_what_is_meant_and_do_not_act_on_what_fits_nothing() {
    let config = Config::default();
    let models = Models::load(&config).unwrap();
    let (mut meant, mut found, mut misfits, mut acted_on_misfits) = (0, 0, 0, 0);
    for case in simulated_cases(300, 2) {
        let referent = answer(&case, &config, &models);
        match &case.turns[0].expect.referent {
            Some(id) => (meant, found) = (meant + 1, found + u32::from(referent.candidates[0].id == *id)),
            None => {
                (misfits, acted_on_misfits) =
                    (misfits + 1, acted_on_misfits + u32::from(referent.status == Status::Resolved))
            }
        }
    }
    println!("found {found} of {meant}; acted on {acted_on_misfits} of {misfits} that fit nothing");
    assert!(found * 100 >= meant * 95, "{found} of {meant}");
    assert!(misfits > 10 && acted_on_misfits * 10 <= misfits, "{acted_on_misfits} of {misfits}");
}
