//! How the party is getting along, and in what heat or cold. The GM sets both, and they hold until changed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::id::ids;

ids! {
    #[derive(Default)]
    Temperature "temperature" {
        #[default] Bearable: "Bearable", ExtremeCold: "Extreme cold" | "Cold", ExtremeHeat: "Extreme heat" | "Heat",
    }
}

ids! {
    /// Which way a small boat is going.
    #[derive(Default)]
    Current "current" { #[default] Still: "Still water", Downstream: "Downstream", Upstream: "Upstream" }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Means {
    /// Skis or the like, for a fast pace over snow.
    pub snow_gear: bool,
    /// A mounted party takes its first hour at double speed.
    pub mounts_hurry: bool,
    /// A strong wind, when there is one, blows against the ship.
    pub headwind: bool,
    pub current: Current,
    /// The Speed in feet that magic gives the whole party.
    pub special_speed: Option<u16>,
    /// It flies, or ignores difficult ground in some other way.
    pub flying: bool,
}
