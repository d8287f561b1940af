//! Closed sets of ids whose members are declared in several places, and gathered into one table at compile time.

/// One row of such a table.
#[derive(Clone, Copy)]
pub struct Declared<T: 'static> {
    /// The constant's name. In kebab case, it is the id.
    pub variant: &'static str,
    pub spellings: &'static [&'static str],
    pub rules: T,
}

/// Declares members of a set as `Variant: "Name" => rules`. Each becomes a constant of `$owner`.
///
/// Saves hold their ids, so a released variant is never renamed.
macro_rules! declare {
    ($owner:ident: $set:ident with $rules:ty { $($variant:ident: $name:literal => $rule:expr),+ $(,)? }) => {
        // They are spelled as the variants of every other id are.
        #[allow(non_upper_case_globals)]
        impl $owner {
            $(pub const $variant: $set = $set::declared_as(stringify!($variant));)+

            /// The members that are declared here.
            pub const MEMBERS: &[$set] = &[$(Self::$variant),+];

            pub(crate) const DECLARED: &[$crate::id::Declared<$rules>] =
                &[$($crate::id::Declared { variant: stringify!($variant), spellings: &[$name], rules: $rule }),+];
        }
    };
}

/// Makes an [`Id`](super::Id) of `$set`, which wraps its place in the table of its own members and all the `$others`.
/// The table is in the order of each member's `rank()`.
macro_rules! gather {
    ($set:ident $noun:literal with $rules:ty, $others:expr) => {
        const _: () = {
            use $crate::id::{Declared, Id, Vocabulary, declared};

            const COUNT: usize = $set::DECLARED.len() + declared::count($others);
            const _: () = assert!(COUNT <= 256, "a place in the table is one byte");

            static TABLE: [Declared<$rules>; COUNT] = {
                let joined: [_; COUNT] = declared::joined($set::DECLARED, $others);
                declared::sorted(joined, $crate::id::tabulate!(COUNT, |place| joined[place].rules.rank()))
            };

            impl $set {
                pub(crate) const fn declared_as(variant: &str) -> Self {
                    Self(declared::place_of(variant, &TABLE) as u8)
                }

                #[inline]
                pub(crate) const fn rules(self) -> &'static $rules {
                    &TABLE[self.0 as usize].rules
                }
            }

            impl Id for $set {
                const ALL: &'static [Self] = &$crate::id::tabulate!(COUNT, |place| Self(place as u8));

                fn vocabulary() -> &'static Vocabulary {
                    static VARIANTS: [&str; COUNT] = $crate::id::tabulate!(COUNT, |place| TABLE[place].variant);
                    static NAMES: [&[&str]; COUNT] = $crate::id::tabulate!(COUNT, |place| TABLE[place].spellings);
                    static VOCABULARY: Vocabulary = Vocabulary::new($noun, &VARIANTS, &NAMES);
                    &VOCABULARY
                }

                #[inline]
                fn index(self) -> usize {
                    self.0.into()
                }
            }

            impl std::fmt::Debug for $set {
                fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    out.write_str(TABLE[self.index()].variant)
                }
            }
        };

        $crate::id::id_as_text!($set);
    };
}

/// [`std::array::from_fn`], which a constant cannot call.
macro_rules! tabulate {
    ($count:expr, |$place:ident| $item:expr) => {{
        let mut $place = 0;
        let mut items = [$item; $count];
        while $place < $count {
            items[$place] = $item;
            $place += 1;
        }
        items
    }};
}

pub(crate) use {declare, gather, tabulate};

pub const fn count<T>(lists: &[&[T]]) -> usize {
    match lists {
        [] => 0,
        [list, rest @ ..] => list.len() + count(rest),
    }
}

pub const fn joined<T: Copy, const N: usize>(first: &[T], others: &[&[T]]) -> [T; N] {
    const fn nth<T: Copy>(place: usize, first: &[T], others: &[&[T]]) -> T {
        match others {
            [next, rest @ ..] if place >= first.len() => nth(place - first.len(), next, rest),
            _ => first[place],
        }
    }
    tabulate!(N, |place| nth(place, first, others))
}

/// Those of equal rank keep their order.
pub const fn sorted<T: Copy, const N: usize>(mut items: [T; N], mut ranks: [u8; N]) -> [T; N] {
    let mut place = 1;
    while place < N {
        if place > 0 && ranks[place - 1] > ranks[place] {
            items.swap(place - 1, place);
            ranks.swap(place - 1, place);
            place -= 1;
        } else {
            place += 1;
        }
    }
    items
}

pub const fn place_of<T>(variant: &str, table: &[Declared<T>]) -> usize {
    let (mut place, mut found) = (0, None);
    while place < table.len() {
        if table[place].variant.eq_ignore_ascii_case(variant) {
            assert!(
                found.is_none(),
                "this id is declared twice: one that two rule sets use belongs to the shared list"
            );
            found = Some(place);
        }
        place += 1;
    }
    found.expect("a rule set's declarations must be listed in rules/ruleset.rs")
}
