//! The pages of the rules reference: prose from `public/reference.json`, and tables from the data in force.

use std::cmp::Reverse;

use serde::Deserialize;

use super::search::Query;
use super::{Rows, distance, effects, isolated, pace_effects, speed, with_header};
use crate::check::{Grade, Source};
use crate::id::Id;
use crate::journey::profile::{Mark, Mechanic};
use crate::journey::{Orders, Progress, Ruleset, Setup};
use crate::json;
use crate::play::consult;
use crate::roll_table::{RollTable, span_in_words};
use crate::rules::{self, Rulebook};
use crate::units::distance_in;
use crate::world::content::{ActivityId, ActivityRules, Going, RegionType, Trait};

#[derive(Deserialize)]
pub struct Topic {
    pub id: String,
    /// None for a topic that holds in every rule set.
    pub ruleset: Option<Ruleset>,
    title: String,
    #[serde(default)]
    pub sources: Vec<Source>,
    paragraphs: Vec<Paragraph>,
}

#[derive(Deserialize)]
struct Paragraph {
    text: String,
    mark: Option<Mark>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Paragraph(String, Option<Mark>),
    Table(Rows),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub id: String,
    pub group: &'static str,
    pub title: String,
    /// The modifiers that this page explains.
    pub sources: Vec<Source>,
    pub blocks: Vec<Block>,
}

impl Page {
    fn new(id: String, group: &'static str, title: &str, blocks: Vec<Block>) -> Self {
        Self { id, group, title: title.into(), sources: Vec::new(), blocks }
    }

    /// None unless the page has all of a query's words. The best pages have the lowest ranks.
    fn answer(&self, query: &Query) -> Option<(impl Ord + use<>, Found)> {
        let lines = self.blocks.iter().flat_map(|block| match block {
            Block::Paragraph(text, _) => vec![text.clone()],
            Block::Table(rows) => {
                rows.iter().map(|row| row.iter().map(|cell| isolated(cell)).collect::<Vec<_>>().join(": ")).collect()
            }
        });
        let lines: Vec<_> = [self.title.clone()].into_iter().chain(lines).collect();
        let fits: Vec<_> = lines.iter().map(|line| query.fits(line)).collect();
        let (best, fit) = fits.iter().enumerate().min_by_key(|(_, fit)| Reverse(fit.score()))?;
        let excerpt = if best == 0 { String::new() } else { lines[best].clone() };
        let rank = Reverse((fit.score(), fits[0].score()));
        query.is_answered_by(&fits).then(|| (rank, Found { id: self.id.clone(), title: self.title.clone(), excerpt }))
    }
}

/// A page that a search has found.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub id: String,
    pub title: String,
    /// The line that answers best. Empty if that is the title.
    pub excerpt: String,
}

/// The pages that answer what was typed, under the titles of their groups, the best of each group first.
pub fn search(pages: &[Page], typed: &str) -> Vec<(&'static str, Vec<Found>)> {
    let query = Query::new(typed);
    let groups = pages.chunk_by(|one, next| one.group == next.group).map(|pages| {
        let mut found: Vec<_> = pages.iter().filter_map(|page| page.answer(&query)).collect();
        found.sort_by(|one, other| one.0.cmp(&other.0));
        (pages[0].group, found.into_iter().map(|(_, found)| found).collect::<Vec<_>>())
    });
    groups.filter(|(_, found)| !found.is_empty()).collect()
}

/// The page for an id, or the one that explains a modifier of that id.
pub fn find<'a>(pages: &'a [Page], id: &str) -> Option<&'a Page> {
    let by_source = || pages.iter().find(|page| page.sources.iter().any(|source| source.id() == id));
    pages.iter().find(|page| page.id == id).or_else(by_source)
}

pub fn pages(setup: &Setup, prose: &str) -> Vec<Page> {
    let rulebook = Rulebook::of(setup);
    let mut from_data = Vec::new();
    if setup.has(Mechanic::Activities) {
        from_data.extend(rulebook.activities().map(|rules| activity_page(rulebook, setup.profile().grades(), rules)));
    }
    if setup.has(Mechanic::RegionTypes) {
        let is_in_use = |kind: &&RegionType| kind.retired && setup.regions.iter().any(|region| region.kind == kind.id);
        let still_in_use = setup.house_rules.region_types.iter().filter(is_in_use);
        from_data.extend(rulebook.region_types().chain(still_in_use).map(|kind| region_page(rulebook, kind)));
    }
    let (mut general, mut traits) = (Vec::new(), Vec::new());
    let topics = json::read::<Vec<Topic>>(prose).unwrap_or_default();
    for topic in topics.into_iter().filter(|topic| topic.ruleset.is_none_or(|ruleset| ruleset == setup.ruleset)) {
        let paragraphs = topic.paragraphs.into_iter().map(|Paragraph { text, mark }| Block::Paragraph(text, mark));
        if let Some(page) = from_data.iter_mut().find(|page| page.id == topic.id) {
            page.blocks.extend(paragraphs);
            page.sources = topic.sources;
            continue;
        }
        let blocks = paragraphs.chain(tables_for(setup, &topic.id).into_iter().map(Block::Table)).collect();
        let (group, list) = if Trait::parse(&topic.id).is_ok() {
            ("Region traits", &mut traits)
        } else {
            ("How it works", &mut general)
        };
        list.push(Page { sources: topic.sources, ..Page::new(topic.id, group, &topic.title, blocks) });
    }
    [general, from_data, traits].concat()
}

fn roll_table<T>(title: &str, table: &RollTable<T>, name: fn(&T) -> &str) -> Rows {
    with_header(
        &["Roll", title],
        table.0.iter().map(|row| vec![span_in_words(row.from, row.to), name(&row.result).into()]),
    )
}

fn named<T: Id>(id: &T) -> &str {
    id.name()
}

fn tables_for(setup: &Setup, topic: &str) -> Vec<Rows> {
    let tables = Rulebook::of(setup).tables();
    let prose = |title, table| roll_table(title, table, String::as_str);
    match topic {
        "pace" => vec![pace_table(setup)],
        "fatigue-and-strife" => {
            vec![prose("Short-term stress", &tables.short_stress), prose("Long-term stress", &tables.long_stress)]
        }
        "social-encounters" => {
            vec![roll_table("Subtext", &tables.subtext, named), prose("Involvement", &tables.involvement)]
        }
        "terrain" => {
            vec![going_table(Rulebook::of(setup).region_types().filter_map(|kind| Some((&*kind.name, kind.going?))))]
        }
        "boons" => vec![roll_table("Boon", &tables.boons, named)],
        "weather" if setup.has(Mechanic::WeatherEffects) => vec![
            roll_table("Weather", &tables.weather, named),
            roll_table("Aether Storm", &tables.aether_storms, named),
        ],
        "complications" => {
            vec![
                roll_table("Complication", &tables.complications, named),
                prose("Difficult terrain", &tables.terrain),
                prose("Obstacle", &tables.obstacles),
            ]
        }
        _ => Vec::new(),
    }
}

fn pace_table(setup: &Setup) -> Rows {
    let row = |option: rules::PaceOption| {
        let day = distance(setup, distance_in(option.day, option.speed));
        vec![
            option.pace.name().into(),
            speed(setup, option.speed),
            day,
            pace_effects(setup.ruleset, option.pace).into(),
        ]
    };
    let options = consult(setup, &Progress::default(), &Orders::default(), rules::pace_options);
    with_header(&["Pace", "Speed", "A day", "Effect"], options.into_iter().map(row))
}

fn going_table<'a>(types: impl IntoIterator<Item = (&'a str, Going)>) -> Rows {
    let row = |(name, going): (&str, Going)| {
        let ground = [name.to_owned(), going.top_pace.name().into(), format!("{} × 10 ft", going.encounter_distance)];
        let dcs = [going.foraging_dc, going.navigation_dc, going.search_dc].map(|dc| dc.to_string());
        [ground, dcs].concat()
    };
    let header = ["Terrain", "Maximum pace", "Encounter distance", "Foraging DC", "Navigation DC", "Search DC"];
    with_header(&header, types.into_iter().map(row))
}

/// The lists of a region type that name activities.
fn modifier_lists(kind: &RegionType) -> [(&'static str, &[ActivityId]); 3] {
    [("Advantage", &kind.advantage), ("Disadvantage", &kind.disadvantage), ("Impossible", &kind.impossible)]
}

fn listed(label: &str, names: Vec<&str>) -> Option<Block> {
    (!names.is_empty()).then(|| {
        Block::Paragraph(
            format!("{label}: {}.", names.iter().map(|name| isolated(name)).collect::<Vec<_>>().join(", ")),
            None,
        )
    })
}

fn activity_page(rulebook: Rulebook, grades: &[Grade], rules: &ActivityRules) -> Page {
    let skills: Vec<_> = rules
        .approaches
        .iter()
        .map(|approach| format!("{} ({})", approach.skill.name(), approach.ability().name()))
        .collect();
    let mut blocks = vec![Block::Paragraph(rules.about.clone(), None)];
    blocks.extend(listed("Check", skills.iter().map(String::as_str).collect()));
    if rules.outcomes.iter().any(|effects| !effects.is_empty()) {
        blocks.push(Block::Table(with_header(
            &["Grade", "Brings"],
            grades.iter().map(|grade| vec![grade.name().into(), effects(rules, *grade)]),
        )));
    }
    for (list, label) in ["Advantage in", "Disadvantage in", "Impossible in"].into_iter().enumerate() {
        let regions = rulebook.region_types().filter(|kind| modifier_lists(kind)[list].1.contains(&rules.id));
        blocks.extend(listed(label, regions.map(|kind| kind.name.as_str()).collect()));
    }
    Page::new(rules.id.to_string(), "Activities", &rules.name, blocks)
}

fn region_page(rulebook: Rulebook, kind: &RegionType) -> Page {
    let mut blocks = vec![Block::Paragraph(kind.about.clone(), None)];
    blocks.extend(kind.going.map(|going| Block::Table(going_table([(kind.name.as_str(), going)]))));
    blocks.extend(listed("Traits", kind.traits.iter().map(Id::name).collect()));
    for (label, activities) in modifier_lists(kind) {
        let offered = activities.iter().map(|id| rulebook.activity(*id)).filter(|rules| !rules.retired);
        blocks.extend(listed(label, offered.map(|rules| rules.name.as_str()).collect()));
    }
    blocks.extend([
        Block::Table(roll_table("Weather", &kind.weather, named)),
        Block::Paragraph(
            format!("An encounter comes when the dawn's d20 shows {} or more.", kind.encounter_from),
            Some(Mark::House),
        ),
        Block::Table(roll_table("Kind of encounter", &kind.encounter_kinds, named)),
    ]);
    let ideas = kind.prompts.iter().map(|prompt| vec![prompt.kind.name().into(), prompt.text.clone()]);
    blocks.extend((!kind.prompts.is_empty()).then(|| Block::Table(with_header(&["Kind", "Idea"], ideas))));
    Page::new(kind.topic(), "Region types", &kind.name, blocks)
}
