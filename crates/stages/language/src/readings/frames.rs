//! Gives each reading its frames, decoded so that they agree with its themes and destinations.

use std::ops::Range;

use ostend_core::{Clause, Concept, Frame, FrameElement, Intent, Phrase, Reading, SceneGraph, Step, StepKind};
use ostend_networks::reader::Kind;
use ostend_networks::roles::{Labelling, Pin, Predicate, Whereabouts, Word};

use crate::description::Segment;
use crate::heard::Heard;
use crate::language::Language;
use crate::phrases::modifier::{Mention, Role};
use crate::phrases::nominal::{Head, step};
use crate::terms::Term;
use crate::tokens::Token;
use crate::words::grammar::{Grammar, Takes};
use crate::words::sense::{Class, Function};

const TAKING: &str = "Taking";
const BRINGING: &str = "Bringing";
const MOTION: &str = "Motion";
/// The lexicon's nature of a corridor or a staircase.
const WAY: &str = "way";

/// What a reading has settled for one predicate, and the frame that it rules out.
type Limits = (Vec<(usize, Pin)>, Option<&'static str>);

/// The best labelling within some limits, and its score.
type Decoded = Option<(Labelling, f64)>;

pub(crate) struct Framer<'a> {
    grammar: &'a Grammar,
    heard: &'a Heard<'a>,
    scene: &'a SceneGraph,
    segments: &'a [Segment],
    /// The tokens that evoke frames.
    standing: Vec<usize>,
    predicates: Vec<Predicate<'a>>,
    /// For each predicate, whether its object is a way: "take the corridor" lifts nothing.
    takes_way: Vec<bool>,
    /// Most readings differ in ways that no frame shows, so each predicate's decodings are kept.
    decoded: Vec<(usize, Limits, Decoded)>,
    /// Whether the map says something of the things named that the state machine's geometry would not say better.
    pub knows_map: bool,
}

/// The words at `kept`, with their heads renumbered.
pub(crate) fn among(words: &[Word], kept: &[usize]) -> Vec<Word> {
    let renumbered = |word: &Word| word.head.and_then(|head| kept.binary_search(&head).ok());
    kept.iter().map(|&token| Word { head: renumbered(&words[token]), ..words[token].clone() }).collect()
}

/// The tokens that the role model sees. Recognisers give no commas, and no element can begin at the article in "sul".
pub(crate) fn seen(Heard { tokens, terms, .. }: &Heard) -> Vec<usize> {
    let is_fused = |token: usize| {
        let is_article = |term: &Term| term.tokens.start == token && term.is(Function::The);
        token > 0 && tokens[token - 1].span == tokens[token].span && terms.iter().any(is_article)
    };
    (0..tokens.len()).filter(|&token| tokens[token].form != "," && !is_fused(token)).collect()
}

/// What is forbidden or taken back evokes no frame.
fn stands(heard: &Heard, segments: &[Segment], token: usize) -> bool {
    let (at, mut commands) =
        (heard.tokens[token].span.start, segments.iter().filter(|segment| segment.intent == Intent::Command));
    let first_thing =
        commands.clone().find_map(|command| command.theme.as_ref()).map_or(0, |theme| theme.nominal.tokens.start);
    let is_taken_back =
        heard.terms_in(token..first_thing).any(|term| term.is(Function::Cancel) || term.is(Function::No));
    let is_forbidden =
        segments.iter().any(|segment| segment.intent == Intent::Prohibition && segment.span.contains(&at));
    heard.kind != Kind::Prohibition
        && (!is_taken_back && !is_forbidden || commands.any(|command| command.verb.contains(&token)))
}

impl<'a> Framer<'a> {
    pub fn new(language: &'a Language, heard: &'a Heard, scene: &'a SceneGraph, segments: &'a [Segment]) -> Self {
        let mut standing = seen(heard);
        standing.retain(|token| stands(heard, segments, *token));
        let words = among(&crate::readings::evidence::evidence(heard, scene), &standing);
        let knows_map = scene.is_floor_plan() || words.iter().any(|word| word.whereabouts == Whereabouts::Far);
        let predicates = language.roles.predicates(&words);
        Self {
            grammar: &language.grammar,
            heard,
            scene,
            segments,
            standing,
            takes_way: predicates.iter().map(|predicate| words[predicate.trigger()].object == WAY).collect(),
            predicates,
            decoded: Vec::new(),
            knows_map,
        }
    }

    /// Adds the frames of a reading whose segments came out as `placed`. Returns their score.
    pub fn add_frames(&mut self, reading: &mut Reading, placed: &[Placed]) -> f64 {
        let mut total = 0.0;
        for predicate in 0..self.predicates.len() {
            let trigger = self.standing[self.predicates[predicate].trigger()];
            // "The cup and the plate" are two segments with one verb.
            let own: Vec<usize> =
                (0..placed.len()).filter(|&index| self.segments[index].verb.contains(&trigger)).collect();
            let commands: Vec<usize> = own.iter().filter_map(|&index| placed[index].command(reading)).collect();
            let mut pins: Vec<_> =
                own.iter().flat_map(|&index| self.pins(&self.segments[index], &placed[index])).collect();
            // In "take the cup that is on the tray to the sink", being on the tray ends where the destination starts.
            let foreign = placed
                .iter()
                .enumerate()
                .filter(|(index, _)| !own.contains(index) && self.segments[*index].verb.start < trigger);
            let starts = foreign.filter_map(|(_, placed)| self.standing.binary_search(&placed.destination?).ok());
            pins.extend(starts.map(|word| (word, Pin::Outside)));
            let action = commands.first().map(|&clause| reading.clauses[clause].action.clone());
            let Some((labelling, score)) = self.agreeing(predicate, pins, action.as_deref()) else {
                total = f64::NEG_INFINITY;
                continue;
            };
            total += score;
            if commands.is_empty() && !labelling.elements.is_empty() {
                let clause = self.carrier(trigger, reading, placed);
                let frame = self.frame(&labelling, None, clause, reading);
                reading.clauses[clause].frames.push(frame);
            }
            let destination = own.iter().find_map(|&index| placed[index].destination);
            let is_route = self.takes_way[predicate] && labelling.frame == MOTION;
            for clause in commands {
                let frame = self.frame(&labelling, destination, clause, reading);
                let clause = &mut reading.clauses[clause];
                if clause.action == "pick" && has_role(&labelling, "Beneficiary") {
                    clause.action = "bring".into();
                } else if is_route && matches!(clause.action.as_str(), "pick" | "bring") {
                    clause.action = "go".into();
                }
                clause.frames.push(frame);
            }
        }
        total
    }

    /// Where a verb can move things, the reading has settled which words say where to.
    fn pins(&self, segment: &Segment, placed: &Placed) -> Vec<(usize, Pin)> {
        let moves = matches!(segment.action.takes, Takes::Destination | Takes::Either) || segment.action.name == "pick";
        let Some(theme) = segment.theme.as_ref().filter(|_| moves) else { return Vec::new() };
        // A clause that only leads up to another has no destination of its own, whatever its words.
        let describing = segment.modifiers.iter().filter(|modifier| !segment.is_context || modifier.role != Role::Goal);
        let describing = describing.take_while(|modifier| Some(modifier.tokens.start) != placed.destination);
        let of_theme = describing.clone().map(|modifier| modifier.tokens.start).chain(theme.nominal.tokens.clone());
        let landmarks = describing.filter(|modifier| modifier.role != Role::Goal).flat_map(|own| own.tokens.clone());
        let pins = (of_theme.map(|token| (token, Pin::Theme)))
            .chain(landmarks.map(|token| (token, Pin::Landmark)))
            .chain(placed.destination.map(|token| (token, Pin::Destination)));
        pins.filter_map(|(token, pin)| Some((self.standing.binary_search(&token).ok()?, pin))).collect()
    }

    /// Bringing is never Taking, and picking is Bringing only if it is for someone or to somewhere.
    fn agreeing(&mut self, predicate: usize, pins: Vec<(usize, Pin)>, action: Option<&str>) -> Decoded {
        let best = self.decode(predicate, (pins.clone(), (action == Some("bring")).then_some(TAKING)))?;
        let is_aimless = best.0.frame == BRINGING && !has_role(&best.0, "Beneficiary") && !has_role(&best.0, "Goal");
        if action == Some("pick") && is_aimless { self.decode(predicate, (pins, Some(BRINGING))) } else { Some(best) }
    }

    fn decode(&mut self, predicate: usize, limits: Limits) -> Decoded {
        if let Some((.., known)) = self.decoded.iter().find(|known| known.0 == predicate && known.1 == limits) {
            return known.clone();
        }
        let best = self.predicates[predicate].decode(&limits.0, limits.1);
        self.decoded.push((predicate, limits, best.clone()));
        best
    }

    /// The clause for a frame that is no command's own: the command that it is part of or leads up to, else the
    /// last one, else a remark.
    fn carrier(&self, trigger: usize, reading: &mut Reading, placed: &[Placed]) -> usize {
        let at = self.heard.tokens[trigger].span.start;
        let within = self.segments.iter().rposition(|segment| segment.span.start <= at).unwrap_or(0);
        let (before, after) = placed.split_at(within);
        let command = after.iter().chain(before.iter().rev()).find_map(|placed| placed.command(reading));
        command.or(reading.clauses.iter().position(|clause| clause.intent == Intent::Remark)).unwrap_or_else(|| {
            reading.clauses.push(Clause {
                intent: Intent::Remark,
                span: 0..self.heard.text.len(),
                ..Clause::default()
            });
            reading.clauses.len() - 1
        })
    }

    fn frame(&self, labelling: &Labelling, destination: Option<usize>, clause: usize, reading: &mut Reading) -> Frame {
        let mut elements = Vec::new();
        for (role, words) in &labelling.elements {
            let (first, last) = (self.standing[words.start], self.standing[words.end - 1]);
            let tokens = first..last + 1;
            let text = self.written(&tokens).to_owned();
            let Clause { theme, destination: goal, .. } = reading.clauses[clause];
            let goal = goal.filter(|_| theme.is_some() && destination.is_some_and(|at| tokens.contains(&at)));
            let phrase = match self.mentioned(&tokens, theme, &reading.phrases) {
                Some(thing) => goal.or(Some(thing)),
                // The reader leaves out the "it" of "take the cup and put it down".
                None if goal.is_none() && self.heard.terms_in(tokens.clone()).any(|term| term.class.is_pronoun()) => {
                    theme
                }
                None => self.named(&tokens, &mut reading.phrases).or(goal),
            };
            elements.push(FrameElement { role: role.clone(), text, phrase, entity: None });
        }
        Frame { name: labelling.frame.clone(), elements }
    }

    /// The text of some tokens. Those of "dammelo" share one span, of which each is given its own letters.
    fn written(&self, tokens: &Range<usize>) -> &'a str {
        let (text, all) = (self.heard.text, &self.heard.tokens);
        let (first, last) = (&all[tokens.start], &all[tokens.end - 1]);
        let letters = |token: &Token| {
            let found = text[token.span.clone()].to_ascii_lowercase().rfind(&token.form);
            found.map(|at| token.span.start + at..token.span.start + at + token.form.len())
        };
        let shares_start = all[..tokens.start].last().is_some_and(|before| before.span == first.span);
        let shares_end =
            all.get(tokens.end).is_some_and(|after| after.span == last.span && after.form.len() <= last.form.len());
        let start = letters(first).filter(|_| shares_start).map_or(first.span.start, |own| own.start);
        let end = letters(last).filter(|_| shares_end).map_or(last.span.end, |own| own.end);
        text.get(start..end).unwrap_or(&text[first.span.start..last.span.end])
    }

    /// The phrase of the clause's theme if these words name that, or else of the first thing that they mention.
    fn mentioned(&self, tokens: &Range<usize>, theme: Option<usize>, phrases: &[Phrase]) -> Option<usize> {
        let mentions = self.segments.iter().flat_map(|segment| {
            let modifiers = segment.fronted.iter().chain(&segment.modifiers);
            segment.theme.iter().chain(modifiers.flat_map(|modifier| &modifier.landmarks))
        });
        let is_here = |mention: &&Mention| {
            let last = mention.nominal.tokens.clone().next_back();
            last.is_some_and(|last| tokens.contains(&last))
                && (Some(mention.phrase) == theme
                    || mention.nominal.head != Head::Anchor && mention.nominal.describes_thing())
        };
        let here: Vec<&Mention> = mentions.filter(is_here).collect();
        let first = here.iter().min_by_key(|mention| mention.nominal.tokens.start)?.phrase;
        // In "pick up the cup and put it down", the cup is the referent of "it".
        let earlier = |&phrase: &usize| {
            let link = phrases[phrase]
                .steps
                .iter()
                .find(|step| step.kind == StepKind::Member && step.concept == Concept::Mentioned);
            link?.landmarks.first().copied()
        };
        let is_theme = std::iter::successors(theme, earlier).any(|phrase| phrase == first)
            || here.iter().any(|mention| Some(mention.phrase) == theme);
        if is_theme { theme } else { Some(first) }
    }

    /// A new phrase for a thing that no step needed, or for "me" or "you" where the map has them.
    fn named(&self, tokens: &Range<usize>, phrases: &mut Vec<Phrase>) -> Option<usize> {
        let terms = || self.heard.terms_in(tokens.clone());
        let is_noun = |class: Class| matches!(class, Class::Noun { .. });
        let noun = terms().skip_while(|term| !is_noun(term.class)).take_while(|term| is_noun(term.class)).last();
        let party = || {
            let (token, sense) = self.heard.tokens[tokens.clone()].iter().find_map(|token| {
                Some((token, self.grammar.senses(&token.form).iter().find(|sense| sense.class == Class::Anchor)?))
            })?;
            let is_label = |name: &&str| {
                self.scene.objects.iter().flat_map(|object| object.first_labels(1)).any(|label| label == *name)
            };
            let concept = [&token.form, sense.concept.name()].into_iter().find(is_label)?.into();
            Some(Step { word: token.form.clone(), span: token.span.clone(), concept, ..Step::default() })
        };
        let name = noun.map(|noun| step(StepKind::Name, noun)).or_else(party)?;
        phrases.push(Phrase { span: name.span.clone(), steps: vec![name], ..Phrase::default() });
        Some(phrases.len() - 1)
    }
}

fn has_role(labelling: &Labelling, wanted: &str) -> bool {
    labelling.elements.iter().any(|(role, _)| role == wanted)
}

/// What became of one segment in a reading.
#[derive(Default)]
pub(crate) struct Placed {
    pub clause: Option<usize>,
    /// The token at which its destination starts.
    pub destination: Option<usize>,
}

impl Placed {
    /// Its clause, if that is a command.
    pub fn command(&self, reading: &Reading) -> Option<usize> {
        self.clause.filter(|&clause| reading.clauses[clause].intent == Intent::Command)
    }
}
