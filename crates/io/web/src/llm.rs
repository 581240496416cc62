//! The one piece of I/O that the optional language-model speaker needs. A [`Client`] takes a query to a llama.cpp
//! server and waits; [`Background`] does so on a thread of its own, for a node that must not.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use ostend_core::{Event, Invalid, Modality, Seconds, SpeakerAnswer, SpeakerQuery, Stage, invalid};
use serde_json::{Value, json};
use ureq::Agent;

/// Enough for the JSON around thirty words.
const MOST_TOKENS: u32 = 96;
/// The server echoes the prompt and its settings, which come to a few kilobytes.
const MOST_BYTES: u64 = 1 << 20;

/// A llama.cpp server.
pub struct Client {
    agent: Agent,
    url: String,
}

impl Client {
    /// `None` for an empty `url`.
    pub fn new(url: &str, timeout: Seconds) -> Option<Self> {
        let timeout = Duration::try_from_secs_f64(timeout).ok().filter(|_| !url.is_empty())?;
        // The scene goes to the address that was configured and to no other.
        let agent = Agent::config_builder().timeout_global(Some(timeout)).proxy(None).max_redirects(0).build().into();
        Some(Self { agent, url: format!("{}/completion", url.trim_end_matches('/')) })
    }

    /// The model's text for a prompt, or what went wrong.
    pub fn complete(&self, prompt: &str) -> Result<String, Invalid> {
        self.complete_by(prompt, None)
    }

    /// The same, with the answer held to a modality if one is given.
    pub fn complete_by(&self, prompt: &str, modality: Option<Modality>) -> Result<String, Invalid> {
        let modalities = modality.map_or(ANY_MODALITY.to_owned(), |modality| json!(modality).to_string());
        let grammar = format!("{GRAMMAR}modality ::= {modalities}\n");
        let request = json!({"prompt": prompt, "n_predict": MOST_TOKENS, "temperature": 0, "grammar": grammar});
        let body = (self.agent.post(&self.url).content_type("application/json").send(request.to_string()))
            .and_then(|response| response.into_body().into_with_config().limit(MOST_BYTES).read_to_string())
            .map_err(|error| invalid!("{}: {error}", self.url))?;
        let content =
            serde_json::from_str::<Value>(&body).ok().and_then(|reply| Some(reply["content"].as_str()?.into()));
        content.ok_or_else(|| invalid!("{}: the reply is not llama.cpp's", self.url))
    }

    fn answer(&self, query: &SpeakerQuery) -> Event {
        Event::SpeakerAnswer(SpeakerAnswer { id: query.id, text: self.complete(&query.prompt) })
    }
}

/// Holds the model to the JSON of the training examples, key for key. Without the bounds a small model never ends.
const GRAMMAR: &str = r#"
root ::= "{\"modality\":\"" modality "\",\"utterance\":" text ",\"location\":" place ",\"demonstrative\":" word "}"
text ::= "\"" [^"\\\x00-\x1F]{0,160} "\""
word ::= "\"" [^"\\\x00-\x20]{0,12} "\""
place ::= "null" | "[" number "," number "," number "]"
number ::= "-"? ("0" | [1-9] [0-9]{0,3}) ("." [0-9]{1,2})?
"#;
const ANY_MODALITY: &str = r#""speech" | "pointing" | "both""#;

/// On a simulated clock nothing is held up by waiting, so there the client can stand among the stages.
impl Stage for Client {
    fn handle(&mut self, _now: Seconds, event: &Event, out: &mut Vec<Event>) {
        if let Event::SpeakerQuery(query) = event {
            out.push(self.answer(query));
        }
    }
}

/// A client on a thread of its own, which ends when this is dropped.
pub struct Background {
    queries: Sender<SpeakerQuery>,
    answers: Receiver<Event>,
}

impl Background {
    /// Starts the thread.
    pub fn new(client: Client) -> Self {
        let ((queries, asked), (answered, answers)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            while let Ok(first) = asked.recv() {
                // The stage waits only for its latest query.
                let query = asked.try_iter().last().unwrap_or(first);
                if answered.send(client.answer(&query)).is_err() {
                    break;
                }
            }
        });
        Self { queries, answers }
    }

    /// Sends the event on its way if it is a query. It never waits.
    pub fn offer(&self, event: &Event) {
        if let Event::SpeakerQuery(query) = event {
            // Were the thread gone, the stage would time out and use the built-in speaker.
            let _ = self.queries.send(query.clone());
        }
    }

    /// An answer that has come, for the stages. It never waits.
    pub fn take(&self) -> Option<Event> {
        self.answers.try_recv().ok()
    }
}
