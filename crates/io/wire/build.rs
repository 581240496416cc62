//! Turns `msg/*.msg` and `msg/*.srv` into serde structs, so that the two cannot drift apart, and joins the former into
//! one text in the form of `src/bag/standard_types.txt`.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

const MESSAGES: &str = "../../../msg";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={MESSAGES}");
    let mut paths = fs::read_dir(MESSAGES)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    let (mut code, mut definitions) = (String::new(), String::new());
    for path in &paths {
        match path.file_name().and_then(|name| name.to_str()?.split_once('.')) {
            Some((name, "msg")) => {
                let definition = fs::read_to_string(path)?;
                write_struct(&mut code, name, &definition)?;
                write!(definitions, "\nMSG: ostend_msgs/{name}\n{definition}")?;
            }
            Some((name, "srv")) => {
                for (part, definition) in ["Request", "Response"].iter().zip(fs::read_to_string(path)?.split("\n---")) {
                    write_struct(&mut code, &format!("{name}{part}"), definition)?;
                }
            }
            _ => {}
        }
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("own_types.txt"), definitions)?;
    Ok(fs::write(out.join("messages.rs"), code)?)
}

fn write_struct(code: &mut String, name: &str, definition: &str) -> Result<(), Box<dyn Error>> {
    let (mut fields, mut defaults, mut constants) = (String::new(), String::new(), String::new());
    for line in definition.lines() {
        let words: Vec<_> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
        match words[..] {
            [] => {}
            [kind, constant] if constant.contains('=') => {
                let kind = if kind == "string" { "&str".to_owned() } else { rust_type(kind) };
                writeln!(constants, "pub const {};", constant.replacen('=', &format!(": {kind} = "), 1))?;
            }
            [kind, field] | [kind, field, _] => {
                writeln!(fields, "pub r#{field}: {},", rust_type(kind))?;
                writeln!(defaults, "r#{field}: {},", words.get(2).unwrap_or(&"Default::default()"))?;
            }
            _ => return Err(format!("{name}.msg: cannot read `{line}`").into()),
        }
    }
    writeln!(code, "#[derive(serde::Serialize, serde::Deserialize)] pub struct {name} {{\n{fields}}}")?;
    writeln!(code, "impl Default for {name} {{ fn default() -> Self {{ Self {{\n{defaults}}} }} }}")?;
    Ok(writeln!(code, "impl {name} {{\n{constants}}}")?)
}

fn rust_type(kind: &str) -> String {
    match kind.strip_suffix(']').and_then(|kind| kind.split_once('[')) {
        Some((element, "")) => format!("Vec<{}>", rust_type(element)),
        // In CDR an `Option` and a sequence of at most one are the same bytes.
        Some((element, "<=1")) => format!("Option<{}>", rust_type(element)),
        Some((element, length)) => format!("[{}; {length}]", rust_type(element)),
        None => match kind.split_once('/') {
            Some((_package, name)) => format!("crate::codec::standard::{name}"),
            None if kind == "string" => "String".to_owned(),
            None if kind.starts_with(char::is_uppercase) => kind.to_owned(),
            None => kind.replace("float", "f").replace("uint", "u").replace("int", "i"),
        },
    }
}
