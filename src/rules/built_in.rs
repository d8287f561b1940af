//! The content that comes with each rule set. Two of them can define the same id differently.

use std::sync::LazyLock;

use serde::de::DeserializeOwned;

use crate::id::{Id, IdMap};
use crate::journey::Ruleset;
use crate::json;
use crate::world::content::{Activity, ActivityRules, ContentId, RegionType, Tables, Terrain};

/// What one rule set defines.
struct Content {
    activities: IdMap<Activity, ActivityRules>,
    region_types: IdMap<Terrain, RegionType>,
}

impl Content {
    fn read(activities: &str, region_types: &str) -> Self {
        Self {
            activities: by_id(activities, |rules: &ActivityRules| rules.id),
            region_types: by_id(region_types, |kind: &RegionType| kind.id),
        }
    }
}

fn by_id<K: Id, V: DeserializeOwned>(data: &str, id: fn(&V) -> ContentId<K>) -> IdMap<K, V> {
    let list: Vec<V> = json::read(data).expect("built-in content");
    list.into_iter().map(|each| (id(&each).built_in().expect("a built-in id"), each)).collect()
}

/// The built-in content as one rule set has it. A journey can also name what only another defines, such as a region
/// type that it uses for its look, and then gets the first definition there is.
#[derive(Clone, Copy)]
pub struct BuiltIn<'a> {
    own: &'a Content,
    all: &'a [Content],
}

impl Ruleset {
    pub fn built_in(self) -> BuiltIn<'static> {
        static CONTENT: LazyLock<Vec<Content>> = LazyLock::new(|| {
            let profiles = Ruleset::ALL.iter().map(|ruleset| ruleset.profile());
            profiles.map(|profile| Content::read(profile.activity_data, profile.region_type_data)).collect()
        });
        let all = &CONTENT[..];
        BuiltIn { own: &all[self.index()], all }
    }
}

impl<'a> BuiltIn<'a> {
    fn find<T>(self, get: impl Fn(&'a Content) -> Option<&'a T>) -> &'a T {
        get(self.own).or_else(|| self.all.iter().find_map(get)).expect("some rule set defines each built-in id")
    }

    pub fn activity(self, id: Activity) -> &'a ActivityRules {
        self.find(|content| content.activities.get(id))
    }

    pub fn region_type(self, id: Terrain) -> &'a RegionType {
        self.find(|content| content.region_types.get(id))
    }

    pub fn offers(self, activity: Activity) -> bool {
        self.own.activities.get(activity).is_some()
    }

    /// The activities that this rule set defines, which are those that it offers.
    pub fn activities(self) -> impl Iterator<Item = Activity> {
        self.own.activities.iter().map(|(id, _)| id)
    }
}

/// The roll tables, which the rule sets share.
pub fn built_in_tables() -> &'static Tables {
    static TABLES: LazyLock<Tables> =
        LazyLock::new(|| json::read(include_str!("data/tables.json")).expect("built-in tables"));
    &TABLES
}

#[cfg(test)]
mod tests {
    use super::*;

    fn defining(activities: &[(&str, &str)]) -> Content {
        let rules = |(id, name): &(&str, &str)| {
            format!(
                r#"{{"id": "{id}", "name": "{name}", "about": "", "approaches": [], "outcomes": [[], [], [], []]}}"#
            )
        };
        Content::read(&format!("[{}]", activities.iter().map(rules).collect::<Vec<_>>().join(",")), "[]")
    }

    #[test]
    fn a_rule_set_has_its_own_definition_before_anothers() {
        let all = [defining(&[("scout", "Scout"), ("cook", "Cook")]), defining(&[("scout", "Range ahead")])];
        let [first, second] = [0, 1].map(|place| BuiltIn { own: &all[place], all: &all });
        assert_eq!([first, second].map(|each| &each.activity(Activity::Scout).name), ["Scout", "Range ahead"]);
        assert_eq!(second.activity(Activity::Cook).name, "Cook");
        assert_eq!(second.activities().collect::<Vec<_>>(), [Activity::Scout]);
    }
}
