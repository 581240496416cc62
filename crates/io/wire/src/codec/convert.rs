//! Conversion between a value and its form in a message, for the values that messages are built from.

use nalgebra::Quaternion;
use ostend_core::{Attributes, Concept, Invalid, Point, Pose, RawPose, Rotation, Seconds, TextSpan, Vector, invalid};

use crate::codec::{msg, standard};

/// A value whose form in a message is `W`.
pub trait Wire<W>: Sized {
    fn to_wire(&self) -> W;
    /// The error says what is wrong with the message.
    fn from_wire(wire: W) -> Result<Self, Invalid>;
}

/// Converts a struct field by field; `a: b` puts its field `a` in the message's `b`. Reserved fields keep defaults.
macro_rules! mirror {
    ($($name:ident { $($field:ident $(: $renamed:ident)?),* $(,)? })*) => {$(
        impl Wire<msg::$name> for ostend_core::$name {
            fn to_wire(&self) -> msg::$name {
                let mut wire = msg::$name::default();
                $(mirror!(@field wire $field $($renamed)?) = self.$field.to_wire();)*
                wire
            }

            fn from_wire(wire: msg::$name) -> Result<Self, Invalid> {
                Ok(Self { $($field: Wire::from_wire(mirror!(@field wire $field $($renamed)?))?),* })
            }
        }
    )*};
    (@field $wire:ident $field:ident) => { $wire.$field };
    (@field $wire:ident $field:ident $renamed:ident) => { $wire.$renamed };
}
pub(crate) use mirror;

macro_rules! unchanged {
    ($($kind:ty),*) => {$(
        impl Wire<$kind> for $kind {
            fn to_wire(&self) -> Self {
                self.to_owned()
            }

            fn from_wire(wire: Self) -> Result<Self, Invalid> {
                Ok(wire)
            }
        }
    )*};
}
unchanged!(bool, u32, u64, String);

/// Enumerations travel by name, so that they can grow while the messages stay as they are.
macro_rules! by_name {
    ($($kind:ident),*) => {$(
        impl Wire<String> for ostend_core::$kind {
            fn to_wire(&self) -> String {
                self.to_string()
            }

            fn from_wire(name: String) -> Result<Self, Invalid> {
                name.parse().map_err(|_| invalid!("{name:?} is no known {}", stringify!($kind)))
            }
        }
    )*};
}
by_name!(ActKind, BodyPart, Expression, FollowUp, Inquiry, Intent, Perspective, Quantifier, Reason, Status);
by_name!(StepKind, UtteranceKind, WordPart);

impl Wire<String> for Concept {
    fn to_wire(&self) -> String {
        self.to_string()
    }

    fn from_wire(name: String) -> Result<Self, Invalid> {
        Ok(name.into())
    }
}

impl Wire<f64> for f64 {
    fn to_wire(&self) -> f64 {
        *self
    }

    fn from_wire(wire: f64) -> Result<Self, Invalid> {
        if wire.is_nan() { Err(invalid!("a number is NaN")) } else { Ok(wire) }
    }
}

impl Wire<u32> for usize {
    fn to_wire(&self) -> u32 {
        u32::try_from(*self).unwrap_or(u32::MAX)
    }

    fn from_wire(wire: u32) -> Result<Self, Invalid> {
        Ok(wire as usize)
    }
}

impl<T: Wire<W>, W> Wire<Vec<W>> for Vec<T> {
    fn to_wire(&self) -> Vec<W> {
        self.iter().map(T::to_wire).collect()
    }

    fn from_wire(wire: Vec<W>) -> Result<Self, Invalid> {
        wire.into_iter().map(T::from_wire).collect()
    }
}

impl Wire<[f64; 2]> for [f64; 2] {
    fn to_wire(&self) -> Self {
        *self
    }

    fn from_wire([first, second]: Self) -> Result<Self, Invalid> {
        Ok([Wire::from_wire(first)?, Wire::from_wire(second)?])
    }
}

impl<T: Wire<W>, W> Wire<Option<W>> for Option<T> {
    fn to_wire(&self) -> Option<W> {
        self.as_ref().map(T::to_wire)
    }

    fn from_wire(wire: Option<W>) -> Result<Self, Invalid> {
        wire.map(T::from_wire).transpose()
    }
}

/// An empty string is none.
impl<T: Wire<String>> Wire<String> for Option<T> {
    fn to_wire(&self) -> String {
        self.as_ref().map(T::to_wire).unwrap_or_default()
    }

    fn from_wire(wire: String) -> Result<Self, Invalid> {
        (!wire.is_empty()).then(|| T::from_wire(wire)).transpose()
    }
}

/// Zero is none.
impl Wire<f64> for Option<f64> {
    fn to_wire(&self) -> f64 {
        self.unwrap_or_default()
    }

    fn from_wire(wire: f64) -> Result<Self, Invalid> {
        (wire != 0.0).then(|| f64::from_wire(wire)).transpose()
    }
}

impl Wire<msg::Span> for TextSpan {
    fn to_wire(&self) -> msg::Span {
        msg::Span { start: self.start.to_wire(), end: self.end.to_wire() }
    }

    fn from_wire(wire: msg::Span) -> Result<Self, Invalid> {
        Ok(wire.start as usize..wire.end as usize)
    }
}

impl Wire<Vec<msg::Extra>> for Attributes {
    fn to_wire(&self) -> Vec<msg::Extra> {
        self.iter().map(|(key, value)| msg::Extra { key: key.clone(), value: value.clone() }).collect()
    }

    fn from_wire(wire: Vec<msg::Extra>) -> Result<Self, Invalid> {
        Ok(attributes(&wire))
    }
}

/// The values of a key that is repeated are joined.
pub(crate) fn attributes(extras: &[msg::Extra]) -> Attributes {
    let mut attributes = Attributes::new();
    for msg::Extra { key, value } in extras {
        attributes
            .entry(key.clone())
            .and_modify(|known| *known += &format!(", {value}"))
            .or_insert_with(|| value.clone());
    }
    attributes
}

const NANOSECONDS_PER_SECOND: u32 = 1_000_000_000;

impl standard::Time {
    pub fn seconds(&self) -> Seconds {
        f64::from(self.sec) + f64::from(self.nanosec) / f64::from(NANOSECONDS_PER_SECOND)
    }

    /// Publishers that know no time leave it at zero.
    pub fn known(&self) -> Option<Seconds> {
        (*self != Self::default()).then(|| self.seconds())
    }
}

impl Wire<standard::Time> for Seconds {
    fn to_wire(&self) -> standard::Time {
        let seconds = self.clamp(i32::MIN.into(), i32::MAX.into());
        let nanosec = ((seconds - seconds.floor()) * f64::from(NANOSECONDS_PER_SECOND)).round() as u32;
        standard::Time { sec: seconds.floor() as i32, nanosec: nanosec.min(NANOSECONDS_PER_SECOND - 1) }
    }

    fn from_wire(wire: standard::Time) -> Result<Self, Invalid> {
        Ok(wire.seconds())
    }
}

/// The codec fills in the frame.
impl Wire<standard::Header> for Seconds {
    fn to_wire(&self) -> standard::Header {
        standard::Header { stamp: self.to_wire(), frame_id: String::new() }
    }

    fn from_wire(wire: standard::Header) -> Result<Self, Invalid> {
        Ok(wire.stamp.seconds())
    }
}

impl standard::Point {
    pub const NAN: Self = Self { x: f64::NAN, y: f64::NAN, z: f64::NAN };

    pub fn unchecked(&self) -> Vector {
        Vector::new(self.x, self.y, self.z)
    }
}

impl Wire<standard::Point> for Vector {
    fn to_wire(&self) -> standard::Point {
        standard::Point { x: self.x, y: self.y, z: self.z }
    }

    fn from_wire(wire: standard::Point) -> Result<Self, Invalid> {
        let standard::Point { x, y, z } = wire;
        let finite = x.is_finite() && y.is_finite() && z.is_finite();
        if finite { Ok(wire.unchecked()) } else { Err(invalid!("({x}, {y}, {z}) is not finite")) }
    }
}

impl Wire<standard::Point> for Point {
    fn to_wire(&self) -> standard::Point {
        self.coords.to_wire()
    }

    fn from_wire(wire: standard::Point) -> Result<Self, Invalid> {
        Vector::from_wire(wire).map(Self::from)
    }
}

impl From<&standard::Pose> for RawPose {
    fn from(wire: &standard::Pose) -> Self {
        Self { position: wire.position.unchecked().into(), orientation: wire.orientation }
    }
}

impl From<&RawPose> for standard::Pose {
    fn from(pose: &RawPose) -> Self {
        Self { position: pose.position.to_wire(), orientation: pose.orientation }
    }
}

/// The pose, and whether its orientation is known. An unknown one is sent as the identity, which tf accepts.
impl Wire<(standard::Pose, bool)> for Pose {
    fn to_wire(&self) -> (standard::Pose, bool) {
        let orientation = self.orientation.unwrap_or_default().coords.into();
        (standard::Pose { position: self.position.to_wire(), orientation }, self.orientation.is_some())
    }

    fn from_wire((wire, has_orientation): (standard::Pose, bool)) -> Result<Self, Invalid> {
        let quaternion = Quaternion::from(wire.orientation);
        let usable = has_orientation && quaternion.norm().is_normal();
        let orientation = usable.then(|| Rotation::from_quaternion(quaternion));
        Ok(Self { position: Wire::from_wire(wire.position)?, orientation })
    }
}
