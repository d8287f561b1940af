//! Closed sets of ids: written in kebab case, read as people write them.

mod collections;
pub(crate) mod declared;

use std::sync::OnceLock;

pub use collections::{IdMap, IdSet};
pub(crate) use declared::{Declared, declare, gather, tabulate};

/// An enum declared with [`ids!`], or a set made with [`gather!`].
pub trait Id: Copy + Eq + 'static {
    const ALL: &'static [Self];

    fn vocabulary() -> &'static Vocabulary;

    /// The position in [`Self::ALL`].
    fn index(self) -> usize;

    /// The stable spelling that files use.
    fn id(self) -> &'static str {
        &Self::vocabulary().ids()[self.index()]
    }

    /// The spelling that people read.
    fn name(self) -> &'static str {
        Self::vocabulary().spellings[self.index()][0]
    }

    fn parse(text: &str) -> Result<Self, String> {
        Self::vocabulary().find(text).map(|index| Self::ALL[index])
    }
}

/// The words of one [`Id`] enum. It is not generic, so all of them share one parser.
pub struct Vocabulary {
    noun: &'static str,
    variants: &'static [&'static str],
    /// For each variant: its name, then any other accepted spellings.
    spellings: &'static [&'static [&'static str]],
    ids: OnceLock<Vec<String>>,
}

impl Vocabulary {
    pub const fn new(
        noun: &'static str,
        variants: &'static [&'static str],
        spellings: &'static [&'static [&'static str]],
    ) -> Self {
        Self { noun, variants, spellings, ids: OnceLock::new() }
    }

    pub fn ids(&self) -> &[String] {
        self.ids.get_or_init(|| self.variants.iter().map(|variant| kebab_case(variant)).collect())
    }

    fn find(&self, text: &str) -> Result<usize, String> {
        let ids = self.ids();
        let loosely = || {
            let wanted = essence(text);
            let matches = |spelling: &&str| essence(spelling) == wanted;
            let by_id = self.variants.iter().position(matches);
            by_id.or_else(|| self.spellings.iter().position(|all| all.iter().any(matches)))
        };
        let found = ids.iter().position(|id| id == text).or_else(loosely);
        found.ok_or_else(|| unknown(self.noun, text, &mut ids.iter().map(String::as_str)))
    }
}

fn kebab_case(camel: &str) -> String {
    let mut kebab = String::new();
    for letter in camel.chars() {
        if letter.is_ascii_uppercase() && !kebab.is_empty() {
            kebab.push('-');
        }
        kebab.push(letter.to_ascii_lowercase());
    }
    kebab
}

/// What is left of a spelling without case, spacing or punctuation.
pub fn essence(text: &str) -> String {
    text.replace('&', "and").to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Says that `text` is no known `noun`, and suggests the nearest one.
pub fn unknown(noun: &str, text: &str, known: &mut dyn Iterator<Item = &str>) -> String {
    let shown: String = text.chars().take(60).collect();
    let wanted = essence(&shown);
    let likeness = |candidate: &&str| (strsim::jaro_winkler(&wanted, &essence(candidate)) * 1e6) as u32;
    match known.max_by_key(likeness) {
        Some(nearest) => format!("unknown {noun} \"{shown}\"; did you mean \"{nearest}\"?"),
        None => format!("unknown {noun} \"{shown}\""),
    }
}

/// Gives a type with `Display` and `FromStr` its JSON form: that string.
macro_rules! json_as_text {
    ($name:ty, $schema:tt) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                String::deserialize(input)?.parse().map_err(<D::Error as serde::de::Error>::custom::<String>)
            }
        }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}

/// Declares an enum of ids as `Variant: "Name" | "another spelling"`.
///
/// The id is the variant in kebab case, unless `Variant as "id"` gives another.
/// Saves hold these ids, so a released variant is never renamed.
macro_rules! ids {
    (
        $(#[$meta:meta])*
        $name:ident $noun:literal {
            $($(#[$variant_meta:meta])* $variant:ident $(as $id:literal)?: $($spelling:literal)|+),+ $(,)?
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $(#[$meta])*
        pub enum $name {
            $($(#[$variant_meta])* $variant),+
        }

        impl $crate::id::Id for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn vocabulary() -> &'static $crate::id::Vocabulary {
                static VOCABULARY: $crate::id::Vocabulary = $crate::id::Vocabulary::new(
                    $noun,
                    &[$([$($id,)? stringify!($variant)][0]),+],
                    &[$(&[$($spelling),+]),+],
                );
                &VOCABULARY
            }

            fn index(self) -> usize {
                self as usize
            }
        }

        $crate::id::id_as_text!($name);
    };
}

/// Writes and reads an [`Id`] as its id, in text and in JSON.
macro_rules! id_as_text {
    ($name:ident) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str($crate::id::Id::id(*self))
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                $crate::id::Id::parse(text)
            }
        }

        $crate::id::json_as_text!($name, {
            "type": "string",
            "enum": (<$name as $crate::id::Id>::vocabulary().ids())
        });
    };
}

pub(crate) use {id_as_text, ids, json_as_text};

/// For `skip_serializing_if`: files leave out whatever stands at its default.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
