//! Finding the tracker's frame from touched points.

use ostend_core::{Point, Rotation, Vector};
use ostend_vive::register;

const TABLE: [[f64; 3]; 4] = [[0.0, 0.0, 0.7], [0.8, 0.0, 0.7], [0.8, 0.6, 0.7], [0.0, 0.6, 0.7]];

fn touched(points: &[[f64; 3]], rotation: Rotation) -> Vec<(Point, Point)> {
    let pair =
        |&world: &[f64; 3]| (rotation.inverse() * (Point::from(world) - Vector::new(1.0, -2.0, 0.5)), world.into());
    points.iter().map(pair).collect()
}

#[test]
fn the_corners_of_a_table_give_the_frame_however_it_is_turned() {
    for (roll, pitch, yaw) in [(0.0, 0.0, 0.0), (1.57, 0.0, 2.0), (0.0, 0.0, std::f64::consts::PI), (3.0, -1.0, -2.5)] {
        let rotation = Rotation::from_euler_angles(roll, pitch, yaw);
        let fit = register(&touched(&TABLE, rotation)).unwrap();
        assert!(fit.rotation.angle_to(&rotation) < 1e-6 && fit.residual() < 1e-9);
        assert!((fit.translation - Vector::new(1.0, -2.0, 0.5)).norm() < 1e-9);
    }
}

#[test]
fn a_slip_shows_in_its_own_residual() {
    let mut pairs = touched(&TABLE, Rotation::identity());
    pairs[2].0 += Vector::new(0.032, 0.024, 0.0);
    let fit = register(&pairs).unwrap();
    assert!((fit.residuals[2] - 0.03).abs() < 1e-3 && (fit.residuals[0] - 0.01).abs() < 1e-3, "{fit:?}");
}

#[test]
fn points_that_settle_no_frame_are_refused() {
    let refusal = |points: &[[f64; 3]]| register(&touched(points, Rotation::identity())).unwrap_err();
    assert!(refusal(&TABLE[..3]).to_string().contains("needs 4"));
    assert!(refusal(&[TABLE[0], TABLE[1], TABLE[2], TABLE[2]]).to_string().contains("needs 4"));
    assert!(refusal(&[0.0, 0.3, 0.6, 0.9].map(|x| [x, x, 0.01 * x * x])).to_string().contains("one line"));
    assert!(refusal(&[[f64::NAN; 3]; 4]).to_string().contains("point 1"));
    let mut mirrored = touched(&[TABLE[0], TABLE[1], TABLE[2], [0.0, 0.6, 1.7], [0.4, 0.0, 0.0]], Rotation::identity());
    mirrored.iter_mut().for_each(|(tracker, _)| tracker.y *= -1.0);
    assert!(register(&mirrored).unwrap_err().to_string().contains("no rigid motion"));
}
