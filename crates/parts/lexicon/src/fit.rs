//! How well a name fits a label, and why.

/// Why a name fits, from the weakest reason to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// It does not.
    #[default]
    None,
    /// The words are merely close in meaning; worth a question, not an action.
    Embedding,
    /// One is a kind of the other.
    Kind,
    /// They mean the same, or nearly.
    Synonym,
    /// The words themselves agree.
    Name,
}

/// How well a name fits a label.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fit {
    /// From 0 to 1, which only the label itself gets.
    pub strength: f64,
    /// Why.
    pub basis: Basis,
}

impl Fit {
    pub(crate) fn new(strength: f64, basis: Basis) -> Self {
        if strength > 0.0 { Self { strength, basis } } else { Self::default() }
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        Self::new(self.strength * factor, self.basis)
    }

    pub(crate) fn or(self, other: Self) -> Self {
        if other.strength > self.strength { other } else { self }
    }
}
