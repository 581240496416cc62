//! The settings that a node is started with.

use std::path::Path;
use std::sync::PoisonError;

use anyhow::{Result, anyhow, bail};
use ostend_pipeline::Config;
use ostend_pipeline::parameter_file::{NODES, Parameters, Section};
use r2r::ParameterValue;
use serde_json::{Value, json};

use crate::{Choices, Log};

pub const USE_SIM_TIME: &str = "use_sim_time";

/// Switches to simulated time if asked to, and returns the other parameters that the node was started with.
/// A misspelt one is an error.
pub fn read_config(ros: &mut r2r::Node) -> Result<Config> {
    read_config_as(ros, &Choices::default(), &[])
}

/// The same on top of `choices`, for a node that may do the work of some `others` and so takes their sections too.
pub fn read_config_as(ros: &mut r2r::Node, choices: &Choices, others: &[&str]) -> Result<Config> {
    let ((mut given, sections), namespace, name) = (gather(ros, choices)?, ros.namespace()?, ros.name()?);
    let names = [others, &[&name]].concat();
    if names.contains(&"resolver") {
        let mut log = Log::new(ros.logger());
        strays(&sections, &namespace, &name).iter().for_each(|warning| log.problem(warning));
    }
    let own = sections.into_iter().filter(|section| section.is_for(&namespace, &names));
    given.extend(own.flat_map(|section| section.parameters));
    match given.get(USE_SIM_TIME) {
        Some(Value::Bool(true)) => {
            let parameter = r2r::Parameter::new(ParameterValue::Bool(true));
            ros.params.lock().unwrap_or_else(PoisonError::into_inner).insert(USE_SIM_TIME.to_owned(), parameter);
            ros.get_time_source().enable_sim_time(ros)?;
        }
        Some(Value::Bool(false)) | None => {}
        Some(value) => bail!("parameter {USE_SIM_TIME}: {value} is neither true nor false"),
    }
    let config = config_of(&given)?;
    Ok(Config { language: choices.language().unwrap_or(config.language), ..config })
}

/// Checks each section that is for some of Ostend's nodes, in whichever namespace.
pub fn check_sections(ros: &r2r::Node, choices: &Choices) -> Result<()> {
    let (given, sections) = gather(ros, choices)?;
    for Section { pattern, parameters } in sections.into_iter().filter(Section::may_be_ours) {
        let config = Config::from_parameters(&given.clone().into_iter().chain(parameters).collect());
        config.and_then(|config| Ok(config.validate()?)).map_err(|cause| anyhow!("{pattern}: {cause}"))?;
    }
    Ok(())
}

/// The parameters for every node, and the sections for some, which overrule those. What is chosen comes first in both.
fn gather(ros: &r2r::Node, choices: &Choices) -> Result<(Parameters, Vec<Section>)> {
    let (shared, mut sections): (Vec<_>, _) = choices.sections()?.into_iter().partition(Section::is_for_every_node);
    // r2r has read `/**` from these, but knows no other wildcard.
    sections.extend(ros_sections()?.into_iter().filter(|section| !section.is_for_every_node()));
    Ok((shared.into_iter().flat_map(|section| section.parameters).chain(given(ros)).collect(), sections))
}

/// Those of every parameter file among the ROS arguments.
fn ros_sections() -> Result<Vec<Section>> {
    let arguments: Vec<_> = std::env::args().collect();
    let paths = arguments.windows(2).filter(|pair| pair[0] == "--params-file").map(|pair| Path::new(&pair[1]));
    Ok(paths.map(Section::read).collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
}

/// A warning for each section with settings of ours that no node here will read. One for another namespace is no
/// slip if this namespace has its own.
fn strays(sections: &[Section], namespace: &str, name: &str) -> Vec<String> {
    let is_read = |section: &Section| section.is_for(namespace, &NODES) || section.is_for(namespace, &[name]);
    let has_own = sections.iter().any(is_read);
    let is_stray =
        |section: &&Section| !(is_read(section) || has_own && section.may_be_ours()) && section.has_our_settings();
    let warning = |Section { pattern, .. }: &Section| {
        format!(
            "the parameter file's section {pattern} names none of Ostend's nodes in the namespace {namespace}, and is not used"
        )
    };
    sections.iter().filter(is_stray).map(warning).collect()
}

pub fn given(ros: &r2r::Node) -> Parameters {
    let parameters = ros.params.lock().unwrap_or_else(PoisonError::into_inner);
    parameters.iter().map(|(name, parameter)| (name.clone(), given_json(&parameter.value))).collect()
}

pub fn config_of(parameters: &Parameters) -> Result<Config> {
    Config::from_parameters(parameters).map_err(|cause| anyhow!(cause))
}

fn given_json(value: &ParameterValue) -> Value {
    match value {
        // An empty list in a parameter file has no type, so it arrives like this.
        ParameterValue::NotSet => json!([]),
        ParameterValue::Bool(value) => json!(value),
        ParameterValue::Integer(value) => json!(value),
        ParameterValue::Double(value) => json!(value),
        ParameterValue::String(value) => json!(value),
        ParameterValue::BoolArray(values) => json!(values),
        ParameterValue::ByteArray(values) => json!(values),
        ParameterValue::IntegerArray(values) => json!(values),
        ParameterValue::DoubleArray(values) => json!(values),
        ParameterValue::StringArray(values) => json!(values),
    }
}
