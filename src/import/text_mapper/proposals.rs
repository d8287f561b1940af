//! Guesses at what a map's words mean. They depend on its icon library, so the GM has the last word.

use crate::journey::content::Terrain::{self, *};
use crate::journey::map::HexMark;

/// A word means the first type that has a stem in it, so "forest-mountain" is mountains.
const GROUND: &[(Terrain, &str)] = &[
    (FieryHellscape, "volcan lava magma fire"),
    (LoftyMountains, "mountain peak cliff"),
    (UnrelentingMarsh, "swamp marsh wetland bog fen moor mire"),
    (FrozenWastes, "tundra snow glacier arctic ice"),
    (TangledForest, "forest jungle tree wood fir pine"),
    (ParchedSands, "desert dune oasis"),
    (BlastedBadlands, "badland waste canyon poison crater"),
    (HauntedLands, "grave haunt tomb chaos"),
    (RestlessSea, "ocean sea reef"),
    (FlowingRiver, "lake river coast island beach"),
    (CountryShire, "field farm orchard"),
    (RollingGrasslands, "grass plain hill bush brush steppe savanna heath meadow"),
    (UrbanTownship, "city town"),
    (UnderlandRealm, "cave mine dungeon"),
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

const HAVENS: &str = "city town village thorp hamlet keep castle inn house";
const SIGHTS: &str = "tower shrine temple ruin cave mine dungeon";

/// Whether some part of a hyphenated word begins with one of the stems.
fn has_stem(word: &str, stems: &str) -> bool {
    stems.split(' ').any(|stem| word.match_indices(stem).any(|(at, _)| at == 0 || word[..at].ends_with(['-', '_'])))
}

pub fn terrain(words: &[String]) -> (String, Terrain) {
    let mut meanings = GROUND.iter().chain(COLOURS);
    let known =
        meanings.find_map(|(kind, stems)| Some((words.iter().find(|word| has_stem(word, stems))?.clone(), *kind)));
    known.unwrap_or_else(|| (words.first().map_or("open country".into(), String::clone), RollingGrasslands))
}

/// The word that makes a hex a place, and whether it is a haven.
pub fn place(words: &[String]) -> Option<(&str, bool)> {
    let find = |stems, haven| words.iter().find(|word| has_stem(word, stems)).map(|word| (word.as_str(), haven));
    find(HAVENS, true).or_else(|| find(SIGHTS, false))
}

pub fn line(kind: &str) -> Option<HexMark> {
    let meanings = [
        (HexMark::Road, "road trail path track highway"),
        (HexMark::River, "river stream canal creek"),
        (HexMark::Difficult, "cliff canyon chasm ridge wall"),
    ];
    meanings.into_iter().find_map(|(mark, stems)| has_stem(kind, stems).then_some(mark))
}
