//! Matching what a GM types against the rules' words: in any of their forms, or by another word for the same thing.

/// Each is words for one subject.
const SYNONYMS: &[&str] = &[
    "carry capacity load overloaded weight weigh encumbrance encumbered burden cargo haul",
    "supply food ration eat ate meal provisions hunger hungry starve starvation",
    "water drink thirst thirsty dehydration",
    "forage hunt gather",
    "fatigue exhaustion tired weary",
    "rest sleep camp",
    "mount horse pony mule camel ride rode steed",
    "vehicle cart wagon carriage",
    "vessel ship boat sail",
    "lost lose stray navigation",
    "pace speed",
    "cold freeze frozen chilly frostbite",
    "heat hot",
    "altitude elevation",
    "chase pursuit pursuer flee",
    "encounter ambush monster",
    "watch guard sentry lookout",
    "stealth sneak hide",
    "gold gp coin money price cost pay buy",
    "haven town village city settlement inn tavern",
    "dead death dying kill",
    "health hp heal",
    "dark night",
    "dc dr difficulty",
    "critical crit fumble",
    "strife stress sanity",
];

/// The words of a question that say nothing of its subject.
const FILLERS: &str = "a an and are at be by can do does far for get getting how i if in is it long many much my of on \
                       or rule rules the they to we what when while with work works you";

/// How well a word answers a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    None,
    Synonym,
    Same,
}

struct Term {
    typed: String,
    stem: String,
    synonyms: Vec<String>,
}

pub struct Query {
    terms: Vec<Term>,
    is_blank: bool,
}

/// How well some text answers each term of a query.
pub struct Fits(Vec<Fit>);

impl Query {
    pub fn new(typed: &str) -> Self {
        let mut words = words_of(typed);
        let is_filler = |word: &String| FILLERS.split(' ').any(|filler| filler == word);
        if !words.iter().all(is_filler) {
            words.retain(|word| !is_filler(word));
        }
        Self { terms: words.into_iter().map(Term::new).collect(), is_blank: typed.trim().is_empty() }
    }

    pub fn fits(&self, text: &str) -> Fits {
        let words = if self.terms.is_empty() { Vec::new() } else { words_of(text) };
        let words: Vec<_> = words.iter().map(|word| (word, stem(word))).collect();
        let best = |term: &Term| words.iter().map(|(word, stem)| term.fit(word, stem)).max().unwrap_or(Fit::None);
        Fits(self.terms.iter().map(best).collect())
    }

    /// Whether some passages have every term between them. Anything answers a blank query.
    pub fn is_answered_by(&self, passages: &[Fits]) -> bool {
        let is_found = |term: usize| passages.iter().any(|fits| fits.0[term] > Fit::None);
        self.is_blank || (!self.terms.is_empty() && (0..self.terms.len()).all(is_found))
    }
}

impl Fits {
    /// More terms are better, and then more of them in the GM's own words.
    pub fn score(&self) -> (usize, usize) {
        let at_least = |least: Fit| self.0.iter().filter(|fit| **fit >= least).count();
        (at_least(Fit::Synonym), at_least(Fit::Same))
    }
}

impl Term {
    fn new(typed: String) -> Self {
        let own = stem(&typed);
        let groups = SYNONYMS.iter().map(|group| group.split(' ').map(stem).collect::<Vec<_>>());
        Self { synonyms: groups.filter(|group| group.contains(&own)).flatten().collect(), stem: own, typed }
    }

    fn fit(&self, word: &str, stem: &String) -> Fit {
        // The GM may still be typing. Some scripts put no spaces between words.
        let has_it = if self.typed.is_ascii() { word.starts_with(&self.typed) } else { word.contains(&self.typed) };
        if has_it || *stem == self.stem {
            Fit::Same
        } else if self.synonyms.contains(stem) {
            Fit::Synonym
        } else {
            Fit::None
        }
    }
}

fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// What "carry", "carries", "carried" and "carriers" have in common. British and American spellings come out alike.
fn stem(word: &str) -> String {
    // Each ending, and how many letters must be left: "ration" is no form of "rate".
    const ENDINGS: [(&str, usize); 6] = [("ing", 3), ("ed", 3), ("ion", 4), ("er", 4), ("or", 5), ("ly", 4)];
    let single = word.strip_suffix('s').filter(|rest| rest.len() >= 3 && !rest.ends_with('s')).unwrap_or(word);
    let without = |(ending, least): &(&str, usize)| single.strip_suffix(ending).filter(|rest| rest.len() >= *least);
    let bare = ENDINGS.iter().find_map(without).filter(|_| !single.ends_with("eed")).unwrap_or(single);
    let bare = bare.strip_suffix('e').filter(|rest| rest.len() >= 3).unwrap_or(bare);
    let bare = bare.strip_suffix("our").filter(|rest| rest.len() >= 3).map_or(bare.into(), |rest| format!("{rest}or"));
    let mut letters: Vec<_> = bare.chars().map(|letter| if letter == 'y' { 'i' } else { letter }).collect();
    if matches!(letters[..], [_, _, .., before, last] if before == last && last.is_alphabetic()) {
        letters.pop();
    }
    letters.into_iter().collect()
}
