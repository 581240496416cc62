//! Message definitions as MCAP's `ros2msg` schemas, so that a recording can be read where Ostend is not installed.

const DEFINITIONS: &str =
    concat!(include_str!("standard_types.txt"), include_str!(concat!(env!("OUT_DIR"), "/own_types.txt")));

/// A type's definition, followed by those of all the types in it. `None` if one of them is unknown.
pub fn schema(type_name: &str) -> Option<String> {
    let (mut names, mut schema) = (vec![type_name.replacen("/msg/", "/", 1)], String::new());
    let mut done = 0;
    while let Some(name) = names.get(done).cloned() {
        let definition = DEFINITIONS.split("\nMSG: ").find_map(|entry| entry.strip_prefix(&format!("{name}\n")))?;
        if done > 0 {
            schema += &format!("{}\nMSG: {name}\n", "=".repeat(80));
        }
        schema += definition;
        let package = name.split('/').next()?;
        for nested in definition.lines().filter_map(|line| nested_type(line, package)) {
            if !names.contains(&nested) {
                names.push(nested);
            }
        }
        done += 1;
    }
    Some(schema)
}

/// The full name of a field's type, if that is a message.
fn nested_type(line: &str, package: &str) -> Option<String> {
    let kind = line.trim_start().split([' ', '[', '#']).next()?;
    if kind.contains('/') {
        Some(kind.to_owned())
    } else {
        kind.starts_with(char::is_uppercase).then(|| format!("{package}/{kind}"))
    }
}

#[cfg(test)]
mod tests {
    use crate::Topic;

    use super::*;

    #[test]
    fn every_input_and_every_message_of_our_own_has_a_schema() {
        for topic in Topic::ALL.iter().filter(|topic| topic.is_input() || topic.types()[0].starts_with("ostend_msgs")) {
            assert!(schema(topic.types()[0]).is_some(), "{topic}: add its types to standard_types.txt");
        }
    }

    #[test]
    fn a_schema_has_each_nested_type_once() {
        let schema = schema("geometry_msgs/msg/PointStamped").unwrap();
        let names: Vec<_> = schema.lines().filter_map(|line| line.strip_prefix("MSG: ")).collect();
        assert!(schema.starts_with("std_msgs/Header header\nPoint point\n"));
        assert_eq!(names, ["std_msgs/Header", "geometry_msgs/Point", "builtin_interfaces/Time"]);
    }
}
