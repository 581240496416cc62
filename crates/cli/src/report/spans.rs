//! What the reader makes of an utterance, before any rule has a say.

use ostend_networks::reader::{Part, Reader, words};
use serde_json::{Value, json};

/// The likeliest kind, and the whole text in pieces, of which the spans have a part. `None` if it cannot be read.
pub(crate) fn marked(reader: &Reader, text: &str) -> Option<Value> {
    let (forms, bytes): (Vec<_>, Vec<_>) = words(text).into_iter().unzip();
    let marks = (!forms.is_empty()).then(|| reader.read(&forms).ok())??;
    let (mut pieces, mut done) = (Vec::new(), 0);
    for span in marks.spans() {
        let (start, end) = (bytes[span.words.start].start, bytes[span.words.end - 1].end);
        let act = matches!(span.part, Part::Thing | Part::Deed).then(|| <&str>::from(span.act()));
        pieces.push(json!({"text": &text[done..start]}));
        pieces.push(json!({"text": &text[start..end], "part": <&str>::from(span.part), "act": act}));
        done = end;
    }
    pieces.push(json!({"text": &text[done..]}));
    let kind = marks.kind();
    Some(json!({"kind": <&str>::from(kind), "percent": (100.0 * marks.of_kinds(&[kind])).round(), "pieces": pieces}))
}
