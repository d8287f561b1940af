//! Text Mapper files. Hexes and lines are read. Drawing instructions are skipped, and nothing is ever fetched.

mod draft;
mod layout;

use std::collections::BTreeMap;

use serde::Serialize;

use self::layout::{Layout, Numbers};
use super::proposals;
use crate::fault::{Result, at_most, require};
use crate::world::content::Terrain;
use crate::world::map::MOST_HEXES;

/// Over all of a file's lines.
const MOST_CROSSED: usize = 10 * MOST_HEXES;

/// A level, a column and a row, as the file numbers them.
type Address = (i32, i32, i32);

/// What a file says, in its own numbering.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct MapFile {
    pub hexes: Vec<FileHex>,
    pub lines: Vec<FileLine>,
    /// How many lines were drawing instructions or includes.
    pub skipped: usize,
    #[serde(skip)]
    layout: Layout,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct FileHex {
    pub column: i32,
    pub row: i32,
    pub level: i32,
    pub words: Vec<String>,
    pub label: Option<String>,
    /// The word that says most about the ground, and the region type proposed for it.
    pub terrain: String,
    #[serde(rename = "type")]
    pub kind: Terrain,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct FileLine {
    pub kind: String,
    pub level: i32,
    /// Columns and rows. They need not be neighbours.
    pub points: Vec<Numbers>,
    /// Every hex that it crosses, in order.
    pub hexes: Vec<Numbers>,
    pub label: Option<String>,
}

pub fn read(text: &str) -> Result<MapFile> {
    crate::save::within_file_limit(text.len())?;
    let mut file = MapFile::default();
    let mut hexes = BTreeMap::<Address, (Vec<String>, Option<String>)>::new();
    for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (head, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let Some(points) = addresses(head) else {
            file.layout.heed(line);
            file.skipped += 1;
            continue;
        };
        let (words, label) = words_and_label(rest);
        if let [address] = points[..] {
            let hex = hexes.entry(address).or_default();
            hex.0.extend(words);
            hex.1 = label.or(hex.1.take());
        } else {
            let (kind, level) = (words.into_iter().next().unwrap_or("line".into()), points[0].0);
            let points = points.into_iter().map(|(_, column, row)| [column, row]).collect();
            file.lines.push(FileLine { kind, level, points, hexes: Vec::new(), label });
        }
        at_most("hexes", hexes.len(), MOST_HEXES).and(at_most("lines", file.lines.len(), MOST_HEXES))?;
    }
    require(!hexes.is_empty(), "", "this is not a Text Mapper map: it has no line such as \"0101 forest\"")?;
    let hex = |((level, column, row), (words, label)): (Address, (Vec<String>, _))| {
        let (terrain, kind) = proposals::terrain(&words);
        FileHex { column, row, level, words, label, terrain, kind }
    };
    file.hexes = hexes.into_iter().map(hex).collect();
    // An option holds for the whole file, wherever it stands.
    let mut crossed = 0;
    for line in &mut file.lines {
        line.hexes = file.layout.crossed(&line.points).take(MOST_CROSSED + 1).collect();
        crossed += line.hexes.len();
        require(crossed <= MOST_CROSSED, "", format_args!("its lines run through more than {MOST_CROSSED} hexes"))?;
    }
    Ok(file)
}

/// `0101`, `-01-02`, `100.101`, any of them with a level, or several joined by `-`.
fn addresses(mut text: &str) -> Option<Vec<Address>> {
    let mut found = Vec::new();
    loop {
        let (address, rest) = dotted(text).or_else(|| paired(text))?;
        found.push(address);
        if rest.is_empty() {
            return Some(found);
        }
        text = rest.strip_prefix('-')?;
    }
}

/// A number of `fewest` to `most` digits, and what follows it.
fn number(text: &str, fewest: usize, most: usize) -> Option<(i32, &str)> {
    let sign = usize::from(text.starts_with('-'));
    let digits = text[sign..].bytes().take(most).take_while(u8::is_ascii_digit).count();
    let (number, rest) = text.split_at(sign + digits);
    Some((number.parse().ok().filter(|_| digits >= fewest)?, rest))
}

fn dotted(text: &str) -> Option<(Address, &str)> {
    let (column, rest) = number(text, 1, 9)?;
    let (row, rest) = number(rest.strip_prefix('.')?, 1, 9)?;
    let (level, rest) = rest.strip_prefix('.').map_or(Some((0, rest)), |rest| number(rest, 1, 9))?;
    Some(((level, column, row), rest))
}

fn paired(text: &str) -> Option<(Address, &str)> {
    let (column, rest) = number(text, 2, 2)?;
    let (row, rest) = number(rest, 2, 2)?;
    let (level, rest) = number(rest, 2, 2).filter(|_| !rest.starts_with('-')).unwrap_or((0, rest));
    Some(((level, column, row), rest))
}

/// The label is the first quotation that is not some other attribute's value. A number after it is its size.
fn words_and_label(text: &str) -> (Vec<String>, Option<String>) {
    let (mut words, mut label) = (Vec::new(), None);
    let mut parts = text.split(['"', '“', '”']);
    while let Some(outside) = parts.next() {
        let is_word = |word: &&str| !word.contains('=') && word.starts_with(char::is_alphabetic);
        words.extend(outside.split_whitespace().filter(is_word).map(|word| clipped(word).to_lowercase()));
        let is_label = !outside.ends_with('=') || outside.ends_with("name=");
        label = label.or(parts.next().map(str::trim).filter(|quoted| is_label && !quoted.is_empty()).map(clipped));
    }
    (words, label)
}

/// No longer than a name may be, even in another letter case.
fn clipped(text: &str) -> String {
    text.chars().take(100).collect()
}
