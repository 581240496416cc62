//! The built-in speaker: words, gesture and face for one dialogue act.

use std::collections::HashSet;

use crate::describe::{Line, Setting, Voice};
use ostend_core::{ActKind, DialogueAct, Expression, Inquiry, Object, Reason, Response};

/// Of the words at issue, this many are enough to tell the person which they are.
const MOST_QUOTED: usize = 6;
/// Of several things that were asked for, it tells where this many are.
const MOST_PLACES: usize = 3;

/// The act's one object: none where it has several, or where that has left the scene.
fn sole_object<'s>(act: &DialogueAct, setting: &Setting<'s>) -> Option<&'s Object> {
    let id = match (act.kind, &act.object_ids[..]) {
        (ActKind::Confirm | ActKind::AskConfirm | ActKind::Decline, [id]) => id,
        (ActKind::AskWhether, _) | (ActKind::Confirm | ActKind::AskConfirm, []) => &act.candidates.first()?.id,
        _ => return None,
    };
    setting.scene.objects.iter().find(|object| object.id == *id)
}

pub(crate) fn words(voice: &Voice, setting: Setting, act: &DialogueAct) -> String {
    let mention = |setting| voice.mention(setting, &sole_object(act, &setting)?.id);
    let (line, thing) = match act.kind {
        ActKind::Confirm if let Some(inquiry) = act.inquiry => {
            return answer(voice, setting, act, inquiry).unwrap_or_else(|| voice.say(Line::Unanswerable, ""));
        }
        ActKind::Decline if act.reason == Some(Reason::Failed) => return excuse(voice, setting, act),
        ActKind::Refuse if act.reason == Some(Reason::NothingLeft) => (Line::NothingLeft, String::new()),
        ActKind::Confirm => {
            // The history may already hold this command, which has not been carried out yet.
            let mut now = setting;
            now.history = &[];
            let said = mention(now).map_or(voice.say(Line::Confirm, ""), |thing| voice.say(Line::ConfirmThing, &thing));
            return if act.reason == Some(Reason::HeldOut) { after(said, &voice.say(Line::HeldOut, "")) } else { said };
        }
        ActKind::AskWhether => {
            voice.contrast(setting, &act.candidates).map_or((Line::WhichOne, String::new()), |it| (Line::Whether, it))
        }
        ActKind::AskConfirm => return asking_consent(voice, setting, act),
        ActKind::AskWhich => (Line::Which, act.about.clone()),
        ActKind::NotFound if act.reason == Some(Reason::CannotSee) => (Line::CannotSee, String::new()),
        ActKind::NotFound if act.reason.is_some() && act.about.is_empty() => (Line::NothingLike, String::new()),
        ActKind::NotFound => (Line::NotFound, act.about.clone()),
        ActKind::AskWhere if act.reason == Some(Reason::NoDistance) => (Line::HowFar, String::new()),
        ActKind::Refuse if act.reason == Some(Reason::Question) => (Line::Unanswerable, String::new()),
        ActKind::Refuse if act.reason == Some(Reason::Unfinished) => (Line::Unfinished, String::new()),
        ActKind::Decline if act.reason == Some(Reason::Unable) => (Line::Unable, String::new()),
        ActKind::Decline if act.reason == Some(Reason::Living) => (Line::Living, String::new()),
        ActKind::AskWhere if act.reason == Some(Reason::WhoseSide) => (Line::WhoseSide, String::new()),
        ActKind::AskWhere if act.reason == Some(Reason::NoRoom) => {
            return after(voice.say(Line::NoRoom, ""), &voice.say(Line::Where, ""));
        }
        ActKind::AskWhere => (Line::Where, String::new()),
        ActKind::Withdraw => (Line::Withdraw, String::new()),
        ActKind::Refuse => (Line::Refuse, String::new()),
        ActKind::Decline => (Line::Decline, String::new()),
        ActKind::Silence => return String::new(),
    };
    voice.say(line, &thing)
}

fn objects<'s>(act: &DialogueAct, setting: &Setting<'s>) -> Vec<&'s Object> {
    let ids: HashSet<_> = act.object_ids.iter().collect();
    setting.scene.objects.iter().filter(|object| ids.contains(&object.id)).collect()
}

fn answer(voice: &Voice, setting: Setting, act: &DialogueAct, inquiry: Inquiry) -> Option<String> {
    let objects = objects(act, &setting);
    let (line, things) = match inquiry {
        Inquiry::Place => {
            let places = objects.iter().take(MOST_PLACES).map(|object| voice.whereabouts(setting, &object.id));
            return Some(places.collect::<Option<Vec<_>>>().filter(|places| !places.is_empty())?.join(" "));
        }
        Inquiry::Count => {
            let caveat = act.reason.map(|_| voice.say(Line::Unchecked, &act.about) + " ").unwrap_or_default();
            return Some(caveat + &voice.say(Line::Seen, &voice.counted(&objects)?));
        }
        Inquiry::Presence if objects.len() == 1 => {
            return Some(after(voice.say(Line::Yes, ""), &voice.whereabouts(setting, &objects[0].id)?));
        }
        Inquiry::Welcome => {
            return Some(after(voice.say(Line::Hello, ""), &answer(voice, setting, act, Inquiry::Abilities)?));
        }
        Inquiry::Greeting => (Line::Hello, String::new()),
        Inquiry::Thanks => (Line::Welcome, String::new()),
        Inquiry::Farewell => (Line::Goodbye, String::new()),
        Inquiry::Handover => (Line::HeldOut, String::new()),
        Inquiry::Repeat => return None,
        Inquiry::Identity if objects.is_empty() => (Line::PointAtIt, String::new()),
        Inquiry::Identity => (Line::ThatIs, voice.inventory(&objects)?),
        Inquiry::Which if objects.len() == 1 => (Line::ItIs, voice.mention(setting, &objects[0].id)?),
        Inquiry::Sight if objects.is_empty() => (Line::SeenNothing, String::new()),
        Inquiry::Sight | Inquiry::Presence | Inquiry::Which => (Line::Seen, voice.inventory(&objects)?),
        Inquiry::Load if objects.is_empty() => (Line::HoldingNothing, String::new()),
        Inquiry::Load => (Line::Holding, voice.inventory(&objects)?),
        Inquiry::Abilities if act.about.is_empty() => (Line::AbleAny, String::new()),
        Inquiry::Abilities => (Line::Able, voice.abilities(act.about.split(' '))?),
    };
    Some(voice.say(line, &things))
}

/// What it could not do, and then the robot's reason, which may be a code such as `NO_IK_SOLUTION`.
fn excuse(voice: &Voice, setting: Setting, act: &DialogueAct) -> String {
    let deed =
        deed(voice, setting, act).map_or_else(|| voice.say(Line::FailedAny, ""), |deed| voice.say(Line::Failed, &deed));
    let reason = act.about.replace(|letter: char| letter == '_' || letter.is_control(), " ");
    let reason = if reason.contains(char::is_lowercase) { reason } else { reason.to_lowercase() };
    match reason.trim_end_matches(['.', '!', ' ']).trim() {
        "" => deed,
        reason => format!("{deed} {}", voice.say(Line::Because, reason)),
    }
}

/// The action, the things and the destination.
fn deed(voice: &Voice, setting: Setting, act: &DialogueAct) -> Option<String> {
    let thing = match sole_object(act, &setting) {
        Some(object) => voice.mention(setting, &object.id),
        None if act.object_ids.is_empty() => Some(String::new()),
        None => voice.several(&objects(act, &setting)),
    };
    let place = act
        .destination
        .as_ref()
        .map(|place| (place.relation.as_str(), place.object.as_ref().and_then(|id| landmark(voice, setting, id))));
    let place = place.as_ref().map(|(relation, landmark)| (*relation, landmark.as_deref()));
    voice.doing(&act.action, &thing?, place).filter(|_| !act.action.is_empty())
}

/// What stands in the way, and then all that a yes would set off.
fn asking_consent(voice: &Voice, setting: Setting, act: &DialogueAct) -> String {
    let meant = || voice.mention(setting, &sole_object(act, &setting).filter(|_| act.action == "select")?.id);
    let question = match deed(voice, setting, act) {
        _ if let Some(thing) = meant() => voice.say(Line::Meant, &thing),
        Some(doing) => voice.say(if act.reason == Some(Reason::NotNow) { Line::ShallNow } else { Line::Shall }, &doing),
        None => voice.say(Line::ShallAny, ""),
    };
    let quoted = act.about.split_whitespace().take(MOST_QUOTED).collect::<Vec<_>>().join(" ");
    let cause = match act.reason {
        Some(Reason::NotNow) => voice.say(Line::NotNow, ""),
        Some(Reason::NotUnderstood) => voice.say(Line::NotUnderstood, &quoted),
        Some(Reason::Unchecked) => voice.say(Line::Unchecked, &quoted),
        Some(Reason::NoColors) => voice.say(Line::NoColors, ""),
        Some(Reason::UnclearAnswer) => voice.say(Line::YesOrNo, ""),
        _ => String::new(),
    };
    after(cause, &question)
}

fn after(cause: String, question: &str) -> String {
    format!("{cause} {question}").trim().to_owned()
}

/// The arm shows the theme, so the words for a destination should do alone. Failing that, it is looked at.
fn landmark(voice: &Voice, setting: Setting, id: &str) -> Option<String> {
    let description = voice.describe(setting, id, Some(ostend_core::Modality::Speech))?;
    description.is_clear.then_some(description.text).or_else(|| voice.mention(setting, id))
}

/// The response with these words, and with a gesture at the act's object if it `points`.
pub(crate) fn response(setting: Setting, act: &DialogueAct, text: String, points: bool) -> Response {
    let object = sole_object(act, &setting);
    let place = act.destination.as_ref().filter(|_| act.kind == ActKind::AskConfirm).and_then(|place| place.position);
    let person = setting.listener.filter(|_| act.kind != ActKind::Silence).map(|listener| listener.position);
    Response {
        stamp: act.stamp,
        utterance_id: act.utterance_id.clone(),
        command_id: act.command_id.clone(),
        person_id: act.person_id.clone(),
        text,
        point_at: object.filter(|_| points).map(|object| (object.id.clone(), object.position)),
        // It looks at the place or the object at issue, and otherwise at the person that it speaks to.
        gaze: place.or(object.map(|object| object.position)).or(person),
        expression: match act.kind {
            ActKind::Confirm => Expression::Pleased,
            ActKind::Decline if act.reason == Some(Reason::Failed) => Expression::Confused,
            ActKind::AskConfirm if act.reason.is_some_and(|reason| reason != Reason::NeedsConsent) => {
                Expression::Confused
            }
            ActKind::AskConfirm | ActKind::Withdraw | ActKind::Decline | ActKind::Silence => Expression::Neutral,
            _ => Expression::Confused,
        },
    }
}
