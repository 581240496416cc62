//! A node's subscriptions, fitted to the publishers that it finds.

use anyhow::{Context, Result, anyhow};
use futures_util::{FutureExt, Stream, StreamExt};
use ostend_core::{Event, Seconds};
use ostend_wire::{Codec, PLANNING_SCENE, Topic, TopicsConfig};
use r2r::QosProfile;

use crate::log::Log;
use crate::planning_scene::SceneRequest;
use crate::{names, qos};

/// A subscription to each topic that a node reads.
pub struct Inputs {
    inputs: Vec<Input>,
    /// The settings, if this node is to look for the topics of `more_speech`.
    voices: Option<TopicsConfig>,
}

struct Input {
    topic: Topic,
    /// Its place in `topics.more_objects`, or its number as a voice, if it is not its topic's main one.
    source: Option<usize>,
    name: String,
    /// Its name in the graph, after the namespace and remapping.
    full_name: String,
    /// None until its type is known.
    subscription: Option<Subscription>,
    /// For a planning scene.
    request: Option<SceneRequest>,
}

struct Subscription {
    type_name: &'static str,
    qos: QosProfile,
    messages: Box<dyn Stream<Item = Vec<u8>> + Unpin>,
}

impl Inputs {
    /// Subscribes to those whose type is known. [`Topic::Objects`] stands for `more_objects` too.
    pub fn new(ros: &mut r2r::Node, topics: impl Iterator<Item = Topic>, config: &TopicsConfig) -> Result<Self> {
        let mut inputs = Vec::new();
        let sources = |topic| {
            let more = config.more_objects.iter().enumerate().filter(move |_| topic == Topic::Objects);
            [(topic, None, config.name(topic))]
                .into_iter()
                .chain(more.map(move |(index, name)| (topic, Some(index), name.as_str())))
        };
        for (topic, source, name) in topics.flat_map(sources) {
            let name = name.to_owned();
            let full_name = names::resolve(&name, &ros.namespace()?, &ros.name()?, std::env::args());
            let mut input = Input { topic, source, name, full_name, subscription: None, request: None };
            if let Some(type_name) = config.fixed_type(topic).filter(|_| source.is_none()) {
                input.subscribe(ros, type_name, qos::of_subscription(topic, &[]))?;
            }
            inputs.push(input);
        }
        let has_voices = !config.more_speech.is_empty() && inputs.iter().any(|input| input.topic == Topic::Speech);
        Ok(Self { inputs, voices: has_voices.then(|| config.clone()) })
    }

    /// The next event that has arrived. A message that cannot be used is logged.
    pub fn take(&mut self, codec: &mut Codec, now: Seconds, log: &mut Log) -> Option<Event> {
        self.inputs.iter_mut().find_map(|input| {
            input.take_message(codec, now, log).or_else(|| {
                input.take_reply(codec, now).inspect_err(|error| log.problem(&format!("{error:#}"))).ok()?
            })
        })
    }

    /// The topics that nothing publishes, each with its name in the graph.
    pub(crate) fn unpublished(&self, ros: &r2r::Node) -> impl Iterator<Item = (Topic, &String)> {
        let is_silent =
            |input: &&Input| ros.get_publishers_info_by_topic(&input.full_name, false).is_ok_and(|all| all.is_empty());
        let (silent, published): (Vec<_>, Vec<_>) = self.inputs.iter().partition(is_silent);
        let hears = published.iter().any(|input| input.topic == Topic::Speech);
        // Voices come and go, and one is enough.
        let is_missed = move |input: &&Input| input.topic != Topic::Speech || (input.source.is_none() && !hears);
        silent.into_iter().filter(is_missed).map(|input| (input.topic, &input.full_name))
    }

    /// Subscribes where a publisher has appeared, and again where one needs another quality of service.
    pub fn follow_publishers(&mut self, ros: &mut r2r::Node, log: &mut Log) {
        if let Err(error) = self.find_voices(ros) {
            log.problem(&format!("{error:#}"));
        }
        for input in self.inputs.iter_mut().filter(|input| qos::follows_publishers(input.topic)) {
            if let Err(error) = input.follow_publishers(ros, log) {
                log.problem(&format!("{error:#}"));
            }
        }
    }

    fn find_voices(&mut self, ros: &r2r::Node) -> Result<()> {
        let Some(config) = &self.voices else { return Ok(()) };
        let namespace = ros.namespace()?;
        for name in ros.get_topic_names_and_types()?.into_keys() {
            if config.is_more_speech(&name, &namespace) && self.inputs.iter().all(|input| input.full_name != name) {
                let (topic, source, full_name) = (Topic::Speech, Some(self.inputs.len()), name.clone());
                self.inputs.push(Input { topic, source, name, full_name, subscription: None, request: None });
            }
        }
        Ok(())
    }
}

impl Input {
    fn take_message(&mut self, codec: &mut Codec, now: Seconds, log: &mut Log) -> Option<Event> {
        let Subscription { type_name, messages, .. } = self.subscription.as_mut()?;
        loop {
            let bytes = messages.next().now_or_never()??;
            let decoded = match self.source {
                Some(voice) if self.topic == Topic::Speech => codec.decode_more_speech(voice, type_name, &bytes, now),
                Some(index) => codec.decode_more_objects(index, type_name, &bytes, now),
                None => codec.decode(self.topic, type_name, &bytes, now),
            };
            if let (Ok(Some(Event::Objects(change))), Some(request)) = (&decoded, &mut self.request)
                && !(change.objects.is_empty() && change.removed.is_empty())
            {
                request.note_change();
            }
            match decoded {
                Ok(Some(event)) => return Some(event),
                Ok(None) => {}
                Err(error) => log.problem(&error.to_string()),
            }
        }
    }

    fn take_reply(&mut self, codec: &mut Codec, now: Seconds) -> Result<Option<Event>> {
        let Some(request) = &mut self.request else { return Ok(None) };
        let reply = request.poll().context("cannot get the planning scene")?;
        Ok(reply.map(|reply| codec.decode_planning_scene(self.source, &reply, now)).transpose()?)
    }

    fn subscribe(&mut self, ros: &mut r2r::Node, type_name: &'static str, qos: QosProfile) -> Result<()> {
        let messages = ros.subscribe_raw(&self.name, type_name, qos.clone()).with_context(|| {
            format!("cannot read {} as {type_name}; was that package there when Ostend was built?", self.full_name)
        })?;
        self.subscription = Some(Subscription { type_name, qos, messages: Box::new(messages) });
        if type_name == PLANNING_SCENE && self.request.is_none() {
            self.request = Some(SceneRequest::new(ros, &self.full_name)?);
        }
        Ok(())
    }

    /// A process can know a topic under one type only, so the first type stays.
    fn follow_publishers(&mut self, ros: &mut r2r::Node, log: &Log) -> Result<()> {
        let publishers = ros.get_publishers_info_by_topic(&self.full_name, false)?;
        let current = self.subscription.as_ref();
        let type_name = (current.map(|current| current.type_name))
            .or_else(|| publishers.iter().find_map(|publisher| self.topic.find_type(&publisher.topic_type)));
        let (readable, other): (Vec<_>, Vec<_>) =
            publishers.into_iter().partition(|publisher| Some(publisher.topic_type.as_str()) == type_name);

        let offers: Vec<_> = readable.into_iter().map(|publisher| publisher.qos_profile).collect();
        if let Some(request) = &mut self.request {
            request.note_publishers(!offers.is_empty());
        }
        let wanted = qos::of_subscription(self.topic, &offers);
        if let Some(type_name) = type_name
            && !offers.is_empty()
            && current.is_none_or(|current| qos::misses_messages(&current.qos, &wanted))
        {
            self.subscribe(ros, type_name, wanted)?;
            log.info(&format!("reading {} as {type_name}", self.full_name));
        }
        other.first().map_or(Ok(()), |publisher| {
            let expected = type_name.map_or_else(|| self.topic.types().join(" or "), str::to_owned);
            Err(anyhow!("ignoring a publisher of {} on {}: expected {expected}", publisher.topic_type, self.full_name))
        })
    }
}
