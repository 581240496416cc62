//! Joins `msg/*.msg` into one text, in the form of `src/standard_types.txt`.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const MESSAGES: &str = "../../../msg";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={MESSAGES}");
    let mut text = String::new();
    for entry in fs::read_dir(MESSAGES)? {
        let path = entry?.path();
        if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".msg")) {
            text += &format!("\nMSG: ostend_msgs/{name}\n{}", fs::read_to_string(&path)?);
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("own_types.txt"), text)?)
}
