//! Markdown as plain lines and tables. Links keep only their words.

use std::mem::take;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::sheet::Row;
use crate::import::text::item_number;

pub enum Block {
    Line(Line),
    Table(Vec<Row>),
}

#[derive(Default)]
pub struct Line {
    pub text: String,
    pub heading: Option<HeadingLevel>,
    pub begins_in_bold: bool,
    /// It carries on the paragraph of the line before.
    pub runs_on: bool,
}

#[derive(Default)]
struct Flattener {
    blocks: Vec<Block>,
    line: Line,
    rows: Vec<Row>,
}

pub fn blocks(text: &str) -> Vec<Block> {
    let mut flat = Flattener::default();
    let options = Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    for (event, span) in Parser::new_ext(text, options).into_offset_iter() {
        flat.take_in(event, &text[span]);
    }
    flat.end_line();
    flat.blocks
}

impl Flattener {
    fn take_in(&mut self, event: Event, source: &str) {
        match event {
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                for piece in text.split_inclusive('\n') {
                    self.line.text += piece;
                    if piece.ends_with('\n') {
                        self.end_line();
                    }
                }
            }
            Event::SoftBreak | Event::HardBreak => {
                self.end_line();
                self.line.runs_on = true;
            }
            Event::Start(Tag::Heading { level, .. }) => self.line.heading = Some(level),
            Event::Start(Tag::Strong) => self.line.begins_in_bold |= self.line.text.is_empty(),
            // To Markdown, "0102. A tower" is an item of a numbered list.
            Event::Start(Tag::Item) => {
                self.end_line();
                let digits = item_number(source);
                self.line.text = if digits.is_empty() { String::new() } else { format!("{digits}. ") };
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => self.rows.push(Row::new()),
            Event::End(TagEnd::TableCell) => {
                let cell = take(&mut self.line).text;
                self.rows.last_mut().into_iter().for_each(|row| row.push(cell.trim().into()));
            }
            Event::End(TagEnd::Table) => self.blocks.push(Block::Table(take(&mut self.rows))),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::CodeBlock) => self.end_line(),
            _ => {}
        }
    }

    fn end_line(&mut self) {
        let line = take(&mut self.line);
        if !line.text.trim().is_empty() {
            self.blocks.push(Block::Line(Line { text: line.text.trim().into(), ..line }));
        }
    }
}
