//! Names for detectors that give classes by number.

mod lines;

use std::collections::BTreeMap;
use std::path::Path;

use ostend_core::files::{FileError, from_yaml, read_text};
use serde::Deserialize;

const EXPECTED: &str = "expected a list of names, or names by number";
/// As networks that were trained on them number them: COCO's 80 as YOLO does, and Pascal VOC's 20 after the background.
const BUILT_IN: [(&str, &str); 2] = [
    (
        "coco",
        "person, bicycle, car, motorcycle, airplane, bus, train, truck, boat, traffic light, fire hydrant, stop sign,
        parking meter, bench, bird, cat, dog, horse, sheep, cow, elephant, bear, zebra, giraffe, backpack, umbrella,
        handbag, tie, suitcase, frisbee, skis, snowboard, sports ball, kite, baseball bat, baseball glove, skateboard,
        surfboard, tennis racket, bottle, wine glass, cup, fork, knife, spoon, bowl, banana, apple, sandwich, orange,
        broccoli, carrot, hot dog, pizza, donut, cake, chair, couch, potted plant, bed, dining table, toilet, tv, laptop,
        mouse, remote, keyboard, cell phone, microwave, oven, toaster, sink, refrigerator, book, clock, vase, scissors,
        teddy bear, hair drier, toothbrush",
    ),
    (
        "voc",
        "background, airplane, bicycle, bird, boat, bottle, bus, car, cat, chair, cow, dining table, dog, horse,
        motorcycle, person, potted plant, sheep, sofa, train, tv",
    ),
];

/// The name of each class id.
#[derive(Clone, Debug, Default)]
pub struct ClassNames(BTreeMap<u32, String>);

/// A data set's description, as YOLO keeps one. Its other keys are of no use here.
#[derive(Deserialize)]
struct DataSet<T> {
    names: T,
}

/// A network's description, as depthai-ros keeps one.
#[derive(Deserialize)]
struct Network {
    mappings: Mappings,
}

#[derive(Deserialize)]
struct Mappings {
    labels: Vec<String>,
}

impl ClassNames {
    /// Reads YAML or JSON, with a list or a map of names at the top, under `names` or under `mappings.labels`. A file
    /// that is named otherwise has a name on each line, perhaps after its number. Lists and lines count from zero.
    /// Where no such file exists, `coco` and `voc` are the classes of those data sets.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        if let Some((_, names)) = BUILT_IN.iter().find(|(name, _)| path.as_os_str().eq_ignore_ascii_case(name))
            && !path.is_file()
        {
            return Ok(Self((0..).zip(names.split(',').map(|name| name.trim().to_owned())).collect()));
        }
        let text = read_text(path)?;
        let is_yaml = path
            .extension()
            .is_some_and(|own| ["yaml", "yml", "json"].iter().any(|known| own.eq_ignore_ascii_case(known)));
        let numbered = |names: Vec<String>| (0u32..).map(|id| id.to_string()).zip(names).collect();
        let names: BTreeMap<String, String> = if is_yaml {
            from_yaml(&text)
                .or_else(|cause| from_yaml(&text).map(numbered).map_err(|_| cause))
                .or_else(|cause| from_yaml(&text).map(|set: DataSet<_>| set.names).map_err(|_| cause))
                .or_else(|cause| from_yaml(&text).map(|set: DataSet<_>| numbered(set.names)).map_err(|_| cause))
                .or_else(|cause| from_yaml(&text).map(|net: Network| numbered(net.mappings.labels)).map_err(|_| cause))
                .map_err(|cause| FileError::new(path, format!("{EXPECTED}: {cause}")))?
        } else {
            lines::read(&text).map_err(|cause| FileError::new(path, cause))?
        };
        let by_number = names.into_iter().map(|(id, name)| match id.parse() {
            Ok(id) => Ok((id, name)),
            Err(_) => Err(FileError::new(path, format!("{EXPECTED}: {id:?} is no number"))),
        });
        let names = by_number.collect::<Result<BTreeMap<u32, String>, _>>()?;
        if let Some((id, _)) = names.iter().find(|(_, name)| name.is_empty()) {
            return Err(FileError::new(
                path,
                format!("class {id} has no name; a blank line would shift those after it"),
            ));
        }
        if names.is_empty() { Err(FileError::new(path, "the file names no class")) } else { Ok(Self(names)) }
    }

    /// The name for a label: itself unless it is a number, and `None` for a number that has none.
    pub(crate) fn name<'a>(&'a self, label: &'a str) -> Option<&'a str> {
        label.trim().parse().map_or(Some(label), |id| self.0.get(&id).map(String::as_str))
    }
}
