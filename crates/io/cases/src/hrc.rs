//! HuRIC's `.hrc` files, each a command with its frames and its map, as cases.

use std::path::Path;
use std::str::FromStr;

use ostend_core::files::{FileError, read_text_up_to};
use ostend_core::{Invalid, Point, TextSpan, invalid};
use roxmltree::{Document, Node};
use walkdir::WalkDir;

use crate::{Case, Element, Expect, LabelledFrame, Scene, SceneObject, Turn};

/// HuRIC says which language a file is in only by the name of a folder above it.
const LANGUAGES: [&str; 2] = ["en", "it"];
/// A file has one command, in some kilobytes.
const MAX_FILE_MEGABYTES: u64 = 1;

struct Token<'a> {
    id: &'a str,
    tag: &'a str,
    span: TextSpan,
}

/// Whether `path` is an `.hrc` file, or a folder with one somewhere in it.
pub fn is_huric(path: &Path) -> bool {
    has_extension(path) || WalkDir::new(path).into_iter().flatten().any(|entry| has_extension(entry.path()))
}

fn has_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("hrc"))
}

/// Reads a file, or every one in a folder in order of name.
pub(crate) fn read(path: &Path) -> Result<Vec<Case>, FileError> {
    let mut cases = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name() {
        let entry = entry.map_err(|error| FileError::new(path, error))?;
        // A name that starts with a dot is what another system left beside a file.
        let is_hidden = entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        let file = entry.path();
        if has_extension(file) && !is_hidden {
            let case =
                parse(&read_text_up_to(file, MAX_FILE_MEGABYTES)?).map_err(|cause| FileError::new(file, cause))?;
            let absolute = std::path::absolute(file).map_err(|error| FileError::new(file, error))?;
            let language = absolute
                .iter()
                .rev()
                .find_map(|folder| LANGUAGES.into_iter().find(|code| folder.eq_ignore_ascii_case(code)));
            let id = file.strip_prefix(path).ok().filter(|within| within.file_name().is_some()).unwrap_or(file);
            cases.push(Case {
                id: id.with_extension("").display().to_string(),
                language: language.map(String::from),
                ..case
            });
        }
    }
    Ok(cases)
}

fn parse(text: &str) -> Result<Case, Invalid> {
    let document = Document::parse(text.trim_start()).map_err(Invalid::new)?;
    let root = document.root_element();
    let scene = Scene { objects: named(root, "entity").map(object).collect::<Result<_, _>>()?, ..Scene::default() };
    scene.validate().map_err(|cause| cause.at("semanticMap"))?;
    let turns: Vec<Turn> = named(root, "command").map(|command| turn(command, &scene)).collect::<Result<_, _>>()?;
    if turns.is_empty() { Err(at(root, "has no <command>")) } else { Ok(Case { scene, turns, ..Case::default() }) }
}

fn named<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.descendants().filter(move |node| node.has_tag_name(name))
}

fn child<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> Result<Node<'a, 'x>, Invalid> {
    named(node, name).next().ok_or_else(|| at(node, &format!("has no <{name}>")))
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Result<&'a str, Invalid> {
    node.attribute(name).map(str::trim).ok_or_else(|| at(node, &format!("has no `{name}`")))
}

fn value<T: FromStr>(node: Node, text: &str, expected: &str) -> Result<T, Invalid> {
    text.to_lowercase().parse().map_err(|_| at(node, &format!("has {text:?}, which is not {expected}")))
}

fn at(node: Node, cause: &str) -> Invalid {
    invalid!("line {}: <{}> {cause}", node.document().text_pos_at(node.range().start).row, node.tag_name().name())
}

fn object(entity: Node) -> Result<SceneObject, Invalid> {
    let values = |name: &'static str| {
        let lists = named(entity, "attribute").filter(move |list| list.attribute("name") == Some(name));
        lists.flat_map(|list| named(list, "value")).filter_map(|value| Some(value.text()?.trim()))
    };
    let coordinate = child(entity, "coordinate")?;
    let [x, y, z] = ["x", "y", "z"].map(|axis| value(coordinate, attribute(coordinate, axis)?, "a number"));
    let words = |name: &str| name.replace('_', " ");
    Ok(SceneObject {
        id: attribute(entity, "atom")?.into(),
        name: words(attribute(entity, "type")?),
        position: Point::new(x?, y?, z?),
        aliases: values("lexical_references").map(words).collect(),
        container: values("contain_ability").next().map(|text| value(entity, text, "true or false")).transpose()?,
        ..SceneObject::default()
    })
}

fn turn(command: Node, scene: &Scene) -> Result<Turn, Invalid> {
    let (mut text, mut tokens) = (String::new(), Vec::new());
    for token in named(child(command, "tokens")?, "token") {
        text += if text.is_empty() { "" } else { " " };
        let start = text.len();
        text += attribute(token, "surface")?;
        tokens.push(Token {
            id: attribute(token, "id")?,
            tag: token.attribute("pos").unwrap_or_default(),
            span: start..text.len(),
        });
    }
    let sentence = Sentence { text: &text, tokens, scene };
    let frames = named(command, "frame").map(|frame| sentence.frame(frame)).collect::<Result<_, _>>()?;
    Ok(Turn { text, expect: Expect { frames: Some(frames), ..Expect::default() }, ..Turn::default() })
}

struct Sentence<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    scene: &'a Scene,
}

impl<'a> Sentence<'a> {
    /// The tokens that a node lists, in order; never none.
    fn listed(&self, node: Node) -> Result<Vec<&Token<'a>>, Invalid> {
        child(node, "token")?;
        let find = |reference: Node| {
            let id = attribute(reference, "id")?;
            self.tokens
                .iter()
                .find(|token| token.id == id)
                .ok_or_else(|| at(reference, &format!("{id:?} is not in the sentence")))
        };
        let mut tokens: Vec<&Token> = named(node, "token").map(find).collect::<Result<_, _>>()?;
        tokens.sort_by_key(|token| token.span.start);
        Ok(tokens)
    }

    fn frame(&self, frame: Node) -> Result<LabelledFrame, Invalid> {
        let unit = self.listed(child(frame, "lexicalUnit")?)?;
        Ok(LabelledFrame {
            name: attribute(frame, "name")?.into(),
            trigger: Some(unit[0].span.start),
            elements: named(frame, "frameElement").map(|element| self.element(element)).collect::<Result<_, _>>()?,
        })
    }

    fn element(&self, element: Node) -> Result<Element, Invalid> {
        let tokens = self.listed(element)?;
        let words = |token: &&Token| &self.text[token.span.clone()];
        let text = tokens.iter().map(words).collect::<Vec<_>>().join(" ");
        // The Italian files mark no heads: there it is the first noun (tagged S), or else the last word.
        let marked = tokens.iter().find(|token| element.attribute("semanticHead") == Some(token.id));
        let head =
            marked.or(tokens.iter().find(|token| token.tag.starts_with('S'))).unwrap_or(&tokens[tokens.len() - 1]);
        let mut groundings = named(element.document().root(), "lexicalGrounding").peekable();
        let object = match groundings.peek() {
            Some(_) => groundings
                .filter(|grounding| grounding.attribute("tokenId") == Some(head.id))
                .find_map(|grounding| self.scene.object(grounding.attribute("atom")?)),
            None => self.first_named(&text),
        };
        Ok(Element {
            role: attribute(element, "type")?.into(),
            entity: object.map(|object| object.id.clone()),
            start: Some(tokens[0].span.start),
            head: Some(words(head).to_owned()),
            text,
        })
    }

    /// In a file with no groundings, the filler is the object whose name comes first in its text.
    fn first_named(&self, text: &str) -> Option<&'a SceneObject> {
        let text = format!(" {} ", text.to_lowercase());
        let names = self
            .scene
            .objects
            .iter()
            .flat_map(|object| object.aliases.iter().chain([&object.name]).map(move |name| (name, object)));
        let found = names.filter_map(|(name, object)| {
            Some(((text.find(&format!(" {} ", name.to_lowercase()))?, std::cmp::Reverse(name.len())), object))
        });
        found.min_by_key(|(place, _)| *place).map(|(_, object)| object)
    }
}
