//! The rules core of Rutter. It knows no browser, clock or source of entropy.
//!
//! **This library is internal.** It is `pub` only so that Rutter's own binaries and tests can share it,
//! and it changes without notice. The command line and the file formats are the stable surface.
//!
//! A module imports only those below it in this table. `tests/core/layers.rs` reads the order from here.
//!
//! | Module | Job |
//! |---|---|
//! | `worker` | The messages between the page and its worker |
//! | `view` | Plain values for the screens to bind |
//! | `import` | Other tools' files, typed or pasted rows, and parts of other journeys |
//! | `save` | Plans, exports, the players' file and browser storage, behind one validating gate |
//! | `players` | What the players may see, built from an allow-list |
//! | `cartography` | Draws a hex map, and finds ways across it |
//! | `forecast` | Many automatic futures, and advice |
//! | `words` | Turns ids and facts into sentences |
//! | `play` | Answers the rules' questions: at the table, or automatically |
//! | `rules` | The rule sets. A day is a function that asks for dice with `?` and records facts |
//! | `journey` | The data: state, entries, facts and history |
//! | `world` | Regions, the map, and the content that the rules look up |
//! | `check`, `dice`, `roll_table`, `units` | What every rule set shares |
//! | `rows` | The one reader of CSV, spreadsheet rows and Markdown |
//! | `json`, `id`, `checksum`, `fault`, `bidi` | JSON, ids, checksums, errors that name their place, and right-to-left names |

#[doc(hidden)]
pub mod bidi;
#[doc(hidden)]
pub mod cartography;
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
