//! Keeps everyone's gestures and head apart, and tells who spoke.

use std::collections::VecDeque;

use ostend_core::tf::DeviceClock;
use ostend_core::{Event, Gesture, Identity, Readings, SceneGraph, Seconds, Viewpoint};

use crate::ResolverConfig;
use crate::coverage::Coverage;
use crate::gestures::GestureLog;
use crate::speaker::HeadPoses;
use crate::wordless::object_at;

/// No network is this late, so stamps that stay further off are on another computer's clock.
const MAX_DELAY: Seconds = 1.0;
/// Someone who was tracked this near to the words was there for them.
const PRESENT: Seconds = 1.0;
/// Someone whom the tracker has not seen for this long has left.
pub(crate) const GONE: Seconds = 8.0;
/// Past these many, the one that has been silent for longest is forgotten.
pub(crate) const MOST_PEOPLE: usize = 32;
const MOST_IDENTITIES: usize = 256;

#[derive(Default)]
pub(crate) struct Person {
    /// That of their body; empty for a headset's wearer, and for clicks.
    id: String,
    pub gestures: GestureLog,
    coverage: Coverage,
    heads: HeadPoses,
    body_clock: DeviceClock,
    pointing_clock: DeviceClock,
    heard: Seconds,
    /// When they were last seen with a head, and the latest time that they were away for long.
    seen: Option<Seconds>,
    away: std::ops::Range<Seconds>,
}

#[derive(Default)]
pub(crate) struct People {
    pub all: Vec<Person>,
    /// Newest first.
    identities: VecDeque<Identity>,
    /// The body of the last one who is known to have spoken.
    partner: String,
}

/// Who spoke, as far as that can be told.
#[derive(Default)]
pub(crate) struct Speaker {
    pub person_id: String,
    pub body_id: String,
    pub viewpoint: Option<Viewpoint>,
    /// Where the others stood who may as well have spoken.
    pub bystanders: Vec<Viewpoint>,
    pub gestures: Vec<Gesture>,
    /// Whether several pointed at different things.
    pub is_contested: bool,
    /// The gestures of everyone who may have spoken.
    pub all_gestures: Vec<Gesture>,
    body: Option<usize>,
}

impl People {
    pub fn take(&mut self, now: Seconds, event: &Event) {
        if let Event::Body(id, body) = event {
            let person = self.person(id, now);
            let stamp = person.body_clock.convert(now, body.stamp, MAX_DELAY).unwrap_or(now);
            person.heads.record(stamp, body);
            if let Some(seen) = body.head.and_then(|_| person.seen.replace(now)).filter(|seen| now - seen > GONE) {
                person.away = seen..now;
            }
            person.coverage.record(stamp, body);
        } else if let Event::Pointing(id, pointing) = event {
            let (person, stamp) = (self.person(id, now), pointing.seen_until);
            let on_our_clock = person.pointing_clock.convert(now, stamp, MAX_DELAY).unwrap_or(stamp);
            person.gestures.record(pointing, on_our_clock - stamp);
        } else if let Event::Identity(new) = event {
            self.identities
                .retain(|old| old.is_voice != new.is_voice || old.person_id != new.person_id && old.id != new.id);
            self.identities.truncate(MOST_IDENTITIES - 1);
            if !new.id.is_empty() {
                self.identities.push_front(new.clone());
            }
        }
    }

    fn person(&mut self, id: &str, now: Seconds) -> &mut Person {
        let index = self.all.iter().position(|person| person.id == id).unwrap_or_else(|| {
            self.all.sort_by(|a, b| b.heard.total_cmp(&a.heard));
            self.all.truncate(MOST_PEOPLE - 1);
            self.all.push(Person { id: id.to_owned(), ..Person::default() });
            self.all.len() - 1
        });
        self.all[index].heard = now;
        &mut self.all[index]
    }

    /// Whether waiting longer could bring no gesture that the words need.
    pub fn have_settled(&self, readings: &Readings, config: &ResolverConfig) -> bool {
        let has_enough = self.all.iter().any(|person| person.gestures.has_enough(readings, config));
        self.all.iter().all(|person| person.gestures.has_settled(readings, config, has_enough))
    }

    /// The one whose voice it was or, failing that, who pointed. `claim` gives a person's gestures for the words.
    pub fn speaker(
        &mut self,
        voice: &str,
        time: Seconds,
        scene: &SceneGraph,
        claim: impl FnMut(&mut Person) -> Vec<Gesture>,
    ) -> Speaker {
        let voiced = self.body_of(voice);
        let mut pointers: Vec<(usize, Vec<Gesture>)> = self.all.iter_mut().map(claim).enumerate().collect();
        pointers.retain(|(own, gestures)| {
            !gestures.is_empty() && (voiced.is_none_or(|voiced| voiced == *own) || self.all[*own].id.is_empty())
        });
        let aims = |gestures: &[Gesture]| -> Vec<String> {
            gestures
                .iter()
                .map(|gesture| object_at(gesture, scene).map(|at| at.id.clone()).unwrap_or_default())
                .collect()
        };
        let mut pointers: Vec<_> =
            pointers.into_iter().map(|(own, gestures)| (own, aims(&gestures), gestures)).collect();
        let all_gestures = pointers.iter().flat_map(|(.., gestures)| gestures.clone()).collect();
        prefer(&mut pointers, |(.., gestures)| gestures.iter().any(|gesture| gesture.deliberate));
        prefer(&mut pointers, |(_, aims, _)| aims.iter().any(|id| !id.is_empty()));
        let agree = |pair: &[(usize, Vec<String>, _)]| pair[0].1 == pair[1].1 && !pair[0].1.contains(&String::new());
        let is_contested = !pointers.windows(2).all(agree);

        let mut likely: Vec<_> =
            self.all.iter().enumerate().filter_map(|(own, person)| Some((own, person.heads.at(time)?))).collect();
        prefer(&mut likely, |(own, _)| voiced == Some(*own));
        prefer(&mut likely, |(own, _)| pointers.iter().any(|(pointer, ..)| pointer == own));
        prefer(&mut likely, |(_, (apart, _))| *apart <= PRESENT);
        let from_robot =
            |at: &ostend_core::Pose| scene.robot.map_or(0.0, |robot| (robot.position - at.position).norm());
        likely.sort_by(|(_, (_, a)), (_, (_, b))| from_robot(a).total_cmp(&from_robot(b)));
        likely.sort_by_key(|(own, _)| self.all[*own].id != self.partner);

        let sole = |all: Vec<usize>| all.first().copied().filter(|_| all.len() == 1);
        let pointer = sole(pointers.iter().map(|(own, ..)| *own).collect());
        let body = voiced.or(sole(likely.iter().map(|(own, _)| *own).collect())).or(pointer);
        let body_id = body.map(|own| self.all[own].id.clone()).unwrap_or_default();
        let person_id =
            self.owner(voice).or(self.owner(&body_id)).unwrap_or(if voice.is_empty() { &body_id } else { voice });
        let mut viewpoints = likely.iter().map(|(_, (_, head))| Viewpoint::of_head(head, scene.speaker));
        let speaker = Speaker {
            person_id: person_id.to_owned(),
            body_id: body_id.clone(),
            viewpoint: viewpoints.next().or(scene.speaker),
            bystanders: viewpoints.collect(),
            gestures: pointers.into_iter().next().filter(|_| !is_contested).map(|(.., own)| own).unwrap_or_default(),
            is_contested,
            all_gestures,
            body,
        };
        if body.is_some() {
            self.partner = body_id;
        }
        speaker
    }

    /// Whether a body has been away for long at some time after `since`, or has not been seen for `unseen` now.
    pub fn has_left(&self, body_id: &str, since: Seconds, now: Seconds, unseen: Seconds) -> bool {
        let person = self.all.iter().find(|person| person.id == body_id);
        person.is_none_or(|person| person.away.end > since || person.seen.is_none_or(|seen| now - seen > unseen))
    }

    /// Whether a gesture of the speaker's may have been missed in this time.
    pub fn has_hole(&self, speaker: &Speaker, window: (Seconds, Seconds)) -> bool {
        let is_own = |(own, _): &(usize, &Person)| speaker.body.is_none_or(|body| body == *own);
        self.all.iter().enumerate().filter(is_own).any(|(_, person)| person.coverage.has_hole(window))
    }

    /// `id` is that of a voice, a person or a body.
    fn body_of(&self, id: &str) -> Option<usize> {
        let person_id = self.owner(id).unwrap_or(id);
        let linked = self.identities.iter().find(|known| !known.is_voice && known.person_id == person_id);
        let body_id = linked.map_or(id, |body| &body.id);
        self.all.iter().position(|person| person.id == body_id && !id.is_empty())
    }

    fn owner(&self, id: &str) -> Option<&str> {
        self.identities.iter().find(|known| known.id == id).map(|known| known.person_id.as_str())
    }
}

/// Keeps only those that pass, if any does.
fn prefer<T>(all: &mut Vec<T>, passes: impl Fn(&T) -> bool) {
    if all.iter().any(&passes) {
        all.retain(passes);
    }
}
