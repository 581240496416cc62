//! What a word means, in terms that are the same for every language.

use std::fmt::{Display, Formatter};
use std::ops::Deref;

macro_rules! concepts {
    ($($variant:ident $name:literal),* $(,)?) => {
        /// A meaning. Those that code reasons about are listed, by the names that the word files give them.
        /// Each name has one concept and each concept one name, so the noun "side" is [`Self::Side`] too.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
        pub enum Concept {
            /// None was said, as for "thing" or "one".
            #[default]
            Unsaid,
            $(#[doc = $name] $variant,)*
            /// A noun, a colour, a number, a verb, or several concepts together, such as `back left corner`.
            Open(OpenConcept),
        }

        impl Concept {
            /// Its name in word files, messages and JSON.
            pub fn name(&self) -> &str {
                match self {
                    Self::Unsaid => "",
                    $(Self::$variant => $name,)*
                    Self::Open(OpenConcept(name)) => name,
                }
            }

            fn listed(name: &str) -> Option<Self> {
                match name {
                    "" => Some(Self::Unsaid),
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

concepts! {
    // Relations.
    On "on", Onto "onto", Supports "supports", Above "above", Under "under", In "in", Into "into", Contains "contains",
    At "at", To "to", From "from", With "with", Near "near", Beside "beside", Touching "touching", Far "far",
    Front "front", Behind "behind", Between "between", Surrounded "surrounded", Opposite "opposite", Faces "faces",
    Backs "backs", SameSide "same side", SameWall "same wall", OppositeWall "opposite wall", Aligned "aligned",
    Row "row", Column "column", Diagonal "diagonal",
    // Parts of a table, a room or a thing.
    Left "left", Right "right", Back "back", Top "top", Bottom "bottom", Middle "middle", High "high", Low "low",
    North "north", South "south", East "east", West "west", Corner "corner", Edge "edge", End "end", Side "side",
    FarSide "far side", FarEnd "far end", Head "head", Foot "foot",
    // Ranks and sizes.
    Nearest "nearest", Farthest "farthest", First "first", Last "last", Largest "largest", Smallest "smallest",
    Tallest "tallest", Shortest "shortest", Longest "longest", Thickest "thickest", Thinnest "thinnest",
    // Properties and groups.
    Alone "alone", Together "together", Same "same", Held "held", Clear "clear", Group "group", Pair "pair", Stack "stack",
    // Parties, and what was said before.
    Speaker "speaker", Robot "robot", Surface "surface", Someone "someone", It "it", Other "other", Mentioned "mentioned",
    // Kinds of thing.
    Door "door", Furniture "furniture", Person "person", Room "room",
    // Moves and views.
    Forward "forward", Backward "backward", Up "up", Down "down", Gap "gap", Facing "facing", Away "away", Go "go",
}

/// The name of a concept that is not listed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OpenConcept(String);

impl Concept {
    /// The anchor that is where a theme lay before it was last moved.
    pub const FORMER_PLACE: Self = Self::Back;

    /// The concepts that it is made of: `back`, `left` and `corner`.
    pub fn parts(&self) -> impl Iterator<Item = Self> + Clone {
        self.split(' ').map(Self::from)
    }

    /// Whether `part` is one of its [parts](Self::parts).
    pub fn has(&self, part: &Self) -> bool {
        self.split(' ').any(|name| name == part.name())
    }
}

impl From<&str> for Concept {
    fn from(name: &str) -> Self {
        Self::listed(name).unwrap_or_else(|| Self::Open(OpenConcept(name.to_owned())))
    }
}

impl From<String> for Concept {
    fn from(name: String) -> Self {
        Self::listed(&name).unwrap_or(Self::Open(OpenConcept(name)))
    }
}

/// The concept that is made of these parts.
impl FromIterator<Concept> for Concept {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(" ").into()
    }
}

/// The lexicon knows concepts by their names.
impl Deref for Concept {
    type Target = str;

    fn deref(&self) -> &str {
        self.name()
    }
}

impl Display for Concept {
    fn fmt(&self, formatter: &mut Formatter) -> std::fmt::Result {
        formatter.write_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_one_concept_however_it_is_made() {
        assert_eq!(Concept::from_iter([Concept::Same, Concept::Side]), Concept::SameSide);
        assert_eq!(Concept::from(String::new()), Concept::Unsaid);
        let corner = Concept::from("back left corner");
        assert_eq!(corner.parts().collect::<Vec<_>>(), [Concept::Back, Concept::Left, Concept::Corner]);
        assert_eq!(corner.parts().collect::<Concept>().name(), "back left corner");
    }
}
