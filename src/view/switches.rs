//! The rulings that the GM may switch.

use crate::id::Id;
use crate::journey::profile::Switch;
use crate::journey::{EncounterSwitch, Options, Setup};

const SECRET_ROLL: &str = "Each dawn, Rutter rolls in secret for whether the party meets something, and what.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwitchView {
    pub label: &'static str,
    pub about: &'static str,
    /// Each setting's name, and the journey's options with it chosen.
    pub settings: Vec<(Options, String)>,
}

pub fn of(setup: &Setup) -> Vec<SwitchView> {
    setup.switches().into_iter().map(|switch| SwitchView::of(switch, setup)).collect()
}

impl SwitchView {
    fn of(switch: Switch, setup: &Setup) -> Self {
        let now = setup.options;
        let encounters = |sources| settings(now, sources, |all| &mut all.encounters);
        let (label, about, settings) = match switch {
            Switch::Encounters => {
                ("Encounters", SECRET_ROLL, encounters(&[EncounterSwitch::Standard, EncounterSwitch::None]))
            }
            Switch::EncounterSource => ("Encounters", SECRET_ROLL, encounters(Id::ALL)),
            Switch::Pathfinding => (
                "Pathfinding",
                "How far the pathfinder's check takes the party. With Gentle, a failure goes half of the day's \
                 distance, and a success all of it.",
                settings(now, Id::ALL, |all| &mut all.pathfinding),
            ),
            Switch::Weather => {
                ("Weather", "How often the weather is rolled.", settings(now, Id::ALL, |all| &mut all.weather))
            }
            Switch::Expertise => (
                "Expertise",
                "Each expertise die adds to a check. This says whether there is a limit.",
                settings(now, Id::ALL, |all| &mut all.expertise),
            ),
            Switch::Scout => {
                ("Scout", "How often a region can be scouted.", settings(now, Id::ALL, |all| &mut all.scout))
            }
            Switch::TerrainLength => (
                "Difficult terrain runs for",
                "The rules give this in miles, though they use km everywhere else.",
                settings(now, Id::ALL, |all| &mut all.terrain_length),
            ),
            Switch::Sight => (
                "The party sees",
                "What goes on the players' map as the party travels.",
                settings(now, Id::ALL, |all| &mut all.sight),
            ),
            Switch::Watches => {
                let setting =
                    |on: bool| if on == setup.keeps_watches() { now } else { Options { watches: Some(on), ..now } };
                (
                    "Watches",
                    "Rutter rolls in secret for an encounter on each night in the wild, and says who is awake. \
                     The watch order is on the Party tab.",
                    vec![(setting(false), "Off".into()), (setting(true), "On".into())],
                )
            }
            Switch::CombatRows => (
                "Fair and unfair fights",
                "As printed, a fight that is too hard or too easy for the party is four times as likely as a fair \
                 one. Swapped turns that round.",
                settings(now, Id::ALL, |all| &mut all.combat_rows),
            ),
        };
        Self { label, about, settings }
    }
}

fn settings<T: Id>(now: Options, offered: &[T], field: fn(&mut Options) -> &mut T) -> Vec<(Options, String)> {
    let with = |setting: &T| {
        let mut options = now;
        *field(&mut options) = *setting;
        (options, setting.name().into())
    };
    offered.iter().map(with).collect()
}
