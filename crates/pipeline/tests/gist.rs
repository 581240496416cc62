//! What a recogniser is told of its transcripts.

use ostend_core::Purport;
use ostend_pipeline::{Answerer, Config, Models, foresight};

#[test]
fn transcripts_are_alike_where_the_same_would_come_of_them() {
    let (config, yaml) = (Config::default(), include_str!("../../../examples/kitchen.yaml"));
    let (models, scene) = (Models::load(&config).unwrap(), ostend_core::files::from_yaml::<ostend_cases::Scene>(yaml));
    let scene =
        Answerer::new(config.clone(), models.clone()).scene_graph(0.0, scene.unwrap().observations(0.0)).unwrap();
    let (expected, gist) = foresight(&config, &models, move || scene.clone(), None).unwrap();
    assert!(expected.forbidders.contains(&"don't".into()));
    let rivals = ["Grab the red apple.", "Take the bowl.", "Give me the apple.", "Don't take the apple."];
    assert_eq!(rivals.map(|rival| gist("Take the apple.").is_like(&gist(rival))), [true, false, false, false]);
    let purports =
        ["Take the apple.", "Don't take it.", "Yes.", "I've got it.", "Take the cup."].map(|text| gist(text).purport);
    assert_eq!(purports, [Purport::Deed, Purport::Ban, Purport::Consent, Purport::Consent, Purport::Other]);
}
