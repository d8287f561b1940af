//! Reading a Foundry document, whose keys come and go between versions and whose numbers may be text.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::fault::{Fault, Result, in_range};

/// A value that may be missing, and the path that leads to it.
#[derive(Clone)]
pub struct Field<'a> {
    value: &'a Value,
    path: String,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, path: String::new() }
    }

    /// Follows keys that are joined by dots.
    pub fn at(&self, keys: &str) -> Self {
        let value = keys.split('.').fold(self.value, |value, key| &value[key]);
        Self { value, path: format!("{}{}{keys}", self.path, if self.path.is_empty() { "" } else { "." }) }
    }

    /// The part that the game system defines. Before Foundry 10 it was called `data`.
    pub fn system(&self) -> Self {
        self.at(if self.at("data").is_object() && !self.at("system").is_object() { "data" } else { "system" })
    }

    pub fn is_object(&self) -> bool {
        self.value.is_object()
    }

    pub fn is_blank(&self) -> bool {
        self.value.is_null() || self.value.as_str().is_some_and(|text| text.trim().is_empty())
    }

    /// This field, or `other` if this one is blank.
    pub fn or(self, other: Self) -> Self {
        if self.is_blank() { other } else { self }
    }

    pub fn text(&self) -> &'a str {
        self.value.as_str().unwrap_or_default().trim()
    }

    /// A copy of the value. One that was packed into text as JSON is unpacked.
    pub fn unpacked(&self) -> Value {
        let packed = Some(self.text()).filter(|text| text.starts_with(['{', '[']));
        packed.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_else(|| self.value.clone())
    }

    /// The first of these that is not blank, for what has moved between versions.
    pub fn at_any(&self, paths: &[impl AsRef<str>]) -> Self {
        paths.iter().map(|path| self.at(path.as_ref())).reduce(Self::or).unwrap_or_else(|| self.clone())
    }

    /// The value as a message would quote it.
    pub fn quoted(&self) -> String {
        self.value.to_string().chars().take(60).collect()
    }

    pub fn flag(&self) -> Option<bool> {
        self.value.as_bool().or_else(|| self.text().to_ascii_lowercase().parse().ok())
    }

    pub fn is_true(&self) -> bool {
        self.flag() == Some(true)
    }

    /// A number, whether it is written as one or as text such as `"+ 2"`.
    pub fn plain_number(&self) -> Option<f64> {
        let text = self.text().replace('−', "-").replace("+ ", "+").replace("- ", "-");
        let number = self.value.as_f64().or_else(|| text.parse().ok()).or(self.flag().map(f64::from));
        number.filter(|number| number.is_finite())
    }

    /// None if the field is blank, and a fault if it holds anything but a number.
    pub fn number(&self) -> Result<Option<f64>> {
        match self.plain_number() {
            None if !self.is_blank() => Err(self.fault(format!("found {}, but expected a number", self.quoted()))),
            number => Ok(number),
        }
    }

    pub fn whole(&self, range: RangeInclusive<i64>) -> Result<Option<i64>> {
        let Some(number) = self.number()? else { return Ok(None) };
        if number.fract() != 0.0 {
            return Err(self.fault(format!("found {}, but expected a whole number", self.quoted())));
        }
        in_range(&self.path, number as i64, range).map(|()| Some(number as i64))
    }

    /// The items of a list, or the values of an object.
    pub fn members(&self) -> Vec<Self> {
        let listed = self.value.as_array().into_iter().flatten().enumerate();
        let listed = listed.map(|(index, value)| Self { value, path: format!("{}[{index}]", self.path) });
        listed.chain(self.entries().into_iter().map(|(_, field)| field)).collect()
    }

    pub fn entries(&self) -> Vec<(&'a str, Self)> {
        let entries = self.value.as_object().into_iter().flatten();
        entries.map(|(key, value)| (key.as_str(), Self { value, path: format!("{}.{key}", self.path) })).collect()
    }

    /// Whether this is a list with `word` in it.
    pub fn lists(&self, word: &str) -> bool {
        self.value.as_array().is_some_and(|words| words.iter().any(|listed| listed == word))
    }

    pub fn fault(&self, cause: String) -> Fault {
        Fault::at(&self.path, cause)
    }
}
