//! The whole journal as Markdown. All text is escaped, whoever wrote it.

use super::{Edition, Filter, Ledger, Reader};
use crate::fault::Result;
use crate::id::Id;
use crate::play::Game;

pub fn markdown(game: &Game, edition: Edition) -> Result<String> {
    let mut text = format!("# {}\n\n{}\n", on_one_line(&game.sheet().state.setup.name), edition.name());
    let mut trip = String::new();
    for page in Reader::new(game, edition).find(game.journey(), &Filter::default(), usize::MAX)?.iter().rev() {
        let so_far = if page.number == game.journey().day_number() { " (so far)" } else { "" };
        if page.trip != trip {
            trip.clone_from(&page.trip);
            text += &format!("\n---\n\n*{}*\n", on_one_line(&trip));
        }
        text += &format!("\n## {}{so_far}\n", on_one_line(&page.heading()));
        for (topic, paragraph) in page.paragraphs() {
            text += &format!("\n**{}.** {}\n", topic.name(), escaped_lines(&paragraph).join("  \n"));
        }
    }
    text += "\n## Ledger\n\n";
    for (index, row) in Ledger::of(game)?.totals().iter().enumerate() {
        text += &format!("| {} |\n", row.iter().map(|cell| on_one_line(cell)).collect::<Vec<_>>().join(" | "));
        if index == 0 {
            text += &format!("{}|\n", "|---".repeat(row.len()));
        }
    }
    Ok(text)
}

fn on_one_line(text: &str) -> String {
    escaped_lines(text).join(" ")
}

/// Blank lines and indents go, since they would end the paragraph or start a block of code.
fn escaped_lines(text: &str) -> Vec<String> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).map(escaped).collect()
}

fn escaped(line: &str) -> String {
    let mut out = String::new();
    for (at, letter) in line.char_indices() {
        let (before, after) = line.split_at(at);
        let is_a_list_marker =
            || before.bytes().all(|byte| byte.is_ascii_digit()) && after.chars().nth(1).is_none_or(char::is_whitespace);
        let is_markup = match letter {
            '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' | '@' => true,
            '-' | '=' => before.is_empty(),
            '+' | ')' => is_a_list_marker(),
            // Some readers make links of bare addresses.
            '.' => is_a_list_marker() || before.ends_with("www"),
            ':' => before.is_empty() || after.starts_with("://"),
            _ => false,
        };
        match letter {
            // Entities, because not every reader honours a backslash before these.
            '<' => out += "&lt;",
            '>' => out += "&gt;",
            '&' => out += "&amp;",
            _ if is_markup => out.extend(['\\', letter]),
            _ => out.push(letter),
        }
    }
    out
}
