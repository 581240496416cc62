//! A made-up language is added with files, training and settings alone.

mod common;

use common::Folder;

const LEXICON: &str = "
nouns: [pomo n = apple, taso n = cup, bovlo n = bowl, knife n = kettle]
plural_endings: {n: [[o, oj]]}
colors: {red: [ruga], blue: [blua]}
";

const GRAMMAR: &str = "
adjectives_follow: true
contractions: {enla: en la}
clitics: {gin: gin}
actions:
  pick: {takes: theme_only, words: prenu}
  place: {takes: destination, words: metu}
relation: {in: en, near: apud}
function: {the: la, it: gin, not: ne, 'no': ne}
";

const COMMANDS: &str = "
words: {Thing: NOUN pomo taso bovlo, Color: ADJ ruga blua}
rules:
  Sentence: ['3 ne/ADV:advmod?1 prenu/VERB Object:obj', '2 metu/VERB Noun:obj Place:obl']
  Object: ['1 Noun Place:nmod?5']
  Noun: ['1 la/DET:det Thing Color:amod?5']
  Place: ['1 en|apud/ADP:case Noun']
";

const TREE: &str = "1\tprenu\t_\tVERB\t_\t_\t0\troot\t_\t_\n2\tla\t_\tDET\t_\t_\t3\tdet\t_\t_\n3\tpomo\t_\tNOUN\t_\t_\t1\tobj\t_\t_\n\n";

fn with_words() -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("qq")).unwrap();
    folder.write("qq/lexicon.yaml", LEXICON);
    folder.write("qq/grammar.yaml", GRAMMAR);
    let responses = include_str!("../../../models/words/en/responses.yaml");
    folder.write("qq/responses.yaml", responses.replace("Which {thing}?", "Kiu {thing}?"));
    folder.write("qq.yaml", "languages: [qq]");
    folder
}

#[test]
fn it_is_trained_understood_and_spoken() {
    let folder = with_words();
    folder.write("commands.yaml", COMMANDS);
    folder.write("trees.conllu", TREE.repeat(200));
    folder.text("train parser trees.conllu --commands commands.yaml --epochs 2 --out qq/parser.safetensors");
    let answer = |language: &str, text: &str| {
        folder
            .json(&format!("resolve --config qq.yaml --language {language} --scene kitchen.yaml \"{text}\""))
            .remove(0)
    };
    assert_eq!(answer("qq", "prenu la pomo ruga")["referent"], "apple");
    assert_eq!(answer("qq", "prenu la knife")["referent"], "kettle");
    assert_eq!(answer("qq", "metu la pomo enla bovlo")["destination"]["object"], "bowl");
    for forbidden in ["ne prenu la pomo", "prenu ne la pomo", "prenu la pomo ne", "metu la pomo ne enla bovlo"] {
        assert_eq!(answer("qq", forbidden)["commands"], serde_json::json!([]), "{forbidden}");
    }
    assert_eq!(answer("qq", "morgau prenu la pomo")["status"], "ambiguous", "a word that is left over blocks");
    let question = answer("qq", "prenu la taso")["say"].to_string();
    assert!(question.contains("Kiu taso"), "{question}");
    assert_eq!(answer("en", "take the knife")["referent"], "knife");
}

#[test]
fn what_is_missing_or_wrong_is_named() {
    let folder = with_words();
    let resolve = "resolve --config qq.yaml --scene kitchen.yaml hello";
    folder.fails(resolve, &["parser.safetensors"]);
    folder.fails(&format!("{resolve} --language xx"), &["\"xx\"", "en, it, qq"]);
    folder.write("qq/lexicon.yaml", "nouns: [pomo = apple]");
    folder.fails(resolve, &["lexicon.yaml", "pomo = apple"]);
    folder.write("qq.yaml", "languages: [elsewhere/it]");
    folder.fails(resolve, &["elsewhere/it", "not a folder"]);
}

#[test]
fn a_folder_adds_to_a_built_in_language() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("it")).unwrap();
    folder.write("it/lexicon.yaml", "\u{feff}nouns:\r\n\r\n  - Renetta F = Apple\r\n");
    folder.write("it.yaml", "{language: it, languages: [it]}");
    assert_eq!(
        folder.json("resolve --config it.yaml --scene kitchen.yaml \"prendi la renetta\"")[0]["referent"],
        "apple"
    );
}
