//! The controls that screens are made of. They may read `state`, and know nothing of any screen.

mod banner;
mod button;
mod credit;
mod die_faces;
mod fields;
mod finder;
mod flow;
mod glyph;
mod hide_secrets;
mod icon;
mod layout;
mod lazy;
mod modal;
mod numbers;
mod rules_link;
mod select;
mod shortcuts;
mod table;
mod total_faces;

pub mod map;

pub use banner::{Alarm, ErrorBanner, Notice, OfflineStatus};
pub use button::{Button, LinkButton, Variant};
pub use credit::Credit;
pub use die_faces::DieFaces;
pub use fields::{Checkbox, FileField, NotesField, SearchField, TextArea, TextField};
pub use finder::{Finder, LongList};
pub use flow::{IfRules, Scope, follow, follow_id, follow_place, follow_some};
pub use glyph::{Emblem, Glyph, terrain_colour};
pub use hide_secrets::HideSecrets;
pub use icon::Icon;
pub use layout::{Bullets, Card, Drawing, Folded};
pub use lazy::{Fetched, Lazy, Part, prefetch};
pub use modal::{DialogHost, DoneButton, Modal, use_dialog};
pub use numbers::{MeasuredField, NumberField, OptionalField, QuestionField, Whole};
pub use rules_link::RulesLink;
pub use select::{Segmented, Select, named, or_none};
pub use shortcuts::{Shortcut, SingleKeys};
pub use table::{TextTable, WideTable};
pub use total_faces::TotalFaces;
