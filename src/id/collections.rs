//! Sets and maps keyed by an [`Id`], with constant-time look-up.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Id;

/// A set of ids, saved as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IdSet<T>(u64, PhantomData<T>);

impl<T> Default for IdSet<T> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<T: Id> IdSet<T> {
    fn bit(id: T) -> u64 {
        const { assert!(T::ALL.len() <= 64) };
        1 << id.index()
    }

    pub fn has(self, id: T) -> bool {
        self.0 & Self::bit(id) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0, PhantomData)
    }

    pub fn insert(&mut self, id: T) {
        self.set(id, true);
    }

    pub fn set(&mut self, id: T, present: bool) {
        self.0 = if present { self.0 | Self::bit(id) } else { self.0 & !Self::bit(id) };
    }

    pub fn iter(self) -> impl Iterator<Item = T> {
        T::ALL.iter().copied().filter(move |id| self.has(*id))
    }
}

impl<T: Id> FromIterator<T> for IdSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(ids: I) -> Self {
        Self(ids.into_iter().fold(0, |bits, id| bits | Self::bit(id)), PhantomData)
    }
}

impl<T: Id + Serialize> Serialize for IdSet<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Id + Deserialize<'de>> Deserialize<'de> for IdSet<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Vec::<T>::deserialize(input).map(Self::from_iter)
    }
}

impl<T: JsonSchema> JsonSchema for IdSet<T> {
    fn schema_name() -> Cow<'static, str> {
        Vec::<T>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<T>::json_schema(generator)
    }
}

/// A map from ids, saved as an object. It never ends in a gap, so equal maps compare equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IdMap<K, V>(Vec<Option<V>>, PhantomData<K>);

impl<K, V> Default for IdMap<K, V> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<K: Id, V> IdMap<K, V> {
    pub fn get(&self, key: K) -> Option<&V> {
        self.0.get(key.index())?.as_ref()
    }

    pub fn set(&mut self, key: K, value: Option<V>) {
        self.0.resize_with(K::ALL.len(), || None);
        self.0[key.index()] = value;
        let used = self.0.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        self.0.truncate(used);
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, &V)> {
        K::ALL.iter().zip(&self.0).filter_map(|(key, value)| Some((*key, value.as_ref()?)))
    }
}

impl<K: Id, V> FromIterator<(K, V)> for IdMap<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let mut map = Self::default();
        pairs.into_iter().for_each(|(key, value)| map.set(key, Some(value)));
        map
    }
}

impl<K: Id + Serialize, V: Serialize> Serialize for IdMap<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de, K: Id + Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for IdMap<K, V> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_map(Self::default())
    }
}

impl<'de, K: Id + Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for IdMap<K, V> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut input: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = input.next_entry::<K, V>()? {
            if self.get(key).is_some() {
                return Err(serde::de::Error::duplicate_field(key.id()));
            }
            self.set(key, Some(value));
        }
        Ok(self)
    }
}

impl<K: JsonSchema, V: JsonSchema> JsonSchema for IdMap<K, V> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}_by_{}", V::schema_name(), K::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        BTreeMap::<K, V>::json_schema(generator)
    }
}
