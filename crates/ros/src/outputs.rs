//! A node's publishers.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use ostend_core::Event;
use ostend_wire::{Topic, TopicsConfig};

use crate::{Log, qos};

/// A publisher for each topic that a node writes.
#[derive(Default)]
pub struct Outputs(BTreeMap<Topic, r2r::PublisherUntyped>);

impl Outputs {
    /// Advertises each topic with its first type.
    pub fn new(ros: &mut r2r::Node, topics: impl Iterator<Item = Topic>, config: &TopicsConfig) -> Result<Self> {
        let mut outputs = Self::default();
        for topic in topics {
            outputs.add(ros, topic, config)?;
        }
        Ok(outputs)
    }

    /// Advertises one more. That fails if its message package was not there when Ostend was built.
    pub fn add(&mut self, ros: &mut r2r::Node, topic: Topic, config: &TopicsConfig) -> Result<()> {
        let name = config.name(topic);
        let publisher = ros.create_publisher_untyped(name, topic.types()[0], qos::of_publisher(topic));
        self.0.insert(topic, publisher.with_context(|| format!("cannot publish {name}"))?);
        Ok(())
    }

    /// Whether anything subscribes to a topic.
    pub fn is_heard(&self, topic: Topic) -> bool {
        self.0.get(&topic).is_some_and(|publisher| publisher.get_inter_process_subscription_count().unwrap_or(0) > 0)
    }

    /// Whether it is worth serialising. The scene always is, since it is kept for whoever subscribes later.
    pub fn is_wanted(&self, event: &Event) -> bool {
        let topics: &[Topic] = match event {
            Event::Body(..) => &[Topic::Body],
            Event::Pointing(..) => &[Topic::Pointing],
            Event::PointingFeedback(_) => &[Topic::PointingFeedback],
            Event::Readings(_) => &[Topic::Readings, Topic::JudgedReadings],
            Event::Referent(_) => &[Topic::Referent],
            Event::Command(_) => &[Topic::Command],
            Event::DialogueAct(_) => &[Topic::DialogueAct],
            Event::Response(_) => &[Topic::Response, Topic::Say, Topic::PointAt],
            _ => return true,
        };
        topics.iter().any(|topic| self.is_heard(*topic))
    }

    /// Publishes those of the serialised messages whose topics it has.
    pub fn publish(&self, messages: impl IntoIterator<Item = (Topic, Vec<u8>)>, log: &mut Log) {
        for (topic, bytes) in messages {
            if let Some(Err(error)) = self.0.get(&topic).map(|publisher| publisher.publish_raw(&bytes)) {
                log.problem(&format!("cannot publish on the {topic} topic: {error}"));
            }
        }
    }
}
