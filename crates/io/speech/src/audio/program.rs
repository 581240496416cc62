//! Another program, run with no shell, which is killed when it is dropped.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

use anyhow::{Context, Result, bail};

/// The time for the last of its complaints to come through once it has ended.
const LAST_WORDS: Duration = Duration::from_millis(100);

pub struct Program {
    pub child: Child,
    /// As messages call it.
    pub name: String,
    last_complaint: Receiver<String>,
}

impl Program {
    /// `setting` is where `arguments` came from. The first is the program.
    pub fn start(setting: &str, arguments: &[String], input: Stdio, output: Stdio) -> Result<Self> {
        let (program, arguments) = arguments.split_first().with_context(|| format!("speech.{setting} is empty"))?;
        let name = format!("{program} (speech.{setting})");
        let child = Command::new(program).args(arguments).stdin(input).stdout(output).stderr(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {name}; install it, or name another"))?;
        let (errors, (sender, last_complaint)) = (child.stderr.take().expect("it is piped"), sync_channel(1));
        std::thread::spawn(move || {
            let lines = BufReader::new(errors).split(b'\n').map_while(Result::ok);
            let last = lines.filter(|line| !line.trim_ascii().is_empty()).last().unwrap_or_default();
            sender.send(String::from_utf8_lossy(last.trim_ascii()).into_owned())
        });
        Ok(Self { child, name, last_complaint })
    }

    /// If it failed, the error has the last thing that it said.
    pub fn has_ended(&mut self) -> Result<bool> {
        match self.child.try_wait()? {
            Some(status) if !status.success() => {
                let said = self.last_complaint.recv_timeout(LAST_WORDS).ok().filter(|said| !said.is_empty());
                bail!("{} failed: {}", self.name, said.unwrap_or_else(|| status.to_string()))
            }
            status => Ok(status.is_some()),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Both fail only if it is gone already.
        let _gone = self.child.kill().and_then(|()| self.child.wait());
    }
}
