//! The journal: each day as a short account, in the GM's edition and in the players'.

mod account;
mod clause;
pub mod correction;
mod difference;
mod game_night;
mod handout;
mod ledger;
mod markdown;
mod players;
mod reader;
mod recap;
mod regrade;
mod story;
mod visits;
mod volumes;

pub use account::{Account, Line, Topic, account};
pub use game_night::{GameNight, end_of_game_night, game_night_has_ended};
pub use handout::{Story, players_recap_of, players_story};
pub use ledger::Ledger;
pub use markdown::markdown;
pub use players::players_page;
pub use reader::{Edition, Filter, Findings, Reader, dice_of};
pub use recap::{recap, summary};
pub use regrade::regrade_notice;
pub use visits::past_visits;
