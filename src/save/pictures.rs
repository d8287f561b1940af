//! Map pictures are stored apart from their journeys. This says which go into a file, and which are still needed.

use super::{Opener, Store, list_all};
use crate::fault::Result;
use crate::journey::{Day, Edit, Entry, Journey, MapEdit, Tap, Undone};
use crate::words;
use crate::world::map::Picture;

/// The id of the picture that the GM wants in this journey's exports.
pub fn picture_to_export(journey: &Journey) -> Option<u32> {
    journey.state().setup.picture().filter(|picture| picture.in_exports).map(|picture| picture.id)
}

/// That picture, if it is among these data URLs.
pub(super) fn picture_for<'a>(journey: &Journey, pictures: &'a [String]) -> Option<&'a String> {
    let id = picture_to_export(journey)?;
    pictures.iter().find(|url| Picture::id_of(url) == id)
}

/// What to tell the GM if a file of these journeys lacks a picture that it should have.
pub fn missing_pictures(journeys: &[Journey], pictures: &[String]) -> Option<String> {
    let lacks = |journey: &&Journey| picture_to_export(journey).is_some() && picture_for(journey, pictures).is_none();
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
    ids.extend(journey.start().setup.picture().map(|picture| picture.id));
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
    taps.iter().flatten().filter_map(|entry| match entry {
        Entry::Edit(Edit::Map(Some(map))) => map.picture.map(|picture| picture.id),
        Entry::Edit(Edit::OnMap(MapEdit::Picture(Some(picture)))) => Some(picture.id),
        _ => None,
    })
}
