//! Maps, ways across them, and what the players see of it all.

mod courses;
mod desk;
mod grid;
mod labels;
mod lost;
mod players;
mod pointy;
mod routes;
mod text_mapper;

use rutter::world::map::*;

use crate::support::*;
