//! The rules core of Rutter. It knows no browser, clock or source of entropy.
//!
//! **This library is internal.** It is `pub` only so that Rutter's own binaries and tests can share it,
//! and it changes without notice. The command line and the file formats are the stable surface.
//!
//! Dependencies point down this list:
//!
//! | Module | Job |
//! |---|---|
//! | `worker` | The messages between the page and its worker |
//! | `view` | Plain values for the screens to bind |
//! | `players` | What the players may see, built from an allow-list |
//! | `map` | Draws a hex map, and finds ways across it |
//! | `forecast` | Many automatic futures, and advice |
//! | `import` | Other tools' files, and parts of other journeys |
//! | `words` | Turns ids and facts into sentences |
//! | `save` | Plans, exports and browser storage, behind one validating gate |
//! | `play` | Answers the rules' questions: at the table, or automatically |
//! | `rules` | The rule sets. A day is a function that asks for dice with `?` and records facts |
//! | `journey` | The data: state, entries, facts and history |
//! | `world` | Regions, the map, and the content that the rules look up |
//! | `dice`, `check`, `roll_table`, `units` | What every rule set shares |
//! | `rows` | The one reader of CSV, spreadsheet rows and Markdown |
//! | `id`, `json`, `checksum`, `fault`, `bidi` | Ids, JSON, checksums, errors that name their place, and right-to-left names |

#[doc(hidden)]
pub mod bidi;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod checksum;
#[doc(hidden)]
pub mod dice;
#[doc(hidden)]
pub mod fault;
#[doc(hidden)]
pub mod forecast;
#[doc(hidden)]
pub mod id;
#[doc(hidden)]
pub mod import;
#[doc(hidden)]
pub mod journey;
#[doc(hidden)]
pub mod json;
#[doc(hidden)]
pub mod map;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod players;
#[doc(hidden)]
pub mod roll_table;
#[doc(hidden)]
pub mod rows;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod save;
#[doc(hidden)]
pub mod units;
#[doc(hidden)]
pub mod view;
#[doc(hidden)]
pub mod words;
#[doc(hidden)]
pub mod worker;
#[doc(hidden)]
pub mod world;
