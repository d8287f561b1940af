//! Map pictures are stored apart from their journeys. This says which go into a file, and which are still needed.

use super::{Opener, Store, list_all};
use crate::fault::Result;
use crate::journey::{Day, Edit, Entry, Journey, MapEdit, Tap, Undone};
use crate::words;
use crate::world::map::Picture;

fn exported(journey: &Journey) -> Option<Picture> {
    journey.state().setup.picture().filter(|picture| picture.in_exports)
}

/// The ids of the pictures that the GM wants in this journey's exports.
pub fn pictures_to_export(journey: &Journey) -> Vec<u32> {
    exported(journey).into_iter().flat_map(Picture::ids).collect()
}

fn find(id: u32, pictures: &[String]) -> Option<&String> {
    pictures.iter().find(|url| Picture::id_of(url) == id)
}

/// Those pictures, if they are among these data URLs: the GM's and the players'.
pub(super) fn pictures_for(journey: &Journey, pictures: &[String]) -> [Option<String>; 2] {
    let ids = exported(journey).map_or([None; 2], |picture| [Some(picture.id), picture.players]);
    ids.map(|id| find(id?, pictures).cloned())
}

/// What to tell the GM if a file of these journeys lacks a picture that it should have.
pub fn missing_pictures(journeys: &[Journey], pictures: &[String]) -> Option<String> {
    let lacks = |journey: &&Journey| pictures_to_export(journey).into_iter().any(|id| find(id, pictures).is_none());
    let names: Vec<_> = journeys.iter().filter(lacks).map(|journey| journey.state().setup.name).collect();
    (!names.is_empty()).then(|| {
        format!(
            "The file lacks the map's picture for {}, which is missing from this browser. \
             Choose the picture again under Map, Set-up, and export once more.",
            words::list(&names)
        )
    })
}

/// Every picture that a journey shows, or that undo or redo could bring back. The bin's journeys count.
/// It fails if a stored journey cannot be read, since any picture might be that one's.
pub fn pictures_in_use(store: &dyn Store, open: Opener, unsaved: &[Journey]) -> Result<Vec<u32>> {
    let mut ids = Vec::new();
    for listing in list_all(store) {
        gather(&open(store, &listing.id)?.1, &mut ids)?;
    }
    unsaved.iter().try_for_each(|journey| gather(journey, &mut ids))?;
    Ok(ids)
}

fn gather(journey: &Journey, ids: &mut Vec<u32>) -> Result {
    let taps_of = |days: Vec<Day>| days.into_iter().flat_map(|day| day.taps).collect::<Vec<Tap>>();
    ids.extend(journey.start().setup.picture().into_iter().flat_map(Picture::ids));
    ids.extend(laid_by(journey.today()));
    for days in journey.history().volumes().chain(journey.superseded.iter().map(|run| run.unpack())) {
        ids.extend(laid_by(&taps_of(days?)));
    }
    for undone in &journey.undone {
        let taps = match undone.unpack()? {
            Undone::Taps(taps) => taps,
            Undone::Days { days, today } | Undone::Replay { days, today } => [taps_of(days), today].concat(),
        };
        ids.extend(laid_by(&taps));
    }
    Ok(())
}

fn laid_by(taps: &[Tap]) -> impl Iterator<Item = u32> {
    let laid = taps.iter().flatten().filter_map(|entry| match entry {
        Entry::Edit(Edit::Map(Some(map))) => map.picture,
        Entry::Edit(Edit::OnMap(MapEdit::Picture(picture))) => *picture,
        _ => None,
    });
    laid.flat_map(Picture::ids)
}
