//! The spells, features and items on a sheet that could be gifts. Only the table knows if one is used every day.

use super::field::Field;
use super::reader::{Reader, is_carried};
use crate::id::{Id, essence};
use crate::journey::{Gift, GiftPreset};
use crate::world::content::Terrain;

pub fn propose(reader: &mut Reader) {
    let is_at_hand = |item: &&Field| is_carried(item) && !essence(item.at("type").text()).contains("class");
    let names: Vec<_> = reader.items().iter().filter(is_at_hand).map(|item| item.at("name").text()).collect();
    reader.actor.proposals = GiftPreset::ALL.iter().filter_map(|preset| proposal(preset, &names)).collect();
}

/// A ranger may have the one feature several times over, once for each kind of land.
fn proposal(preset: &GiftPreset, names: &[&str]) -> Option<Vec<Gift>> {
    let remarks: Vec<_> = names.iter().filter_map(|name| remark_on(preset, name)).collect();
    let named =
        remarks.first().map(|_| remarks.iter().flat_map(|remark| remark.split(|it: char| !it.is_alphabetic())))?;
    let mut lands: Vec<_> = named.filter_map(|word| Terrain::parse(word).ok()).collect();
    lands.sort();
    lands.dedup();
    let mut gifts = preset.gifts();
    if preset.land.is_some() && !lands.is_empty() {
        gifts.iter_mut().for_each(|gift| gift.lands = lands.iter().map(|land| (*land).into()).collect());
    }
    Some(gifts)
}

/// What follows a colon or a bracket, if the name before it is the preset's. That may begin with its inventor's.
fn remark_on<'a>(preset: &GiftPreset, name: &'a str) -> Option<&'a str> {
    let (title, remark) = name.split_once([':', '(']).unwrap_or((name, ""));
    let bare = title.split_once("'s ").or(title.split_once("’s ")).map_or(title, |(_, bare)| bare);
    (essence(bare) == essence(preset.name)).then_some(remark)
}
