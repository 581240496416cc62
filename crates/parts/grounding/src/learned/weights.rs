//! The state machine's weights: one row for each gate, over that gate's features, and the networks.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::gates::relation::RelationGate;
use crate::learned::network::{Net, Network};

/// Something that the machine has a gate for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each is explained where its features are")]
pub enum Gate {
    #[strum(disabled)]
    Relation(RelationGate),
    Across,
    Faces,
    SameSide,
    SameWall,
    OppositeWall,
    Between,
    Surrounded,
    OnSurface,
    Pictorial,
    Loosely,
    Side,
    End,
    Quarter,
    Corner,
    Edge,
    Middle,
    Within,
    RankToParty,
    RankToPlace,
    RankToObject,
    RankBySize,
    Size,
    Alone,
    Together,
    Group,
    Row,
    Stack,
    Plural,
    ViewLateral,
    ViewDepth,
    ViewDistance,
    ViewPicture,
    InSight,
    Reversed,
    DespiteFacing,
    Sweep,
    Slip,
    UnboxedSlip,
    UnposedSlip,
    Trust,
}

impl Gate {
    /// Whether it is about walls, facings or views that only a room has.
    pub fn is_of_rooms(self) -> bool {
        use Gate::*;
        matches!(self, Across | Faces | SameSide | SameWall | OppositeWall | InSight | UnposedSlip)
    }

    /// Every gate.
    pub fn all() -> impl Iterator<Item = Self> {
        RelationGate::iter().map(Self::Relation).chain(Self::iter())
    }

    /// The name of its row in a file of weights.
    pub fn name(self) -> &'static str {
        if let Self::Relation(relation) = self { relation.into() } else { self.into() }
    }

    /// The name of each feature, after a bias, with the weight that training starts from and is drawn back to.
    /// The modules that compute the features say what they are.
    pub fn prior(self) -> Vec<(&'static str, f64)> {
        let between = ["bias", "bend", "bend_squared", "span", "past_tightest"];
        let region =
            ["bias", "depth", "wrong_half", "past_best", "rivals_ahead", "sole_rivals_ahead", "sole_among_rivals"];
        let rank = ["bias", "sharp", "blurred", "other_measure", "past_best_pair"];
        let group = ["bias", "spread", "isolation", "everything", "crookedness", "miscount", "piled"];
        let view = ["bias", "says_you", "says_me"];
        let solitude = ["bias", "clearance", "short_of_best", "stacked"];
        let (names, weights): (&[&str], &[f64]) = match self {
            Self::Relation(relation) => relation.prior(),
            Self::Across => (&["bias", "off_landmark_front", "off_own_front", "adjoins"], &[4.5, -4.0, -2.0, -2.5]),
            Self::Faces => (&["bias", "angle", "angle_squared", "past_nearest_rival"], &[4.0, -2.0, -2.0, -1.5]),
            Self::SameSide => (&["bias", "past_nearest_rival"], &[3.5, -8.0]),
            Self::SameWall | Self::OppositeWall => {
                (&["bias", "turned", "stepped", "no_wall", "past_best_rival"], &[4.5, -6.5, -2.5, -3.0, -1.5])
            }
            Self::Between | Self::Surrounded => (&between, &[5.0, -1.0, -1.5, -1.0, -4.0]),
            Self::OnSurface => (&["bias", "raised"], &[4.0, -6.5]),
            Self::Pictorial => (&["bias", "flat", "says_on"], &[-5.0, 7.0, -3.0]),
            Self::Loosely => (&["bias"], &[-1.0]),
            Self::Side => (&region, &[3.0, -1.0, -4.0, -1.0, -1.5, -1.5, -2.0]),
            Self::End | Self::Quarter => (&region, &[3.5, -1.0, -3.0, -2.0, -2.5, -1.0, -1.0]),
            Self::Corner => (&region, &[4.5, -5.0, -3.0, -3.0, -1.0, -2.0, 0.0]),
            Self::Edge => (&region, &[4.0, -3.0, -3.0, -3.0, -1.0, -2.0, 0.0]),
            Self::Middle => (
                &["bias", "depth", "past_best", "among_objects", "among_rivals", "sideways"],
                &[4.0, -1.5, -2.0, -1.0, -1.0, -0.5],
            ),
            Self::Within => (&["bias", "outside", "past_best", "rivals_ahead"], &[3.5, -4.0, -2.5, -3.0]),
            Self::RankToParty => (&rank, &[4.0, 0.6, 0.7, 0.6, 0.0]),
            Self::RankToPlace | Self::RankBySize => (&rank, &[4.0, 1.2, 0.7, 0.0, 0.0]),
            Self::RankToObject => (&rank, &[4.0, 0.9, 0.7, 0.3, -2.5]),
            Self::Size => (&rank, &[3.5, 0.3, 1.2, 0.0, 0.0]),
            Self::Alone => (&solitude, &[2.5, 0.7, -3.5, -7.0]),
            Self::Together => (&solitude, &[3.0, -3.0, 0.0, 0.0]),
            Self::Group => (&group, &[1.0, -2.5, 2.5, 0.5, 0.0, -2.5, 0.0]),
            Self::Row => (&group, &[2.0, -1.5, 1.0, 0.5, -7.0, -2.5, 0.0]),
            Self::Plural => (&group, &[0.5, -2.0, 2.0, 3.0, 0.0, -2.5, 2.0]),
            Self::Stack => (
                &["bias", "lone", "partial", "colour_missing", "out_of_order", "miscount"],
                &[4.0, -7.0, -4.5, -7.0, -3.5, -6.0],
            ),
            Self::ViewLateral => (&view, &[0.0, -1.0, 1.0]),
            Self::ViewDepth | Self::ViewDistance => (&view, &[-0.5, -1.0, 1.0]),
            Self::ViewPicture => (&view, &[1.5, 0.0, 0.0]),
            Self::InSight => (&["bias", "behind", "behind_rivals", "apart"], &[3.0, -2.5, -5.0, -2.5]),
            Self::Reversed => (&["bias"], &[-2.5]),
            Self::DespiteFacing => (&["bias"], &[-2.0]),
            Self::Sweep => (&["bias"], &[-1.0]),
            Self::Slip | Self::UnboxedSlip => {
                (&["bias", "clauses", "unused_words", "face_to_face"], &[-5.5, 0.7, 4.0, 0.0])
            }
            // People who have turned about in a room often mean another side.
            Self::UnposedSlip => (&["bias", "clauses", "unused_words", "face_to_face"], &[-2.5, 0.0, 4.0, 0.0]),
            Self::Trust => (&["bias", "odds", "misfit", "steps", "unused_words"], &[0.0, 1.0, 0.0, 0.0, 0.0]),
        };
        names.iter().copied().zip(weights.iter().copied()).collect()
    }
}

/// All that the machine has learned.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    rows: FxHashMap<Gate, Vec<f64>>,
    networks: Vec<Network>,
    uses: Uses,
}

impl Weights {
    /// The shipped weights.
    pub fn builtin() -> Self {
        Self::from_json(include_str!("../../../../../models/machine.json")).expect("a test loads the built-in weights")
    }

    /// The weights before any training.
    pub fn untrained() -> Self {
        Self {
            rows: Gate::all()
                .map(|gate| (gate, gate.prior().into_iter().map(|(_, weight)| weight).collect()))
                .collect(),
            networks: Net::all().map(Network::untrained).collect(),
            uses: Uses::new(),
        }
    }

    /// One of its networks.
    pub fn network(&self, net: Net) -> &Network {
        &self.networks[net as usize]
    }

    /// The same, to train.
    pub fn network_mut(&mut self, net: Net) -> &mut Network {
        &mut self.networks[net as usize]
    }

    /// What names were seen to mean.
    pub fn uses(&self) -> &Uses {
        &self.uses
    }

    /// The same, to train.
    pub fn uses_mut(&mut self) -> &mut Uses {
        &mut self.uses
    }

    /// One gate's weights.
    pub fn row(&self, gate: Gate) -> &[f64] {
        &self.rows[&gate]
    }

    /// The same, to train.
    pub fn row_mut(&mut self, gate: Gate) -> &mut [f64] {
        self.rows.entry(gate).or_default()
    }
}

/// By name and then label: how often the name meant that label, and how often it was said with the label in the scene.
pub type Uses = BTreeMap<String, BTreeMap<String, [u32; 2]>>;
