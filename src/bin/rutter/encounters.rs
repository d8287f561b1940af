//! `rutter encounters`.

use rutter::check::Grade;
use rutter::dice::Seed;
use rutter::fault::Result;
use rutter::id::Id;
use rutter::play::Game;
use rutter::rules::encounters::Brief;
use rutter::rules::encounters::challenge::Prospect;
use rutter::save;
use rutter::world::situations::{Challenge, Parts};
use serde_json::{Value, json};

pub fn report(text: &str, count: usize, seed: Option<Seed>) -> Result<String> {
    let journey = save::read_one(text, Seed(0))?;
    let game = Game::new(journey.clone().reseeded(seed.unwrap_or(journey.seed())));
    let encounters: Vec<_> = game.encounters_ahead(count).iter().map(encounter).collect();
    Ok(rutter::json::readable(&encounters, 2) + "\n")
}

fn encounter(brief: &Brief) -> Value {
    let (encounter, situation) = (&brief.encounter, brief.situation.as_deref());
    let own = || encounter.origin.as_ref().map_or("idea".into(), |origin| format!("table-{}", origin.table.0));
    let mut shown = json!({
        "situation": situation.map_or_else(own, |situation| situation.id.clone()),
        "kind": encounter.kind,
        "name": situation.map(|situation| &situation.name),
        "text": if situation.is_some() { &brief.words } else { &encounter.text },
        "feet": encounter.feet,
        "subtext": encounter.subtext,
    });
    let parts = match situation.map(|situation| &situation.parts) {
        Some(Parts::Challenge(challenge)) => {
            json!({ "ways": ways(brief, challenge), "way_round": challenge.way_round })
        }
        Some(Parts::Meeting(it)) => {
            json!({ "manner": it.manner, "wants": it.wants, "offers": it.offers, "bargain": it.bargain })
        }
        Some(Parts::Fight(fight)) => json!({ "wants": fight.wants, "breaks_off": fight.breaks_off }),
        None => json!({}),
    };
    if let Some(all) = shown.as_object_mut() {
        all.extend([particulars(brief), parts].iter().filter_map(Value::as_object).flat_map(Clone::clone));
        all.retain(|key, value| key == "kind" || !(value.is_null() || *value == ""));
    }
    shown
}

fn particulars(brief: &Brief) -> Value {
    let Some(particulars) = &brief.encounter.particulars else { return json!({}) };
    let foes = brief.fighters.as_ref().map(|fighters| {
        let foe = |(place, (count, name)): (usize, &(u16, String))| match fighters.foes.get(place) {
            Some(foe) => json!({ "name": foe.creature.name, "count": count, "cr": foe.creature.cr }),
            None => json!({ "name": name, "count": count, "cr": null }),
        };
        particulars.foes.iter().enumerate().map(foe).collect::<Vec<_>>()
    });
    let difficulty = particulars.difficulty.map(Id::id).or(particulars.odds.map(Id::id));
    json!({ "foes": foes, "difficulty": difficulty, "agenda": particulars.agenda, "tie": particulars.tie })
}

fn ways(brief: &Brief, challenge: &Challenge) -> Vec<Value> {
    let way = |prospect: &Prospect| {
        let way = &challenge.ways[usize::from(prospect.way)];
        let mut outcomes = json!({ "success": way.success, "failure": way.failure });
        for grade in [Grade::CriticalSuccess, Grade::CriticalFailure].into_iter().filter(|_| prospect.has_criticals) {
            challenge
                .critical(grade)
                .into_iter()
                .for_each(|outcome| outcomes[grade.id().replace('-', "_")] = json!(outcome));
        }
        let skills: Vec<_> = way.skills_among(brief.setting.skills).collect();
        json!({ "text": way.text, "skills": skills, "group": way.group, "dc": prospect.dc, "outcomes": outcomes })
    };
    brief.ways.iter().map(way).collect()
}
