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
    config: TopicsConfig,
    /// The kinds of topic to look out for, which come and go with voices and people.
    sought: Vec<Topic>,
    /// How often it has looked at the graph.
    surveys: usize,
}

struct Input {
    topic: Topic,
    /// Its place in `topics.more_objects`, if it is one of those.
    source: Option<usize>,
    /// The id of the voice or the person, if it is one's own.
    whose: Option<String>,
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
        let topics: Vec<_> = topics.collect();
        for (topic, source, name) in topics.iter().copied().filter(|topic| *topic != Topic::Persons).flat_map(sources) {
            let name = name.to_owned();
            let full_name = names::resolve(&name, &ros.namespace()?, &ros.name()?, std::env::args());
            let mut input = Input { topic, source, whose: None, name, full_name, subscription: None, request: None };
            if let Some(type_name) = config.fixed_type(topic).filter(|_| source.is_none()) {
                input.subscribe(ros, type_name, qos::of_subscription(topic, &[]))?;
            }
            inputs.push(input);
        }
        let is_sought =
            |topic: &Topic| !config.more_speech.is_empty() && matches!(topic, Topic::Speech | Topic::Persons);
        Ok(Self { inputs, config: config.clone(), sought: topics.into_iter().filter(is_sought).collect(), surveys: 0 })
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
        let is_missed = move |input: &&Input| input.whose.is_none() && !(input.topic == Topic::Speech && hears);
        silent.into_iter().filter(is_missed).map(|input| (input.topic, &input.full_name))
    }

    /// Subscribes where a publisher has appeared, and again where one needs another quality of service.
    pub fn follow_publishers(&mut self, ros: &mut r2r::Node, log: &mut Log) {
        if let Err(error) = self.find_people(ros) {
            log.problem(&format!("{error:#}"));
        }
        self.surveys += 1;
        // r2r cannot end a subscription, so those of people who have left pile up. They take turns.
        let turn = self.surveys % self.inputs.len().max(1);
        let is_due = |(index, input): &(usize, &mut Input)| {
            qos::follows_publishers(input.topic)
                && (input.whose.is_none() || input.subscription.is_none() || *index == turn)
        };
        for (_, input) in self.inputs.iter_mut().enumerate().filter(is_due) {
            if let Err(error) = input.follow_publishers(ros, log) {
                log.problem(&format!("{error:#}"));
            }
        }
    }

    fn find_people(&mut self, ros: &r2r::Node) -> Result<()> {
        if self.sought.is_empty() {
            return Ok(());
        }
        let (namespace, mut names) = (ros.namespace()?, ros.get_topic_names_and_types()?);
        self.inputs.iter().for_each(|input| drop(names.remove(&input.full_name)));
        for name in names.into_keys() {
            if let Some((topic, id)) =
                self.config.of_someone(&name, &namespace).filter(|(topic, _)| self.sought.contains(topic))
            {
                let (whose, full_name) = (Some(id.to_owned()), name.clone());
                self.inputs.push(Input {
                    topic,
                    source: None,
                    whose,
                    name,
                    full_name,
                    subscription: None,
                    request: None,
                });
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
            let decoded = match (&self.whose, self.source) {
                (Some(id), _) => codec.decode_of_someone(&self.name, (self.topic, id), type_name, &bytes, now),
                (_, Some(index)) => codec.decode_more_objects(index, type_name, &bytes, now),
                _ => codec.decode(self.topic, type_name, &bytes, now),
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
