//! A node's configuration as ROS parameters: one for each setting, with a dot between section and key.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use ostend_pipeline::{Config, StageKind};
use r2r::rcl_interfaces::msg::{Parameter, ParameterType, ParameterValue as WireValue};
use serde_json::{Value, json};

use crate::settings::{USE_SIM_TIME, config_of, given};

/// The value of every setting, defaults included.
pub struct Parameters(BTreeMap<String, Value>);

impl Parameters {
    pub fn new(ros: &r2r::Node, config: &Config) -> Result<Self> {
        Self::of(config, given(ros).remove(USE_SIM_TIME).unwrap_or(json!(false)))
    }

    fn of(config: &Config, use_sim_time: Value) -> Result<Self> {
        let mut values = BTreeMap::from([(USE_SIM_TIME.to_owned(), use_sim_time)]);
        let mut unread = vec![(String::new(), serde_json::to_value(config)?)];
        while let Some((path, value)) = unread.pop() {
            match value {
                Value::Object(section) => {
                    unread.extend(section.into_iter().map(|(key, value)| (format!("{path}.{key}"), value)));
                }
                value => _ = values.insert(path[1..].to_owned(), value),
            }
        }
        Ok(Self(values))
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    /// An unknown name is not set, and nor is an empty list, which ROS can give no type.
    pub fn get(&self, name: &str) -> WireValue {
        self.0.get(name).map(wire_of).unwrap_or_default()
    }

    /// Makes all the changes or none.
    pub fn set(
        &mut self,
        changes: &[Parameter],
        stages: &[StageKind],
        restart: impl FnOnce(&Config, &[StageKind]) -> Result<()>,
    ) -> Result<()> {
        let mut values = self.0.clone();
        values.extend(changes.iter().map(|change| (change.name.clone(), wire_json(&change.value))));
        let config = config_of(&values)?;
        let changed = Self::of(&config, values[USE_SIM_TIME].clone())?;
        let mut affected = Vec::new();
        for Parameter { name, .. } in changes {
            let value = changed.0.get(name).with_context(|| format!("there is no parameter {name}"))?;
            if self.0.get(name) != Some(value) {
                affected.extend(restarts(name, stages)?);
            }
        }
        restart(&config, &stages.iter().copied().filter(|stage| affected.contains(stage)).collect::<Vec<_>>())?;
        *self = changed;
        Ok(())
    }
}

/// The stages that must start afresh when a parameter changes, or why a node that runs `stages` cannot change it.
pub fn restarts(name: &str, stages: &[StageKind]) -> Result<&'static [StageKind]> {
    let readers: &[StageKind] = match name.split_once('.') {
        Some(("vive", _)) => &[StageKind::Vive],
        Some(("pointing", _)) => &[StageKind::Pointing],
        Some(("hearing" | "parsing", _)) => &[StageKind::Language],
        Some(("resolver", "act_threshold")) => &[StageKind::Resolver, StageKind::Response],
        Some(("resolver", _)) => &[StageKind::Resolver],
        // The others name topics, must agree between nodes, or would cost the objects that were sent just once.
        _ => bail!("{name} is read only at start: change it in the parameter file and launch again"),
    };
    if !readers.iter().any(|reader| stages.contains(reader)) {
        bail!("this node does not read {name}: set it on the {} node", readers[0]);
    }
    Ok(readers)
}

const BOOL: u8 = ParameterType::PARAMETER_BOOL as u8;
const INTEGER: u8 = ParameterType::PARAMETER_INTEGER as u8;
const DOUBLE: u8 = ParameterType::PARAMETER_DOUBLE as u8;
const STRING: u8 = ParameterType::PARAMETER_STRING as u8;
const BYTES: u8 = ParameterType::PARAMETER_BYTE_ARRAY as u8;
const BOOLS: u8 = ParameterType::PARAMETER_BOOL_ARRAY as u8;
const INTEGERS: u8 = ParameterType::PARAMETER_INTEGER_ARRAY as u8;
const DOUBLES: u8 = ParameterType::PARAMETER_DOUBLE_ARRAY as u8;
const STRINGS: u8 = ParameterType::PARAMETER_STRING_ARRAY as u8;

fn wire_json(value: &WireValue) -> Value {
    match value.type_ {
        BOOL => json!(value.bool_value),
        INTEGER => json!(value.integer_value),
        DOUBLE => json!(value.double_value),
        STRING => json!(value.string_value),
        BYTES => json!(value.byte_array_value),
        BOOLS => json!(value.bool_array_value),
        INTEGERS => json!(value.integer_array_value),
        DOUBLES => json!(value.double_array_value),
        STRINGS => json!(value.string_array_value),
        _ => json!([]),
    }
}

fn wire_of(value: &Value) -> WireValue {
    let unset = WireValue::default();
    match value {
        Value::Bool(value) => WireValue { type_: BOOL, bool_value: *value, ..unset },
        Value::Number(number) => match number.as_i64() {
            Some(integer_value) => WireValue { type_: INTEGER, integer_value, ..unset },
            None => WireValue { type_: DOUBLE, double_value: number.as_f64().unwrap_or(f64::NAN), ..unset },
        },
        Value::String(text) => WireValue { type_: STRING, string_value: text.clone(), ..unset },
        Value::Array(items) if items.first().is_some_and(Value::is_number) => {
            WireValue { type_: DOUBLES, double_array_value: items.iter().filter_map(Value::as_f64).collect(), ..unset }
        }
        Value::Array(items) if !items.is_empty() => {
            let string_array_value = items.iter().filter_map(Value::as_str).map(str::to_owned).collect();
            WireValue { type_: STRINGS, string_array_value, ..unset }
        }
        _ => unset,
    }
}
