//! No crate uses one of a layer above its own.

use std::collections::BTreeMap;
use std::process::Command;

use serde_json::Value;

const LAYERS: [&[&str]; 6] =
    [&["core"], &["parts"], &["stages", "io"], &["pipeline"], &["ostend", "lab"], &["cli", "ros", "python"]];

#[test]
fn imports_run_down_the_layers_and_stages_meet_no_io() {
    let output = Command::new(env!("CARGO")).args(["metadata", "--no-deps", "--format-version=1"]).output().unwrap();
    let workspace: Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = workspace["packages"].as_array().unwrap();
    let folder = |package: &Value| {
        let path = package["manifest_path"].as_str().unwrap();
        path.rsplit_once("/crates/").unwrap().1.split('/').next().unwrap().to_owned()
    };
    let folders: BTreeMap<_, _> = packages.iter().map(|one| (one["name"].as_str().unwrap(), folder(one))).collect();
    let layer = |folder: &str| LAYERS.iter().position(|layer| layer.contains(&folder)).unwrap();
    for package in packages {
        let used = package["dependencies"].as_array().unwrap().iter().filter(|used| used["kind"].is_null());
        for other in used.filter_map(|used| folders.get(used["name"].as_str().unwrap())) {
            let own = folder(package);
            assert!(layer(other) < layer(&own) || *other == own, "{} uses {other}", package["name"]);
        }
    }
    assert!(packages.len() > LAYERS.len());
}
