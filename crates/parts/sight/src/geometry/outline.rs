//! Convex outlines in the table's plane, and the rectangles around them.

use nalgebra::{Rotation2, Vector2};

pub(crate) type Flat = Vector2<f32>;

/// Its corners, anticlockwise.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outline(pub Vec<Flat>);

pub(crate) struct Rectangle {
    pub center: Flat,
    pub size: Flat,
    /// Of its first side, in radians from the x axis.
    pub yaw: f32,
}

impl Outline {
    /// The convex hull, by Andrew's monotone chain.
    pub fn around(points: impl Iterator<Item = Flat>) -> Self {
        let mut points: Vec<Flat> = points.collect();
        points.sort_unstable_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        let chain = |points: &mut dyn Iterator<Item = &Flat>| {
            let mut chain: Vec<Flat> = Vec::new();
            for point in points {
                while matches!(chain[..], [.., a, b] if (b - a).perp(&(point - a)) <= 0.0) {
                    chain.pop();
                }
                chain.push(*point);
            }
            chain.pop();
            chain
        };
        Self([chain(&mut points.iter()), chain(&mut points.iter().rev())].concat())
    }

    fn sides(&self) -> impl Iterator<Item = (Flat, Flat)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    /// How far inside a point is, in metres. It is negative outside.
    pub fn depth_of(&self, point: Flat) -> f32 {
        let inward = |(from, to): (Flat, Flat)| (to - from).perp(&(point - from)) / (to - from).norm();
        self.sides().map(inward).reduce(f32::min).unwrap_or(f32::NEG_INFINITY)
    }

    pub fn area(&self) -> f32 {
        self.sides().map(|(from, to)| from.perp(&to)).sum::<f32>() / 2.0
    }

    /// The rectangle around it that has this yaw.
    pub fn rectangle_at(&self, yaw: f32) -> Rectangle {
        let turn = Rotation2::new(yaw);
        let turned = self.0.iter().map(|corner| turn.inverse_transform_vector(corner));
        let (least, most) = turned.fold((Flat::repeat(f32::MAX), Flat::repeat(f32::MIN)), |(least, most), corner| {
            (least.inf(&corner), most.sup(&corner))
        });
        Rectangle { center: turn * (least + most) / 2.0, size: most - least, yaw }
    }

    /// The smallest rectangle around it, turned by 45° at most. The shortest way round is steadier than the least area,
    /// where only two sides of a box are seen.
    pub fn rectangle(&self) -> Rectangle {
        let rectangles = (-22..=22).map(|step| self.rectangle_at((2.0 * step as f32).to_radians()));
        rectangles.min_by(|a, b| a.size.sum().total_cmp(&b.size.sum())).expect("there are several")
    }
}
