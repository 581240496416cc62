//! Reads and checks single fields of a file.

use std::collections::BTreeMap;

use ostend_core::{Attributes, Invalid, Point, Surface, Vector, Viewpoint, invalid};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// Above any map coordinate, and any time in seconds since the epoch; squares and sums of it stay exact enough.
const LARGEST: f64 = 1e10;

/// Refuses NaN, infinity and what is as good as infinite.
pub(crate) fn check(what: &str, numbers: impl IntoIterator<Item = f64>) -> Result<(), Invalid> {
    match numbers.into_iter().find(|number| number.is_nan() || number.abs() > LARGEST) {
        Some(number) if number.is_finite() => Err(invalid!("{what}: {number:e} is beyond the limit of {LARGEST:e}")),
        Some(number) => Err(invalid!("{what}: {number} is not a finite number")),
        None => Ok(()),
    }
}

/// `[x, y, z]`, with a plain message for any other length.
struct Xyz([f64; 3]);

impl<'de> Deserialize<'de> for Xyz {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let wrong_length = |numbers: Vec<f64>| D::Error::invalid_length(numbers.len(), &"three numbers, [x, y, z]");
        Vec::deserialize(deserializer)?.try_into().map(Self).map_err(wrong_length)
    }
}

pub(crate) fn point<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Point, D::Error> {
    Ok(Xyz::deserialize(deserializer)?.0.into())
}

pub(crate) fn points<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Point>, D::Error> {
    Ok(or_default::<_, Vec<Xyz>>(deserializer)?.into_iter().map(|xyz| xyz.0.into()).collect())
}

pub(crate) fn extent<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vector>, D::Error> {
    Ok(Option::<Xyz>::deserialize(deserializer)?.map(|xyz| xyz.0.into()))
}

pub(crate) fn viewpoint<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Viewpoint>, D::Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields, expecting = "a `position` and a `yaw`")]
    struct Written {
        position: Xyz,
        yaw: Option<f64>,
    }
    Ok(Option::deserialize(deserializer)?
        .map(|Written { position, yaw }| Viewpoint { position: position.0.into(), yaw }))
}

pub(crate) fn surface<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Surface>, D::Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields, expecting = "a `center` and a `size`")]
    struct Written {
        center: Xyz,
        size: Vec<f64>,
        cell: Option<f64>,
    }
    let Some(Written { center, size, cell }) = Option::deserialize(deserializer)? else { return Ok(None) };
    let wrong_length = |size: Vec<f64>| D::Error::invalid_length(size.len(), &"a size of two numbers, [x, y]");
    Ok(Some(Surface { center: center.0.into(), size: size.try_into().map_err(wrong_length)?, cell }))
}

pub(crate) fn optional_point<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Point>, D::Error> {
    Ok(extent(deserializer)?.map(Point::from))
}

/// Tells a `null` that is written from a key that is absent.
pub(crate) fn point_or_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<Point>>, D::Error> {
    optional_point(deserializer).map(Some)
}

/// A value may be a word, a number, a truth value or a list of those, which are all kept as text.
pub(crate) fn attributes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Attributes, D::Error> {
    fn text(value: &serde_json::Value) -> Option<String> {
        match value {
            serde_json::Value::Null => Some(String::new()),
            serde_json::Value::String(word) => Some(word.clone()),
            serde_json::Value::Array(list) => Some(list.iter().map(text).collect::<Option<Vec<_>>>()?.join(", ")),
            serde_json::Value::Object(_) => None,
            scalar => Some(scalar.to_string()),
        }
    }
    let entries = or_default::<_, BTreeMap<String, serde_json::Value>>(deserializer)?.into_iter();
    let entry = |(key, value)| match text(&value) {
        Some(text) => Ok((key, text)),
        None => Err(D::Error::custom(format!("the attribute `{key}` is a map, not words"))),
    };
    entries.map(entry).collect()
}

/// Reads `null` as if the key were absent.
pub(crate) fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(from: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(from)?.unwrap_or_default())
}
