//! The odd shapes that lists take once copied from a page, put back to a roll and its result on each line.

use super::lists::Line;
use super::rolls::{Entry, Numbered, Span, drop_die_letters};

pub fn straightened(lines: &[Line]) -> Vec<Line> {
    let mut lines = lines.to_vec();
    drop_die_letters(lines.iter_mut().map(|line| &mut line.text));
    join_rolls_to_results(lines)
}

/// Some lists put each roll on a line above its result. One lone number is more likely a page's.
fn join_rolls_to_results(lines: Vec<Line>) -> Vec<Line> {
    let is_bare = |line: &Line| Numbered::read(&line.text).is_some_and(|roll| roll.rest.is_empty());
    let is_result = |line: &Line| !is_bare(line) && Numbered::read(&line.text).is_none_or(|roll| roll.may_be_a_count);
    if lines.windows(2).filter(|pair| is_bare(&pair[0]) && is_result(&pair[1])).count() < 2 {
        return lines;
    }
    let mut joined: Vec<Line> = Vec::new();
    for line in lines {
        match joined.last_mut().filter(|above| is_bare(above) && is_result(&line)) {
            Some(above) => {
                above.text = format!("{}: {}", above.text.trim_end_matches([':', '.', ')']), line.text);
                above.anchor = line.anchor;
            }
            None => joined.push(line),
        }
    }
    joined
}

/// Whether a line with no roll plainly carries on the sentence above it.
pub fn is_wrapped(above: &Line, line: &Line) -> bool {
    let ends_a_sentence = |line: &Line| line.text.ends_with(['.', '!', '?']);
    line.runs_on && (line.text.starts_with(char::is_lowercase) || !ends_a_sentence(above) && ends_a_sentence(line))
}

/// The rows of a table that was printed as two halves, if each row's text holds the roll that would stand beside it.
pub fn as_halves(entries: &[Entry]) -> Option<Vec<Entry>> {
    let (mut left, mut right) = (Vec::new(), Vec::new());
    let mut last = entries.last()?.span;
    for entry in entries {
        let follows = |(space, _): (usize, _)| {
            let word = entry.text[space..].split_whitespace().next()?;
            let span = Span::in_cell(word).filter(|span| span.follows(last))?;
            Some((&entry.text[..space], span, entry.text[space..].trim_start()[word.len()..].trim()))
        };
        match entry.text.match_indices(' ').find_map(follows) {
            Some((own, span, beside)) => {
                left.push(Entry::new(entry.line, entry.span, own.into()));
                right.push(Entry::new(entry.line, span, beside.into()));
                last = span;
            }
            None => left.push(entry.clone()),
        }
    }
    (right.len() > 1 && right.len() + 1 >= left.len()).then(|| [left, right].concat())
}
