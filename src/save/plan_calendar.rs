//! A plan's calendar: the name of a preset, or a whole one.

use std::fmt;
use std::sync::Arc;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};

use super::Plan;
use crate::fault::{Result, each, require};
use crate::journey::Almanac;
use crate::world::calendar::{Calendar, Date, Preset};

#[derive(Clone, Debug)]
pub enum PlanCalendar {
    Preset(Preset),
    Whole(Calendar),
}

// An untagged enum would say only that neither form fits, and not which key is wrong.
impl<'de> Deserialize<'de> for PlanCalendar {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(EitherForm)
    }
}

struct EitherForm;

impl<'de> Visitor<'de> for EitherForm {
    type Value = PlanCalendar;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("\"gregorian\", \"plain\" or a whole calendar")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<PlanCalendar, E> {
        name.parse().map(PlanCalendar::Preset).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<PlanCalendar, A::Error> {
        Calendar::deserialize(MapAccessDeserializer::new(map)).map(PlanCalendar::Whole)
    }
}

impl Plan {
    pub(super) fn almanac(&self) -> Result<Option<Arc<Almanac>>> {
        let (calendar, usual) = match &self.calendar {
            Some(PlanCalendar::Preset(preset)) => (preset.calendar(), preset.usual_date()),
            Some(PlanCalendar::Whole(calendar)) => {
                calendar.validate().map_err(|fault| fault.within("calendar"))?;
                (calendar.clone(), calendar.first_of_year(1))
            }
            None => {
                require(self.date.is_none(), "date", "it needs a \"calendar\"")?;
                return require(self.reminders.is_none(), "reminders", "they need a \"calendar\"").map(|()| None);
            }
        };
        let of_the_season = calendar.seasons.iter().find(|start| Some(start.season) == self.season);
        let of_the_season = of_the_season.map(|start| Date { month: start.month, day: start.day, ..usual });
        let date = self.date.or(of_the_season).unwrap_or(usual);
        calendar.has(date).map_err(|fault| fault.within("date"))?;
        if let Some((asked, dated)) = self.season.zip(calendar.season(date)) {
            require(asked == dated, "season", format_args!("the calendar says that it is {dated}"))?;
        }
        let reminders = self.reminders.clone().unwrap_or_default();
        each("reminders", &reminders, |reminder| reminder.validate(&calendar))?;
        Ok(Some(Almanac::starting(calendar.into(), date, reminders).into()))
    }
}
