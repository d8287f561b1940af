//! Playing a scenario. An answer to a question that the rules have not asked fails the test.

use rutter::dice::Seed;
use rutter::play::{Die, Game, Item, Sheet};
use rutter::save;

use super::*;

pub const SEED: Seed = Seed(0x5eed);

#[derive(Clone)]
pub struct Trip {
    pub game: Game,
    /// The dawn before the latest camp.
    pub yesterday: State,
    /// The facts of the day, or days, that the latest camp closed.
    pub facts: Vec<Fact>,
}

impl Trip {
    #[track_caller]
    pub fn open(file: &str) -> Self {
        let game = Game::new(save::read_one(file, SEED).unwrap());
        Self { yesterday: game.journey().state(), game, facts: Vec::new() }
    }

    /// Today as it would be if the table went on at every halt, as far as the first missing die or dusk.
    pub fn sheet(&self) -> Sheet {
        (**self.clone().run_on().game.sheet()).clone()
    }

    /// Goes on at every halt, as far as the first missing die or dusk.
    pub fn run_on(&mut self) -> &mut Self {
        self.go_on_while(|reason| reason != Reason::Dusk)
    }

    /// Goes on past whatever happens, as far as the first missing die or until the party has nowhere to go.
    pub fn walk_on(&mut self) -> &mut Self {
        self.go_on_while(Reason::is_an_event)
    }

    fn go_on_while(&mut self, passes: impl Fn(Reason) -> bool) -> &mut Self {
        while let Some(halt) = self.game.sheet().now.halt.filter(|halt| passes(halt.reason)) {
            self.enter(Entry::GoOn(halt));
        }
        self
    }

    #[track_caller]
    pub fn go_on(&mut self) -> &mut Self {
        self.game.go_on().unwrap();
        self
    }

    /// Has today's encounters cost nothing and ask for no dice, whichever situations they are.
    pub fn wave_through(&mut self) -> &mut Self {
        let waved = Handling { response: Some(Response::WavedThrough), ..Handling::default() };
        self.game.enter((0..4).chain([Encounter::BY_NIGHT]).map(|nth| waved.clone().of(nth)).collect()).unwrap();
        self
    }

    /// One tap that holds from now.
    #[track_caller]
    pub fn enter_now(&mut self, entry: impl Into<Entry>) -> &mut Self {
        self.game.enter_from_now(vec![entry.into()]).unwrap();
        self
    }

    /// An act after the day's march, and before the meal.
    #[track_caller]
    pub fn at_dusk(&mut self, act: Act) -> &mut Self {
        self.game.enter(vec![act.into(), Entry::At(Moment::Evening)]).unwrap();
        self
    }

    /// One tap that holds from this morning: an `Edit`, an `Order`, or any other entry.
    #[track_caller]
    pub fn enter(&mut self, entry: impl Into<Entry>) -> &mut Self {
        self.game.enter(vec![entry.into()]).unwrap();
        self
    }

    #[track_caller]
    pub fn act(&mut self, act: Act) -> &mut Self {
        self.enter(Entry::Act(act))
    }

    #[track_caller]
    pub fn set(&mut self, tally: impl Into<Tally>, to: i64) -> &mut Self {
        self.act(Act::set(tally.into(), to))
    }

    #[track_caller]
    pub fn assign(&mut self, who: TravellerId, activities: &[Activity]) -> &mut Self {
        self.enter(Edit::Activities(who, activities.iter().map(|activity| ChosenActivity::new(*activity)).collect()))
    }

    #[track_caller]
    pub fn die(&self, key: impl Into<Key>) -> Die {
        let key = key.into();
        match self.sheet().die(key) {
            Some(die) => die.clone(),
            None => panic!("no die for {key:?}; the missing ones are {:?}", self.missing()),
        }
    }

    /// Types any die that is on today's sheet, the GM's too.
    #[track_caller]
    pub fn type_in(&mut self, key: impl Into<Key>, shown: u16) -> &mut Self {
        let Die { key, dice, .. } = self.die(key);
        self.enter(Entry::Answer(key, Answer::Typed(dice, shown)))
    }

    /// Types the natural roll for somebody's first activity.
    #[track_caller]
    pub fn roll(&mut self, who: TravellerId, natural: u16) -> &mut Self {
        self.type_in(Purpose::Activity.of(who), natural)
    }

    /// Types the dice for what somebody's activity gains or loses.
    #[track_caller]
    pub fn amount(&mut self, who: TravellerId, shown: u16) -> &mut Self {
        self.type_in(Purpose::Yield.of(who), shown)
    }

    /// Whether today's sheet has a die, a choice, a number or a text for `key`.
    pub fn asks(&self, key: impl Into<Key>) -> bool {
        let wanted = key.into();
        self.sheet().sections.iter().flat_map(|section| &section.items).any(|item| match item {
            Item::Die(die) => die.key == wanted,
            Item::Choice { key, .. } | Item::Number { key, .. } | Item::Text { key, .. } => *key == wanted,
            Item::Fact(_) => false,
        })
    }

    #[track_caller]
    pub fn answer(&mut self, key: impl Into<Key>, answer: Answer) -> &mut Self {
        let key = key.into();
        assert!(self.asks(key), "nothing asks for {key:?}");
        self.enter(Entry::Answer(key, answer))
    }

    #[track_caller]
    pub fn choose(&mut self, key: impl Into<Key>, choice: Choice) -> &mut Self {
        self.answer(key, Answer::Choice(choice))
    }

    /// Makes camp. Every die that is the players' must have been typed.
    #[track_caller]
    pub fn camp(&mut self) -> &mut Self {
        assert_eq!(self.missing(), [], "dice are missing");
        self.camp_with_app_dice()
    }

    #[track_caller]
    pub fn camp_with_app_dice(&mut self) -> &mut Self {
        self.yesterday = self.state();
        finish_day(&mut self.game).unwrap();
        let closed = self.days().into_iter().filter(|day| day.number >= self.yesterday.progress.day);
        self.facts = closed.flat_map(|day| day.facts).collect();
        self
    }

    /// Makes camp several times, on days that need no dice.
    #[track_caller]
    pub fn camp_for(&mut self, days: u32) -> &mut Self {
        for _ in 0..days {
            self.camp();
        }
        self
    }
}

/// Presses Make camp until the day is over. A press stops short at a halt or a decision.
pub fn finish_day(game: &mut Game) -> rutter::fault::Result {
    let today = game.journey().day_number();
    while game.journey().day_number() == today {
        game.make_camp()?;
    }
    Ok(())
}
