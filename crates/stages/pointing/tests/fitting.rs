//! Fitting, saving and loading a model.

mod common;

use common::{Person, hand_with_offset};
use ostend_core::Point;
use ostend_pointing::{Example, PointingConfig, PointingModel, calibrate, fit};

#[test]
fn a_fit_finds_both_styles_despite_outliers_and_left_hands() {
    let mut random = fastrand::Rng::with_seed(4);
    let example = |index: u32| {
        let mut target = Point::new(3.0, 2.0 * random.f64() - 1.0, 0.5 + 2.0 * random.f64());
        let mut noise = || 0.02 * (random.f64() - random.f64());
        let inward = if index.is_multiple_of(4) { 0.12 } else { 0.03 };
        let mut person = Person::new(30.0).move_to(hand_with_offset(target, inward + noise(), noise()), 0.5).stay(0.4);
        target.z += if index % 20 == 1 { 1.5 } else { 0.0 };
        if index.is_multiple_of(3) {
            (person, target.y) = (person.mirrored(), -target.y);
        }
        Example::from_last_gesture(&person.bodies, &target, &PointingConfig::default()).unwrap()
    };
    let model = fit(&(0..200).map(example).collect::<Vec<_>>()).unwrap();
    assert_eq!(PointingModel::from_json(&model.to_json()).unwrap(), model);

    let json: serde_json::Value = serde_json::from_str(&model.to_json()).unwrap();
    for (style, share, inward) in [(0, 0.75, 0.03), (1, 0.25, 0.12)] {
        let get = |key| json["styles"][style][key].as_f64().unwrap();
        assert!((get("share") - share).abs() < 0.03 && (get("inward") - inward).abs() < 0.005, "{json}");
        assert!(get("up").abs() < 0.005, "{json}");
    }
}

#[test]
fn bad_models_and_settings_are_refused_with_the_cause() {
    assert!(fit(&[]).unwrap_err().to_string().contains("found 0 gestures"));
    assert!(PointingModel::from_json(r#"{"version": 2, "new": 1}"#).unwrap_err().to_string().contains("version 2"));
    let flat = r#"{"version": 1, "styles": [], "scale": [0, 0], "degrees_of_freedom": 4}"#;
    assert!(PointingModel::from_json(flat).unwrap_err().to_string().contains("above zero"));
    assert_eq!(PointingConfig::default().validate(), Ok(()));
    let config = PointingConfig { dwell_radius: f64::NAN, ..PointingConfig::default() };
    assert!(config.validate().unwrap_err().to_string().contains("dwell_radius"));
}

#[test]
fn a_few_gestures_of_either_hand_calibrate_a_person_despite_a_wrong_label() {
    let example = |index: u32| {
        let mut target = Point::new(2.5, 0.3 * f64::from(index) - 1.0, 0.4 + 0.2 * f64::from(index % 3));
        let mut person = Person::new(30.0).move_to(hand_with_offset(target, -0.01, 0.08), 0.5).stay(0.4);
        target.z += if index == 3 { 1.0 } else { 0.0 };
        if index.is_multiple_of(2) {
            (person, target.y) = (person.mirrored(), -target.y);
        }
        Example::from_last_gesture(&person.bodies, &target, &PointingConfig::default()).unwrap()
    };
    let examples: Vec<_> = (0..8).map(example).collect();
    let fit = calibrate(&PointingModel::builtin(), &examples).unwrap();
    assert!(fit.error_before.to_degrees() > 7.0 && fit.error_after.to_degrees() < 1.0, "{fit:?}");
    assert_eq!(PointingModel::from_json(&fit.model.to_json()).unwrap(), fit.model);
    assert!(calibrate(&fit.model, &examples[..4]).unwrap_err().to_string().contains("needs 5"));
}

#[test]
fn a_calibration_follows_an_offset_that_changes_with_height() {
    let example = |index: u32| {
        let height = 0.2 * f64::from(index);
        let target = Point::new(2.5, 0.5, height);
        let hand = hand_with_offset(target, 0.06 + 0.05 * (height - 1.6), 0.03 - 0.05 * (height - 1.6));
        let person = Person::new(30.0).move_to(hand, 0.5).stay(0.4);
        Example::from_last_gesture(&person.bodies, &target, &PointingConfig::default()).unwrap()
    };
    let fit = calibrate(&PointingModel::builtin(), &(2..16).map(example).collect::<Vec<_>>()).unwrap();
    assert!(fit.error_before.to_degrees() > 4.0 && fit.error_after.to_degrees() < 1.5, "{fit:?}");
    assert_eq!(PointingModel::from_json(&fit.model.to_json()).unwrap(), fit.model);
}
