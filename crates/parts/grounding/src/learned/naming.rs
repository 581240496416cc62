//! Which labels people mean by a name: a network over the lexicon's measures, and counts of what they have meant.
use ostend_lexicon::{Basis, Fit, Half, Lexicon, Likeness};

use crate::learned::network::{Net, with_bias};
use crate::learned::weights::Weights;

/// The odds that a name means one given label of a scene, before anything is measured.
pub const BASE_ODDS: f64 = 0.02;
/// The network's opinion weighs as much as this many observed uses.
const OPINION: f64 = 2.0;
/// A name that means a label more often than not is worth a question.
pub(crate) const LIKELY: f64 = 0.5;
/// Below this, a name is hardly ever said of a label, even by mistake.
pub(crate) const SOMETIMES: f64 = 0.1;
/// With no uses to go by, the network must be this sure of a part of the label for it to be acted on.
const SURE: f64 = 0.8;
/// Fewer uses than this may be one person's mistake.
const FEWEST_USES: u32 = 3;
/// A learned name fits about as well as "mustard" does a mustard bottle.
const LEARNED_FIT: f64 = 0.75;
/// The same with a modifier that the label lacks, as "tennis ball" fits a ball.
const UNCONFIRMED: f64 = 0.45;
/// A name that fits less than this does not fit.
pub(crate) const LEAST_NAME_FIT: f64 = 0.15;

/// How a name stands to a label.
#[derive(Clone, Copy, Default)]
pub(crate) struct Naming {
    /// How well it names it. Zero unless the two are the same thing.
    pub fit: Fit,
    /// The chance that someone who says the name, with such a thing about, means that thing, rightly or not.
    pub chance: f64,
    /// The half of a name such as "glass of water" that it fits by, if by only one.
    pub half: Option<Half>,
}

impl Naming {
    /// How a name stands to a thing that has several labels.
    pub fn best_of(namings: impl Iterator<Item = Self>) -> Self {
        namings.fold(Self::default(), |best, next| Self {
            chance: best.chance.max(next.chance),
            ..if next.fit.strength >= best.fit.strength { next } else { best }
        })
    }
}

impl Weights {
    /// The network's chance that the name means the label.
    pub fn opinion(&self, likeness: &Likeness) -> f64 {
        let odds = BASE_ODDS * self.network(Net::Naming).odds(Net::Naming, &with_bias([likeness.measures]), &[])[0];
        odds / (1.0 + odds)
    }

    pub(crate) fn naming(&self, lexicon: &Lexicon, said: &str, label: &str) -> Naming {
        let likeness = lexicon.likeness(said, label);
        let of_name = self.uses().get(&likeness.said);
        let [meant, present] = of_name.and_then(|labels| labels.get(&likeness.label)).copied().unwrap_or_default();
        let chance = (f64::from(meant) + OPINION * self.opinion(&likeness)) / (f64::from(present) + OPINION);
        let listed = Some(lexicon.fit(said, label)).filter(|fit| fit.strength >= LEAST_NAME_FIT).unwrap_or_default();
        if listed.basis > Basis::Embedding {
            return Naming { fit: listed, chance, half: likeness.half };
        }
        // People do say "salt" of a pepper shaker and "cabbage" of a lettuce, and are wrong. So however often a name
        // has meant a label, it names it only where the words themselves bear that out.
        let mut attested = of_name.into_iter().flatten().filter(|(_, [meant, _])| *meant >= FEWEST_USES);
        let is_other_variety = |other: &str| {
            let head = |label: &str| label.rsplit(' ').next().map(str::to_owned);
            other != likeness.label && other.starts_with(&likeness.said) && head(other) == head(&likeness.label)
        };
        if likeness.is_contrary || !likeness.is_in_label && attested.any(|(other, _)| is_other_variety(other)) {
            return Naming { fit: Fit::default(), chance: chance.min(SOMETIMES), half: None };
        }
        let is_attested = meant >= FEWEST_USES;
        let is_same_thing = likeness.is_in_label && chance >= SURE
            || is_attested && likeness.shares_word && chance >= LIKELY / 2.0
            || is_attested && likeness.is_jargon && chance >= SURE;
        if is_same_thing {
            return Naming { fit: Fit { strength: LEARNED_FIT, basis: Basis::Synonym }, chance, half: None };
        }
        // The kitchen sink is whatever a sink is, though no label bears out "kitchen".
        let heads_label =
            |head: &&str| lexicon.fit(head, said).strength > LIKELY && lexicon.likeness(head, label).is_in_label;
        let head = likeness.said.rsplit_once(' ').map(|(_, head)| head).filter(heads_label);
        match head.map(|head| self.naming(lexicon, head, label)).filter(|of_head| of_head.fit.strength > LIKELY) {
            Some(of_head) => Naming {
                fit: Fit { strength: UNCONFIRMED, ..of_head.fit },
                chance: chance.max(of_head.chance),
                half: None,
            },
            None => Naming { fit: listed, chance, half: None },
        }
    }

    /// Whether this whole name has been seen to mean a thing with this label, more often than not where there was one.
    pub(crate) fn is_common_name(&self, lexicon: &Lexicon, said: &str, label: &str) -> bool {
        let likeness = lexicon.likeness(said, label);
        let uses = self.uses().get(&likeness.said).and_then(|labels| labels.get(&likeness.label));
        uses.is_some_and(|&[meant, present]| meant >= FEWEST_USES && f64::from(meant) >= LIKELY * f64::from(present))
    }
}
