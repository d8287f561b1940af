//! Markdown as plain lines and tables. Any text is Markdown, so plain notes and lists come this way too.

use std::mem::take;
use std::ops::Range;

pub use pulldown_cmark::HeadingLevel;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

pub use super::inline::{Inline, Words};
use super::inline::{KEPT_BAR, keep_bars, without_tags};
use super::{Record, aligned, one_line, plain};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Line(Line),
    /// Its records that are not blank, from the headings down. There is at least one.
    Table(Vec<Record>),
}

/// A line that is not blank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// With no markup. An item of a numbered list begins with its number, as in "12. A pedlar".
    pub text: String,
    pub heading: Option<HeadingLevel>,
    pub begins_in_bold: bool,
    /// It carries on the paragraph of the line above.
    pub runs_on: bool,
    /// It begins an item of a list.
    pub is_item: bool,
    /// How many items it lies within, besides any that it begins.
    pub depth: usize,
    /// It is within an HTML `<table>`, whose cells are not told apart.
    pub is_in_html_table: bool,
}

/// The lines and tables in order, without front matter or images. Links and code keep only their words.
pub fn blocks(text: &str) -> Vec<Block> {
    blocks_with(text, &Words)
}

pub fn blocks_with(text: &str, inline: &dyn Inline) -> Vec<Block> {
    let source = keep_bars(&aligned::with_bars(&without_front_matter(&plain(text))));
    let line_ends = source.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut note = Note { source: &source, line_ends, ..Note::default() };
    let parser = Parser::new_ext(&source, Options::ENABLE_TABLES | Options::ENABLE_WIKILINKS);
    parser.into_offset_iter().for_each(|(event, range)| note.take_in(event, range, inline));
    note.end_line();
    note.blocks
}

/// The first table, for text that should hold nothing else.
pub fn table(text: &str) -> Option<Vec<Record>> {
    blocks(text).into_iter().find_map(|block| if let Block::Table(records) = block { Some(records) } else { None })
}

/// Front matter is blanked, so that lines keep their numbers.
pub fn without_front_matter(text: &str) -> String {
    let mut lines: Vec<_> = text.lines().map(str::trim_end).collect();
    if lines.first() == Some(&"---")
        && let Some(inside) = lines[1..].iter().position(|line| *line == "---")
        && lines[1].split_once(':').is_some_and(|(key, _)| key.starts_with(char::is_alphabetic))
    {
        lines[..inside + 2].fill("");
    }
    lines.join("\n")
}

#[derive(Default)]
struct Note<'a> {
    source: &'a str,
    line_ends: Vec<usize>,
    blocks: Vec<Block>,
    /// The line or cell so far.
    line: Line,
    cells: Vec<String>,
    last_cell_end: usize,
    records: Vec<Record>,
    lists: Vec<List>,
    /// The open link's target, and where its words begin.
    link: Option<(String, usize)>,
    open_images: usize,
    is_in_html_table: bool,
}

#[derive(Default)]
struct List {
    items: u64,
    /// Some item has a number other than 1.
    is_numbered_by_hand: bool,
}

impl Note<'_> {
    fn take_in(&mut self, event: Event, range: Range<usize>, inline: &dyn Inline) {
        let number = self.line_ends.partition_point(|end| *end < range.start) + 1;
        if self.line.text.is_empty() {
            self.line.number = number;
        }
        // In "1. -" and "2. ---", what Markdown takes for another block is the item's text.
        let is_beside_a_number = !self.line.text.is_empty() && self.line.number == number;
        match event {
            Event::Start(Tag::Image { .. }) => self.open_images += 1,
            Event::End(TagEnd::Image) => self.open_images -= 1,
            _ if self.open_images > 0 => {}
            Event::Text(text) => self.add(&text),
            Event::Html(html) => self.add_html(&html),
            Event::InlineHtml(tag) => self.line.text += &without_tags(&tag),
            Event::Code(code) => self.line.text += &inline.code(&code.replace(KEPT_BAR, "|")),
            Event::Start(Tag::Strong) => self.line.begins_in_bold |= self.line.text.is_empty(),
            // The stars of "2d6*10 gp and 1d4*5 sp" multiply.
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
                if self.source[..range.start].ends_with(|letter: char| letter.is_ascii_digit()) =>
            {
                self.line.text.push('*');
            }
            Event::Start(Tag::Link { link_type, dest_url, .. }) => {
                let is_a_note = matches!(link_type, LinkType::WikiLink { .. }) || !dest_url.contains([':', '@']);
                self.link = is_a_note.then(|| (dest_url.to_string(), self.line.text.len()));
            }
            Event::End(TagEnd::Link) => self.end_link(inline),
            Event::SoftBreak | Event::HardBreak => {
                self.end_line();
                self.line.runs_on = true;
            }
            Event::Rule if is_beside_a_number => self.line.text += &self.source[range],
            Event::Start(Tag::List(_)) => {
                if !is_beside_a_number {
                    self.end_line();
                }
                self.lists.push(List::default());
            }
            Event::Start(Tag::Item) if is_beside_a_number => {
                self.line.text.extend([self.source[range].split_whitespace().next().unwrap_or_default(), " "]);
            }
            Event::Start(Tag::Item) => self.start_item(range),
            Event::End(TagEnd::List(_)) => {
                self.lists.pop();
                self.end_line();
            }
            Event::Start(Tag::Heading { level, .. }) => {
                self.end_line();
                self.line.heading = Some(level);
            }
            Event::Start(Tag::Table(_))
            | Event::End(
                TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::CodeBlock | TagEnd::HtmlBlock,
            ) => self.end_line(),
            Event::End(TagEnd::TableCell) => {
                self.cells.push(tidy(&take(&mut self.line.text)));
                self.last_cell_end = self.last_cell_end.max(range.end);
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                // The parser drops any cells beyond the last heading.
                let beyond = self.source.get(self.last_cell_end..range.end).unwrap_or_default().split('|').map(tidy);
                let cells = self.cells.drain(..).chain(beyond.filter(|cell| !cell.is_empty()));
                self.records.extend(Record::new(number, cells));
            }
            Event::End(TagEnd::Table) => {
                self.blocks.extend((!self.records.is_empty()).then(|| Block::Table(take(&mut self.records))));
                self.end_line();
            }
            _ => {}
        }
    }

    /// Only a block of code or of HTML has line ends in its text.
    fn add(&mut self, text: &str) {
        for piece in text.split_inclusive('\n') {
            self.line.text += piece;
            if piece.ends_with('\n') {
                let next = self.line.number + 1;
                self.end_line();
                self.line.number = next;
            }
        }
    }

    fn add_html(&mut self, html: &str) {
        let tags = html.to_ascii_lowercase();
        self.is_in_html_table |= tags.contains("<table");
        self.line.is_in_html_table = self.is_in_html_table;
        self.is_in_html_table &= !tags.contains("</table");
        self.add(&html_escape::decode_html_entities(&without_tags(html)));
    }

    fn end_link(&mut self, inline: &dyn Inline) {
        if let Some((target, start)) = self.link.take().filter(|(_, start)| self.line.text.is_char_boundary(*start)) {
            let words = self.line.text.split_off(start);
            let target = target.split(KEPT_BAR).next().unwrap_or_default();
            self.line.text += &inline.link(target, words.rsplit(KEPT_BAR).next().unwrap_or_default());
        }
    }

    /// The parser drops an item's number, which may be a roll or a hex.
    fn start_item(&mut self, range: Range<usize>) {
        (self.line.is_item, self.line.depth) = (true, self.lists.len().saturating_sub(1));
        let Some(list) = self.lists.last_mut() else { return };
        let digits = self.source[range].trim_start().split(|letter: char| !letter.is_ascii_digit()).next();
        list.items += 1;
        if let Some(digits) = digits.filter(|digits| !digits.is_empty()) {
            // Markdown counts for a writer who numbers every item 1.
            list.is_numbered_by_hand |= digits != "1";
            self.line.text = if list.is_numbered_by_hand { format!("{digits}. ") } else { format!("{}. ", list.items) };
        }
    }

    fn end_line(&mut self) {
        let next = Line { depth: self.lists.len(), is_in_html_table: self.is_in_html_table, ..Line::default() };
        let line = std::mem::replace(&mut self.line, next);
        let text = tidy(line.text.trim_start_matches(['•', ' ']));
        self.blocks.extend((!text.is_empty()).then_some(Block::Line(Line { text, ..line })));
    }
}

fn tidy(text: &str) -> String {
    one_line(text).replace(KEPT_BAR, "|")
}
