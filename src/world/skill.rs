//! Abilities, and everything that a check can be made with.

use crate::id::ids;

ids! {
    Ability "ability" {
        Str: "Strength", Dex: "Dexterity", Con: "Constitution",
        Int: "Intelligence", Wis: "Wisdom", Cha: "Charisma",
    }
}

impl Ability {
    pub fn is_physical(self) -> bool {
        matches!(self, Self::Str | Self::Dex | Self::Con)
    }
}

ids! {
    /// A skill, a saving throw or a tool.
    Skill "skill or tool" {
        Acrobatics: "Acrobatics", AnimalHandling: "Animal Handling", Arcana: "Arcana", Athletics: "Athletics",
        Culture: "Culture", Deception: "Deception" | "Deceit", Engineering: "Engineering", History: "History",
        Insight: "Insight", Intimidation: "Intimidation", Investigation: "Investigation", Medicine: "Medicine",
        Nature: "Nature", Perception: "Perception" | "Perceive", Performance: "Performance",
        Persuasion: "Persuasion" | "Persuade", Religion: "Religion", SleightOfHand: "Sleight of Hand",
        Stealth: "Stealth", Survival: "Survival", Navigation: "Navigation" | "Navigate",
        ConstitutionSave: "Constitution save" | "Con save", WisdomSave: "Wisdom save" | "Wis save",
        AlchemistsSupplies: "Alchemist's supplies",
        ArtisansTools: "Artisan's tools" | "Any artisan's tools" | "Smith's tools" | "Carpenter's tools"
            | "Mason's tools" | "Leatherworker's tools" | "Tinker's tools" | "Weaver's tools"
            | "Woodcarver's tools" | "Brewer's supplies" | "Calligrapher's supplies" | "Cobbler's tools"
            | "Glassblower's tools" | "Jeweler's tools" | "Painter's supplies" | "Potter's tools",
        CartographersTools: "Cartographer's tools" | "Cartography tools",
        CooksUtensils: "Cook's utensils", GamingSet: "Gaming set" | "Dice set" | "Playing card set",
        HerbalismKit: "Herbalism kit",
        MusicalInstrument: "Musical instrument" | "Bagpipes" | "Drum" | "Dulcimer" | "Flute" | "Horn" | "Lute"
            | "Lyre" | "Pan flute" | "Shawm" | "Viol",
        NavigatorsTools: "Navigator's tools" | "Navigation tools", PoisonersKit: "Poisoner's kit",
    }
}

impl Skill {
    pub fn is_tool(self) -> bool {
        use Skill::*;
        matches!(self, AlchemistsSupplies | ArtisansTools | CartographersTools | CooksUtensils | GamingSet)
            || matches!(self, HerbalismKit | MusicalInstrument | NavigatorsTools | PoisonersKit)
    }

    pub fn is_save(self) -> bool {
        matches!(self, Self::ConstitutionSave | Self::WisdomSave)
    }

    /// The ability that it uses unless an activity names another.
    pub fn usual_ability(self) -> Ability {
        use Skill::*;
        match self {
            Athletics => Ability::Str,
            Acrobatics | SleightOfHand | Stealth => Ability::Dex,
            ConstitutionSave => Ability::Con,
            Arcana | Culture | Engineering | History | Investigation | Nature | Religion | AlchemistsSupplies
            | ArtisansTools | CartographersTools | NavigatorsTools => Ability::Int,
            AnimalHandling | Insight | Medicine | Perception | Survival | Navigation | WisdomSave | CooksUtensils
            | HerbalismKit | PoisonersKit => Ability::Wis,
            Deception | Intimidation | Performance | Persuasion | GamingSet | MusicalInstrument => Ability::Cha,
        }
    }
}
