//! A Foundry result's HTML, inline rolls and links, as the text of a row.

use super::calls;
use super::reader::as_name;
use crate::rows::one_line;
use crate::world::gm_tables::has_count;

/// Tags that fall within a word or a sentence. Any other parts the words around it.
const STYLING: &str = "a b code em font i mark s small span strong sub sup u";
/// What a UUID can name, other than a table.
const DOCUMENTS: &str = "Actor Adventure Cards Item JournalEntry JournalEntryPage Macro Playlist PlaylistSound Scene";
/// No roll or link is longer, and looking no further keeps a text of nothing but brackets linear.
const LONGEST_MARKUP: usize = 300;

/// A link to a document, whose `path` ends in its type or pack, and then its id. It is a call if that is a table.
pub fn link(path: &str, words: &str) -> String {
    let mut steps = path.split('#').next().unwrap_or(path).rsplit('.');
    let (id, holder) = (steps.next().unwrap_or_default(), steps.next().unwrap_or_default());
    let words = calls::plain(words);
    let words_or = |unnamed: String| if words.is_empty() { unnamed } else { words.clone() };
    let mut holder_words = holder.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase);
    if DOCUMENTS.split(' ').any(|document| document == holder) {
        words_or(format!("(a linked {holder})"))
    } else if holder_words.any(|word| word.trim_start_matches("roll").starts_with("table")) {
        calls::call(id, &as_name(&words_or(id.into())))
    } else {
        // A pack's result does not say what the pack holds, and an export may have no ids.
        calls::mention(&calls::either(id, &words), &words_or("(a link)".into()))
    }
}

pub fn plain(html: &str) -> String {
    let text = one_line(&html_escape::decode_html_entities(&without_tags(html))).replace(char::is_control, "");
    let (mut plain, mut rest) = (String::new(), &text[..]);
    while let Some(start) = rest.find(['[', '@', '&']) {
        let (words, after) = markup(&rest[start..]).unwrap_or_else(|| (rest[start..=start].into(), &rest[start + 1..]));
        plain.extend([&rest[..start], &words]);
        rest = after;
    }
    plain + rest
}

fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let name = piece.trim_start_matches('/').split([' ', '/', '>']).next().unwrap_or_default();
        match piece.split_once('>').filter(|_| name.starts_with(|letter: char| letter.is_ascii_alphabetic())) {
            Some((_, after)) if STYLING.split(' ').any(|tag| tag.eq_ignore_ascii_case(name)) => text += after,
            Some((_, after)) => text.extend([" ", after]),
            None => text.extend(["<", piece]),
        }
    }
    text
}

/// The words for the `[[roll]]`, `@Link[…]` or `&Reference[…]` that a text begins with, and what follows its `{label}`.
fn markup(text: &str) -> Option<(String, &str)> {
    let opening = match text.strip_prefix(['@', '&']) {
        Some(named) => named.trim_start_matches(|letter: char| letter.is_ascii_alphabetic()),
        None => text,
    };
    let name = &text[..text.len() - opening.len()];
    let (inside, after) = enclosed(opening, '[', ']')?;
    let (label, after) = enclosed(after, '{', '}').unwrap_or(("", after));
    let words = match name {
        "" => roll(inside.strip_prefix('[')?.strip_suffix(']')?, label),
        "@" | "&" => return None,
        "@Damage" => roll(inside, label),
        "@UUID" | "@Embed" | "@Compendium" => link(inside, label),
        _ if name == "@RollTable" || DOCUMENTS.split(' ').any(|document| document == &name[1..]) => {
            link(&format!("{}.{inside}", &name[1..]), label)
        }
        _ if label.is_empty() => inside.replace('|', " "),
        _ => label.into(),
    };
    Some((words, after))
}

/// What is within the bracket that a text begins with, and what follows the one that matches it.
fn enclosed(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let (text, mut depth) = (text.strip_prefix(open)?, 1);
    let (end, _) = text.char_indices().take(LONGEST_MARKUP).find(|(_, letter)| {
        depth += i32::from(*letter == open) - i32::from(*letter == close);
        depth == 0
    })?;
    Some((&text[..end], &text[end + 1..]))
}

/// `/r 2d6[cold] # why`, with its dice once: a label that has dice says it all, and one of only a number is an average.
fn roll(command: &str, label: &str) -> String {
    let roll =
        command.strip_prefix('/').map_or(command, |command| command.split_once(' ').map_or("", |(_, roll)| roll));
    let roll = one_line(&roll.split('#').next().unwrap_or(roll).replace(['[', ']'], " "));
    match label {
        _ if !label.contains(char::is_alphabetic) => roll,
        _ if has_count(label) || !has_count(&roll) => label.into(),
        _ => format!("{roll} ({label})"),
    }
}
