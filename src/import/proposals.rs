//! Guesses at what a map's words mean. They depend on its icon library, so the GM has the last word.

use crate::world::content::Terrain::*;
use crate::world::content::Terrain::{self};
use crate::world::map::{HexMark, PlaceKind};

/// A word means the first type that has a stem in it, so "forest-mountain" is mountains.
const GROUND: &[(Terrain, &str)] = &[
    (FieryHellscape, "volcan lava magma fire"),
    (LoftyMountains, "mountain peak cliff"),
    (UnrelentingMarsh, "swamp marsh wetland bog fen moor mire"),
    (FrozenWastes, "tundra snow glacier arctic ice"),
    (TangledForest, "forest jungle tree wood fir pine"),
    (ParchedSands, "desert dune oasis"),
    (BlastedBadlands, "badland broken-land waste canyon poison crater"),
    (HauntedLands, "grave haunt chaos"),
    (RestlessSea, "ocean sea reef"),
    (FlowingRiver, "lake river coast island beach"),
    (CountryShire, "field farm orchard"),
    (RollingGrasslands, "grass plain hill bush brush steppe savanna heath meadow"),
    (UrbanTownship, "city town"),
    (UnderlandRealm, "underdark underground underland"),
    (CountryShire, "village thorp hamlet"),
];

/// Words that are mostly a colour count only where no other word says anything.
const COLOURS: &[(Terrain, &str)] = &[
    (RestlessSea, "water fin"),
    (UnrelentingMarsh, "blue-green"),
    (TangledForest, "dark-green"),
    (RollingGrasslands, "green"),
    (ParchedSands, "sand dust"),
    (CountryShire, "soil"),
    (LoftyMountains, "rock grey gray"),
    (FrozenWastes, "white"),
];

const HAVENS: &str = "city town village thorp hamlet keep castle fort citadel stronghold inn house";
const SIGHTS: &str = "tower shrine temple ruin cave mine dungeon tomb crypt lair";
/// With one of these in its hex, a settlement is no haven.
const FORSAKEN: &str = "ruin abandoned secret hidden";

/// Whether some part of a hyphenated word begins with one of the stems.
fn has_stem(word: &str, stems: &str) -> bool {
    stems.split(' ').any(|stem| word.match_indices(stem).any(|(at, _)| at == 0 || word[..at].ends_with(['-', '_'])))
}

/// `cliff0` to `cliff5` draw one edge of a hex.
fn is_an_edge(word: &str) -> bool {
    matches!(word.strip_prefix("cliff").map(str::as_bytes), Some([b'0'..=b'5']))
}

pub fn is_forsaken(words: &[String]) -> bool {
    words.iter().any(|word| has_stem(word, FORSAKEN))
}

/// Whether a word tells of some kind of ground, as "Rocky" and "hills" do.
pub fn is_ground(word: &str) -> bool {
    GROUND.iter().chain(COLOURS).any(|(_, stems)| has_stem(&word.to_lowercase(), stems))
}

/// The word that names a hex's region, and the type proposed for it. Players see both, so a secret place has no say.
pub fn terrain(words: &[String]) -> (String, Terrain) {
    let is_secret = |word: &str| {
        has_stem(word, SIGHTS) || has_stem(word, FORSAKEN) || (has_stem(word, HAVENS) && is_forsaken(words))
    };
    let in_plain_sight =
        |word: &String| word.split(['-', '_']).filter(|part| !is_secret(part)).collect::<Vec<_>>().join("-");
    let ground = || words.iter().filter(|word| !is_an_edge(word));
    let seen: Vec<_> = ground().map(|word| if is_secret(word) { in_plain_sight(word) } else { word.clone() }).collect();
    let mut meanings = GROUND.iter().chain(COLOURS);
    let known =
        meanings.find_map(|(kind, stems)| Some((seen.iter().find(|word| has_stem(word, stems))?.clone(), *kind)));
    let unknown = ground().find(|word| !is_secret(word));
    known.unwrap_or_else(|| (unknown.map_or("open country".into(), String::clone), RollingGrasslands))
}

/// The word that makes a hex a place, and whether it is a haven.
pub fn place(words: &[String]) -> Option<(&str, bool)> {
    let find = |stems, haven| words.iter().find(|word| has_stem(word, stems)).map(|word| (word.as_str(), haven));
    find(HAVENS, !is_forsaken(words)).or_else(|| find(SIGHTS, false))
}

pub fn kind_of_place(word: &str) -> Option<PlaceKind> {
    let meanings = [
        (PlaceKind::Ruin, "ruin abandoned"),
        (PlaceKind::Dungeon, "dungeon tomb crypt mine"),
        (PlaceKind::Cave, "cave"),
        (PlaceKind::Lair, "lair"),
        (PlaceKind::Temple, "shrine temple"),
        (PlaceKind::Stronghold, "tower keep castle fort citadel stronghold"),
    ];
    meanings.into_iter().find_map(|(kind, stems)| has_stem(word, stems).then_some(kind))
}

pub fn line(kind: &str) -> Option<HexMark> {
    let meanings = [
        (HexMark::Road, "road trail path track highway"),
        (HexMark::River, "river stream canal creek"),
        (HexMark::Difficult, "cliff canyon chasm ridge wall"),
    ];
    meanings.into_iter().find_map(|(mark, stems)| has_stem(kind, stems).then_some(mark))
}

/// The type among those `offered` for a region that [`terrain`] has named.
pub fn among(offered: &[Terrain], name: &str, proposed: Terrain) -> Terrain {
    proposed.or_hills(name).nearest_in(offered)
}
