//! Changing any number by hand, and the party's stores.

use leptos::prelude::*;
use rutter::id::Id;
use rutter::journey::*;
use rutter::units::GOLD;
use rutter::words::{self, Measure, Narrator};
use rutter::world::*;

use super::{Contents, character_select, first_character, rules_link};
use crate::session::Session;
use crate::widgets::*;

/// A number with a button on each side. Each tap is one adjustment.
pub fn stepper(session: Session, state: &State, label: &str, tally: Tally) -> AnyView {
    let (one, _) = words::unit_of(&state.setup, tally.stat);
    let name = Narrator::new(&state.setup).tally(tally);
    let step = |sign: &str, word: &str, by: i64| {
        Button::new(sign)
            .class("square")
            .spoken(format!("{name}: {word}"))
            .on(move || session.act(Act::Adjust { tally, by, note: String::new() }))
    };
    let value = text("total", words::amount(&state.setup, tally.stat, state.stat(tally)));
    block(
        "field",
        [text("caption", label), block("stepper", [step("−", "one less", -one), value, step("+", "one more", one)])],
    )
}

pub fn adjust(session: Session) -> Contents {
    let quick = live(move || {
        let state = &session.sheet.get().state;
        let tracks = |(who, traveller): (TravellerId, &Traveller)| {
            let steppers =
                state.setup.profile().tracks.iter().map(|stat| stepper(session, state, stat.name(), stat.of(who)));
            when(traveller.kind.is_creature(), || {
                block("row line tracks", [text("name grow", &traveller.name), all(steppers)])
            })
        };
        all(state.present().map(tracks))
    });
    ("Adjust".into(), all([any_number(session), quick]))
}

/// What the GM is about to adjust.
#[derive(Clone)]
struct Draft {
    stat: Stat,
    who: TravellerId,
    region: RegionId,
    amount: Option<i64>,
    note: String,
    when: When,
}

impl Draft {
    fn tally(&self) -> Tally {
        let (has_owner, has_place) = self.stat.scope().owners();
        Tally { stat: self.stat, who: has_owner.then_some(self.who), region: has_place.then_some(self.region) }
    }
}

fn any_number(session: Session) -> AnyView {
    let sheet = session.now();
    let stat = sheet.state.setup.profile().stores[0];
    let signal = RwSignal::new(Draft {
        stat,
        who: TravellerId(0),
        region: sheet.weather().1,
        amount: None,
        note: String::new(),
        when: sheet.time_of_day(),
    });
    let apply = move |act: fn(Tally, i64, String) -> Act| {
        let draft = signal.get_untracked();
        let Some(amount) = draft.amount else { return session.app.complain("Type an amount first.") };
        let act = act(draft.tally(), amount, draft.note);
        let measure = Measure::of_stat(&session.now().state.setup, draft.stat);
        if !matches!(act, Act::Set { .. }) || session.app.report(measure.check(draft.stat.name(), amount)).is_some() {
            session.conclude(vec![Entry::Act(draft.when, act)]);
        }
    };
    live(move || {
        let (draft, state) = (signal.get(), &session.sheet.get().state);
        let setup = &state.setup;
        let (tally, (one, unit)) = (draft.tally(), words::unit_of(setup, draft.stat));
        let kept = Stat::ALL.iter().copied().filter(|stat| setup.profile().keeps(*stat));
        let (usual, rare): (Vec<_>, Vec<_>) = kept.partition(|stat| stat.is_worth_counting());
        let stats = [usual, rare].concat();
        let travellers = setup.travellers().map(|(who, traveller)| (who, traveller.name.clone()));
        let now = format!("Amount (now {})", words::amount(setup, draft.stat, state.stat(tally)));
        block(
            "card",
            [
                row([
                    select_id("What", &stats, draft.stat, move |stat| {
                        signal.update(|draft| (draft.stat, draft.amount) = (stat, None))
                    }),
                    when(tally.who.is_some(), || {
                        select("Whose", travellers.collect(), draft.who, move |who| signal.write().who = who)
                    }),
                    when(tally.region.is_some(), || {
                        crate::route::region_select(state, "Where", draft.region, move |region| {
                            signal.write().region = region
                        })
                    }),
                    amount_field(&now, draft.amount, one, unit, move |amount| signal.write().amount = amount),
                    text_field("Why (optional)", &draft.note, move |note| signal.write().note = note),
                ]),
                row([
                    select_id("When", When::ALL, draft.when, move |when| signal.write().when = when),
                    Button::new("Add").primary().on(move || apply(|tally, by, note| Act::Adjust { tally, by, note })),
                    Button::new("Take away").on(move || apply(|tally, by, note| Act::Adjust { tally, by: -by, note })),
                    Button::new("Set to").on(move || apply(|tally, to, _| Act::Set { tally, to })),
                ]),
            ],
        )
    })
}

pub fn stores(session: Session) -> Contents {
    let needs = live(move || {
        let sheet = session.sheet.get();
        let state = &sheet.state;
        let steppers =
            state.setup.profile().stores.iter().map(|stat| stepper(session, state, stat.name(), (*stat).into()));
        all([
            row(steppers.chain([rules_link(session, "supply", "Eating")])),
            all(words::capacity(&sheet).map(hint)),
            table(words::needs_table(&sheet)),
            checkbox("Ration tonight", sheet.orders.ration, move |ration| session.enter(Order::Ration(ration))),
            hint("Once the dice are in, choose who eats under Tonight. Going without costs as much as running out."),
        ])
    });
    ("Stores".into(), all([needs, when(session.now().state.setup.profile().keeps(Stat::Supply), || purchase(session))]))
}

fn purchase(session: Session) -> AnyView {
    let (who, amount, price) = (first_character(session), RwSignal::new(10_u32), RwSignal::new(GOLD as u32 / 2));
    let buy = move || {
        let amount = amount.get_untracked();
        let act =
            Act::BuySupply { who: who.get_untracked(), amount, copper: amount.saturating_mul(price.get_untracked()) };
        session.conclude(vec![Entry::Act(session.now().time_of_day(), act)]);
    };
    all([
        heading(3, "Buy Supply"),
        row([
            number_field("How much", amount.get_untracked(), move |typed| amount.set(typed)),
            optional_field("Price each, gp", Some(price.get_untracked()), GOLD, "0", move |copper| {
                price.set(copper.unwrap_or(0))
            }),
            character_select(session, "Who pays", who),
            Button::new("Buy").icon("coin").on(buy),
        ]),
    ])
}
