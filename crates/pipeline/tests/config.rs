//! The shipped configuration file, and those that users write.

use ostend_core::Invalid;
use ostend_pipeline::{Config, Models, StageKind};
use serde_json::Value;

const SHIPPED: &str = include_str!("../../../config/ostend.yaml");

fn read(text: &str) -> Result<Config, Invalid> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    Config::read(file.path()).map_err(|error| Invalid::new(error.cause))
}

/// The dotted names of the settings under `value`.
fn names(prefix: &str, value: &Value) -> Vec<String> {
    match value {
        Value::Object(section) => {
            section.iter().flat_map(|(key, value)| names(&format!("{prefix}.{key}"), value)).collect()
        }
        _ => vec![prefix.to_owned()],
    }
}

#[test]
fn the_shipped_file_holds_the_defaults() {
    assert_eq!(read(SHIPPED), Ok(Config::default()));
}

#[test]
fn the_shipped_file_explains_every_setting() {
    // ROS cannot tell an empty list's type, so the file has lists only as examples in comments.
    let uncommented = |line: &str| if line.contains(": [") { line.replacen("# ", "", 1) } else { line.to_owned() };
    let lines: Vec<_> = SHIPPED.lines().map(uncommented).collect();
    let text = lines.join("\n");
    assert!(read(&text).is_ok(), "{:?}", read(&text));

    let file: Value = ostend_core::files::from_yaml(&text).unwrap();
    let sorted = |mut names: Vec<String>| {
        names.sort();
        names
    };
    let defaults = serde_json::to_value(Config::default()).unwrap();
    assert_eq!(sorted(names("", &file["/**"]["ros__parameters"])), sorted(names("", &defaults)));
    let unexplained: Vec<_> = lines.iter().filter(|line| line.contains(": ") && !line.contains("# ")).collect();
    assert!(unexplained.is_empty(), "{unexplained:?}");
}

#[test]
fn a_partial_file_keeps_the_other_defaults_with_or_without_the_ros_wrapping() {
    let mut expected = Config { world_frame: "map".into(), ..Default::default() };
    expected.pointing.dwell_time = 1.0;
    let bare = "world_frame: map\r\npointing:\r\n  dwell_time: 1\r\n";
    let wrapped = "/**:\n  ros__parameters:\n    world_frame: map\n    pointing: {dwell_time: 1.0}";
    assert_eq!((read(bare), read(wrapped)), (Ok(expected.clone()), Ok(expected)));
    for empty in ["", "# nothing yet\n", "/**:\n  ros__parameters:\n", "pointing:\n  # dwell_time: 1\n"] {
        assert_eq!(read(empty), Ok(Config::default()), "{empty:?}");
    }
}

#[test]
fn a_bad_setting_is_named() {
    for (text, cause) in [
        ("language: en\npointing: {dwel_time: 1}", "dwel_time"),
        ("/**:\n  ros__parameters:\n    wrold_frame: map", "line 3"),
        ("vive: {world_frame: map}", "world_frame"),
        ("pointing: {dwell_time: -1}", "pointing: dwell_time"),
        ("topics: {speech: my speech}", "topics: speech"),
        ("world_frame: hmd", "vive: the frame \"hmd\""),
        ("language: tlh", "\"tlh\" is not supported"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_missing_file_is_named_by_the_stages_that_need_it_and_by_no_other() {
    let missing = "no/such/file";
    for (setting, stage) in [
        (format!("vocabulary: [{missing}]"), StageKind::Scene),
        (format!("pointing: {{model: {missing}}}"), StageKind::Pointing),
        (format!("resolver: {{model: {missing}}}"), StageKind::Resolver),
        (format!("parsing: {{parser: {missing}}}"), StageKind::Language),
        (format!("parsing: {{words: {missing}}}"), StageKind::Language),
    ] {
        let config = read(&setting).unwrap();
        assert!(Models::load_for(&config, &[stage]).err().unwrap().to_string().starts_with("no/such/file: "));
        assert!(Models::load_for(&config, &[StageKind::Vive]).is_ok());
    }
}

#[test]
fn every_form_of_a_ros_parameter_file_is_read() {
    let strict = "ros__parameters: {resolver.act_threshold: 0.9}";
    for text in [
        format!("/**: {{{strict}}}"),
        format!("/**/resolver: {{{strict}}}\n/**: {{ros__parameters: {{resolver: {{act_threshold: 0.5}}}}}}"),
        format!("/robot1/**: {{{strict}}}\n/camera/**: {{ros__parameters: {{rate: 30}}}}"),
        format!("/*/resolver: {{{strict}}}\n/move_group: {{ros__parameters: {{planner: x}}}}"),
        format!("robot1: {{resolver: {{{strict}}}}}"),
        format!("resolver: {{{strict}}}"),
        format!("/**: {{ros__parameters: {{use_sim_time: true}}}}\n/**: {{{strict}}}"),
        "/**: {ros__parameters: {use_sim_time: true, qos_overrides: {/tf: {depth: 1}}, resolver: {act_threshold: 0.9}}}".into(),
        "resolver.act_threshold: 0.9".into(),
    ] {
        assert_eq!(read(&text).map(|config| config.resolver.act_threshold), Ok(0.9), "{text}");
    }
    for (text, cause) in [
        ("/resolver: {ros__parameters: {resolver.refsue: [knife]}}", "refsue"),
        ("/resolvr: {ros__parameters: {resolver.refuse: [knife]}}", "no section"),
        ("/**: {ros__parameters: {language: it}, resolver: {refuse: [knife]}}", "outside"),
        ("/a/**: {ros__parameters: {language: it}}\n/b/**: {ros__parameters: {language: en}}", "/a and /b"),
    ] {
        assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_later_file_overrules_an_earlier_and_a_namespace_chooses_its_sections() {
    let texts = [
        "{language: it, world_frame: map}",
        "/a/**: {ros__parameters: {world_frame: a}}\n/b/*: {ros__parameters: {world_frame: b}}",
    ];
    let files = texts.map(|text| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).map(|()| file).unwrap()
    });
    let config = Config::read_all(&files.each_ref().map(|file| file.path().to_owned()), Some("b")).unwrap();
    assert_eq!((&*config.language, &*config.world_frame), ("it", "b"));
}
