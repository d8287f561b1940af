//! The rulings that the GM may switch, as the rule set lists them.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::profile::Switch;
use rutter::journey::{Edit, EncounterSwitch, Options};

use crate::dialogs::rules_link;
use crate::session::Session;
use crate::widgets::{all, block, card, hint, segmented};

pub fn switches(session: Session) -> AnyView {
    let setup = session.setup.get();
    let form = Form { session, now: setup.options };
    let offered = setup.switches().into_iter().map(|switch| form.switch(switch));
    card("Switches", [all(offered), rules_link(session, "switches", "About the switches")])
}

#[derive(Clone, Copy)]
struct Form {
    session: Session,
    now: Options,
}

impl Form {
    fn switch(self, switch: Switch) -> AnyView {
        let encounters = |sources| {
            self.choice("Encounters", "What the secret roll at dawn reads from.", sources, |all| &mut all.encounters)
        };
        match switch {
            Switch::Encounters => encounters(&[EncounterSwitch::Standard, EncounterSwitch::None]),
            Switch::EncounterSource => encounters(Id::ALL),
            Switch::Pathfinding => {
                self.choice("Pathfinding", "Gentle makes a failure half progress and a success full.", Id::ALL, |all| {
                    &mut all.pathfinding
                })
            }
            Switch::Weather => {
                self.choice("Weather", "How often the weather is rolled.", Id::ALL, |all| &mut all.weather)
            }
            Switch::Expertise => {
                self.choice("Expertise", "Whether expertise dice go on adding up.", Id::ALL, |all| &mut all.expertise)
            }
            Switch::Scout => self.choice("Scout", "How often a region can be scouted.", Id::ALL, |all| &mut all.scout),
            Switch::TerrainLength => self.choice(
                "Difficult terrain runs for",
                "The table gives miles, in rules that otherwise use km.",
                Id::ALL,
                |all| &mut all.terrain_length,
            ),
            Switch::CombatRows => self.choice(
                "Combat rows",
                "As printed, a fight of the wrong Tier is four times as likely as a fair one.",
                Id::ALL,
                |all| &mut all.combat_rows,
            ),
        }
    }

    fn choice<T: Id>(
        mut self,
        label: &str,
        about: &str,
        offered: &'static [T],
        field: fn(&mut Options) -> &mut T,
    ) -> AnyView {
        let names: Vec<_> = offered.iter().map(|option| option.name()).collect();
        let current = *field(&mut self.now);
        let chosen = offered.iter().position(|option| *option == current);
        let pick = move |index: usize| {
            let mut options = self.now;
            *field(&mut options) = offered[index];
            self.session.enter(Edit::Options(options));
        };
        block("line", [segmented(label, &names, chosen, pick), hint(about)])
    }
}
