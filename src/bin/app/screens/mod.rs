//! One folder for each screen. None imports another: what two of them share is in `editors` or `components`.

pub mod forecast;
pub mod home;
pub mod house_rules;
pub mod journal;
pub mod map;
pub mod party;
pub mod play;
pub mod players;
pub mod reference;
pub mod route;
pub mod settings;
pub mod tables;
