//! Deleting a traveller or a region. Ids are places in a list and past days name them, so the place is kept.

use super::{Edit, Feature, Setup, State, Tap, Traveller, TravellerId};
use crate::fault::{Fault, Result, require};
use crate::world::{Region, RegionId};

impl Setup {
    /// The tap that deletes a traveller, and puts their riders on foot.
    pub fn delete_traveller(&self, who: TravellerId) -> Result<Tap> {
        let mut deleted = self.traveller(who).clone();
        let has_company = self.travellers().any(|(other, traveller)| other != who && traveller.is_character());
        let cause = format_args!("{} is the only character, so add another first", deleted.name);
        require(has_company || !deleted.is_character(), "", cause)?;

        deleted.features.insert(Feature::Away);
        deleted.features.insert(Feature::Deleted);
        deleted.rides = None;
        let riders = self.travellers().filter(|(_, rider)| rider.rides == Some(who));
        let on_foot = riders.map(|(id, rider)| (id, Traveller { rides: None, ..rider.clone() }));
        Ok(on_foot
            .chain([(who, deleted)])
            .map(|(id, traveller)| Edit::Traveller(id, Box::new(traveller)).into())
            .collect())
    }

    /// Brings a deleted traveller back into the party.
    pub fn restore_traveller(&self, who: TravellerId) -> Edit {
        let mut restored = self.traveller(who).clone();
        restored.name = self.free_name(&restored.name);
        restored.features.set(Feature::Away, false);
        restored.features.set(Feature::Deleted, false);
        Edit::Traveller(who, Box::new(restored))
    }

    /// The edit that deletes a region which no leg and no hex lies in.
    pub fn delete_region(&self, id: RegionId) -> Result<Edit> {
        let region = self.region(id);
        match self.use_of_region(id) {
            Some(place) => Err(Fault::new(format!("{place} is in {}, so give it another region first", region.name))),
            None => Ok(Edit::RegionDeleted(id, true)),
        }
    }

    fn use_of_region(&self, id: RegionId) -> Option<String> {
        let hex = self.map.as_ref().and_then(|map| {
            map.hexes.iter().find(|(_, cell)| cell.region() == Some(id)).map(|(hex, _)| map.name_of(hex))
        });
        let leg = || self.route.legs.iter().position(|leg| leg.region == id);
        hex.map(|hex| format!("hex {hex}")).or_else(|| leg().map(|index| format!("leg {}", index + 1)))
    }
}

impl State {
    /// A deleted region that has come back into use, as by an import or a brush, is deleted no longer.
    pub fn is_deleted(&self, id: RegionId) -> bool {
        self.setup.deleted_regions.contains(&id) && self.setup.use_of_region(id).is_none()
    }

    /// The regions to offer the GM.
    pub fn regions(&self) -> impl Iterator<Item = (RegionId, &Region)> {
        (0..).map(RegionId).zip(self.setup.regions.iter()).filter(|(id, _)| !self.is_deleted(*id))
    }
}
