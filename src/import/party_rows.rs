//! Characters in rows, from a spreadsheet or a Markdown table. Headings say what each column is.

use super::party_grid::{Cells, Column, columns};
use super::text::{excerpt, within_limit};
use crate::fault::{Result, at_most, require};
use crate::id::{Id, essence};
use crate::journey::MOST_TRAVELLERS;
use crate::journey::profile::Profile;
use crate::rows::{Record, markdown, one_line, sheet};
use crate::words::list;

/// How many rows of titles may come before the headings.
const MOST_TITLE_ROWS: usize = 10;
/// What a row below the characters may begin with.
const SUMS: [&str; 6] = ["total", "totals", "sum", "average", "avg", "mean"];

/// Reads what was pasted into the grid's column `from`. Without headings, each row's cells go across from there.
pub fn read(profile: &Profile, from: Column, text: &str) -> Result<Cells> {
    within_limit(text.len(), "characters' rows")?;
    let grid = Grid { columns: columns(profile), from };
    let mut rows = grid.records(text)?;
    rows.retain(|row| !is_only_markup(row));
    at_most("rows", rows.len(), 2 * MOST_TRAVELLERS)?;
    let rows = if grid.is_on_its_side(&rows) { turned(&rows) } else { rows };
    let cells = match grid.headings(&rows) {
        Some(index) => grid.by_headings(&rows[..index], &rows[index], &rows[index + 1..]),
        None => grid.by_position(&rows)?,
    };
    require(!cells.rows.is_empty(), "", "there are no rows of characters in it")?;
    at_most("party", cells.rows.len(), MOST_TRAVELLERS)?;
    Ok(cells)
}

/// What a column may be headed, the surest first. Where a sheet has two of these, the surer is read.
fn spellings(column: Column) -> Vec<String> {
    let others = match column {
        Column::Name => "character charactername pc hero name who player",
        Column::Level => "lvl lv characterlevel",
        Column::Speed => "speedft speedfeet spd walkingspeed move movement",
        Column::Health => "maxhealth",
        Column::Proficient => "proficient proficiencies skillproficiencies skills saves tools",
        Column::Score(_) | Column::Bonus(_) => "",
    };
    let own = [column.title(), column.heading()].map(essence);
    let score = if let Column::Score(ability) = column { Some(format!("{}score", ability.id())) } else { None };
    score.into_iter().chain(others.split_whitespace().map(String::from)).chain(own).collect()
}

struct Grid {
    columns: Vec<Column>,
    from: Column,
}

impl Grid {
    /// With how many spellings are surer.
    fn column_under(&self, heading: &str) -> Option<(Column, usize)> {
        let heading = essence(heading);
        let rank = |column: &Column| Some((*column, spellings(*column).iter().position(|it| *it == heading)?));
        self.columns.iter().find_map(rank)
    }

    fn known<'a>(&self, cells: impl IntoIterator<Item = &'a String>) -> usize {
        cells.into_iter().filter(|cell| self.column_under(cell).is_some()).count()
    }

    /// A comma parts cells only where headings or numbers show that it does, since a name or a list may hold one.
    fn records(&self, text: &str) -> Result<Vec<Record>> {
        let score = |rows: &[Record]| {
            let headings = self.headings(rows).map(|index| &rows[index].cells).filter(|cells| cells.len() > 1);
            let numbers = rows.iter().flat_map(|row| row.cells.iter().skip(1)).filter(|cell| is_a_number(cell));
            (headings.map_or(0, |cells| self.known(cells)) + numbers.count()) as i32
        };
        markdown::table(text).map_or_else(|| sheet::records(text, sheet::delimiter(text, score).unwrap_or(b'\t')), Ok)
    }

    /// Whether the headings go down the side, with a column for each character.
    fn is_on_its_side(&self, rows: &[Record]) -> bool {
        let down = self.known(rows.iter().filter(|row| row.cells.len() > 1).map(|row| &row.cells[0]));
        down > 1 && rows.iter().all(|row| self.known(&row.cells) < down)
    }

    /// Which row has them. A character may be called Dex, and a list of saves may read "con, wis". So they must stand
    /// above some numbers, or else head the names or the column that was pasted into.
    fn headings(&self, rows: &[Record]) -> Option<usize> {
        let is_telling = |cell: &String| {
            self.column_under(cell).is_some_and(|(column, _)| column == Column::Name || column == self.from)
        };
        let has_numbers = rows.iter().any(has_a_number);
        rows.iter().take(MOST_TITLE_ROWS).enumerate().position(|(index, row)| match &row.cells[..] {
            [only] => index == 0 && is_telling(only),
            cells => !has_a_number(row) && (cells.iter().any(is_telling) || (has_numbers && self.known(cells) > 0)),
        })
    }

    fn by_headings(&self, titles: &[Record], headings: &Record, rows: &[Record]) -> Cells {
        let rows = rows.iter().filter(|row| row.cells != headings.cells);
        let (sums, rows): (Vec<_>, Vec<_>) = rows.partition(|row| SUMS.contains(&essence(row.cell(0)).as_str()));
        let under: Vec<_> = headings.cells.iter().map(|heading| self.column_under(heading)).collect();
        let source = |column: &Column| {
            let all = (0..under.len()).filter(|index| under[*index].is_some_and(|(other, _)| other == *column));
            let mut indexes: Vec<_> = all.collect();
            indexes.sort_by_key(|index| under[*index].map(|(_, rank)| rank));
            indexes.truncate(if *column == Column::Proficient { usize::MAX } else { 1 });
            // The corner above the names is often left blank.
            if *column == Column::Name && indexes.is_empty() && headings.cell(0).is_empty() {
                indexes.push(0);
            }
            (!indexes.is_empty()).then_some((*column, indexes))
        };
        let sources: Vec<_> = self.columns.iter().filter_map(source).collect();
        let read = |row: &&Record| {
            let joined = |indexes: &[usize]| indexes.iter().map(|index| row.cell(*index)).collect::<Vec<_>>().join(",");
            sources.iter().map(|(column, indexes)| (*column, as_typed(*column, &joined(indexes)))).collect()
        };

        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_unread = |index: &usize| {
            sources.iter().all(|(_, read)| !read.contains(index)) && rows.iter().any(|row| !row.cell(*index).is_empty())
        };
        let name = |index: usize| match headings.cell(index) {
            "" => format!("column {}", index + 1),
            heading => excerpt(heading),
        };
        let titles = titles.iter().chain(sums).map(|row| excerpt(row.cells.join(" ").trim())).collect();
        let unread: [(_, Vec<_>); 2] = [
            ("Columns that were not read", (0..width).filter(is_unread).map(name).collect()),
            ("Rows that were not read", titles),
        ];
        let unread =
            unread.iter().filter(|(_, all)| !all.is_empty()).map(|(what, all)| format!("{what}: {}.", list(all)));
        Cells { rows: rows.iter().map(read).collect(), unread: unread.collect() }
    }

    fn by_position(&self, rows: &[Record]) -> Result<Cells> {
        let onward: Vec<_> = self.columns.iter().copied().skip_while(|column| *column != self.from).collect();
        if let [first, second, ..] = rows {
            let is_headings = first.cells.len() > 1 && !has_a_number(first) && has_a_number(second);
            let is_a_character =
                first.cells.iter().zip(&onward).all(|(cell, column)| cell.is_empty() || !column.is_number());
            let known: Vec<_> = self.columns.iter().map(|column| column.heading().to_owned()).collect();
            let cause = format_args!("none of the headings is one that Rutter knows. Those are {}", list(&known));
            require(!is_headings || is_a_character, "", cause)?;
        }
        let fits = rows.iter().all(|row| row.cells.len() <= onward.len());
        require(fits, "", "what was pasted has more columns than the grid")?;
        let cell = |(column, text): (&Column, &String)| (*column, as_typed(*column, text));
        let rows = rows.iter().map(|row| onward.iter().zip(&row.cells).map(cell).collect());
        Ok(Cells { rows: rows.collect(), unread: Vec::new() })
    }
}

fn is_a_number(cell: &str) -> bool {
    cell.trim_start_matches(['+', '-', '−']).starts_with(|letter: char| letter.is_ascii_digit())
}

/// A ruler of dashes, or the fence of a block of code.
fn is_only_markup(row: &Record) -> bool {
    row.cell(0).starts_with("```") || row.cells.concat().chars().all(|letter| "-=:".contains(letter))
}

fn has_a_number(row: &Record) -> bool {
    row.cells.iter().any(|cell| is_a_number(cell))
}

fn turned(rows: &[Record]) -> Vec<Record> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let column = |index| Record { line: index + 1, cells: rows.iter().map(|row| row.cell(index).into()).collect() };
    (0..width).map(column).filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).collect()
}

/// A cell without what a character sheet writes around its number: "30 ft.", "16 (+3)", "5th", or a dash for none.
fn as_typed(column: Column, cell: &str) -> String {
    let (number, after) = cell.split_at(cell.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(cell.len()));
    let says_no_more = match column {
        Column::Name => return one_line(cell),
        Column::Proficient => return cell.replace('\n', ","),
        _ if ["-", "–", "—"].contains(&cell) => return String::new(),
        Column::Speed => ["ft", "ft.", "feet", "'", "’"].contains(&after.trim().to_lowercase().as_str()),
        Column::Level => ["st", "nd", "rd", "th"].contains(&after),
        Column::Score(_) => after.trim().starts_with('(') && after.ends_with(')'),
        Column::Health | Column::Bonus(_) => false,
    };
    if says_no_more && !number.is_empty() { number } else { cell }.into()
}
