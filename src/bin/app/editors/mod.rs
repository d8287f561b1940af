//! Forms and dialogs that more than one screen opens.

mod actors;
mod character_select;
mod from_when;
mod hunger;
mod linked_notes;
mod map_files;
mod month;
mod party_grid;
mod passage;
mod picture_files;
mod player_offers;
mod recap;
mod region;
mod steering;
mod stepper;
mod traveller;
mod watches;
mod weather_effect;

pub use actors::{ActorImport, Actors};
pub use character_select::{CharacterSelect, first_character};
pub use from_when::FromWhenHost;
pub use hunger::HungerWarning;
pub use linked_notes::{HexDialog, LinkedNotes};
pub use map_files::{BlankMapBegun, BroughtMap, KeyFiles, MapFiles};
pub use month::{MonthDialog, PassedReminders};
pub use party_grid::{PartyGrid, Pastes};
pub use passage::{PassageDialog, Restock};
pub use picture_files::{PictureProgress, PictureWork, take_dropped_pictures};
pub use player_offers::PlayerOffers;
pub use recap::{EndGameNight, RecapDialog};
pub use region::{RegionEditor, RegionSelect, add_region};
pub use steering::{Steering, SteeringDialogs};
pub use stepper::Stepper;
pub use traveller::TravellerEditor;
pub use watches::WatchOrder;
pub use weather_effect::WeatherEffectFields;
