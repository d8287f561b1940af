//! What becomes of the markup within a line of Markdown.

/// Stands for a bar that parts no cells. [`plain`](super::plain) text has no control characters of its own.
pub const KEPT_BAR: &str = "\u{3}";

/// HTML tags that only style their words.
const STYLING: &str = "a b code del em font i mark s small span strong sub sup u";
/// HTML tags that set their words apart. Anything else in angle brackets is the writer's own text.
const PARTING: &str =
    "br caption center details div h1 h2 h3 h4 h5 h6 hr li ol p summary table tbody td tfoot th thead tr ul";

/// How a reader wants code and links written. As it stands, each keeps only its words.
pub trait Inline {
    fn code(&self, code: &str) -> String {
        code.into()
    }

    /// `[[target|words]]`, or `[words](target)` where the target is no web address.
    fn link(&self, _target: &str, words: &str) -> String {
        words.into()
    }
}

/// Keeps only the words.
pub struct Words;

impl Inline for Words {}

/// Writers seldom escape the bar of `[[note|words]]` or of a Dice Roller's flags, and it would end a table's cell.
pub fn keep_bars(text: &str) -> String {
    let kept_between = |text: &str, open: &str, close: &str| {
        let kept = |piece: &str| match piece.split_once(close).filter(|(inside, _)| !inside.contains('\n')) {
            Some((inside, after)) => [&inside.replace("\\|", "|").replace('|', KEPT_BAR), close, after].concat(),
            None => piece.into(),
        };
        let mut pieces = text.split(open);
        pieces.next().map(String::from).into_iter().chain(pieces.map(kept)).collect::<Vec<_>>().join(open)
    };
    kept_between(&kept_between(text, "[[", "]]"), "`dice", "`")
}

pub fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let name = piece.trim_start_matches('/').split([' ', '/', '>']).next().unwrap_or_default();
        let is_among = |names: &str| names.split(' ').any(|listed| listed.eq_ignore_ascii_case(name));
        match piece.split_once('>') {
            Some((_, after)) if is_among(STYLING) => text += after,
            Some((_, after)) if is_among(PARTING) => text.extend([" ", after]),
            _ => text.extend(["<", piece]),
        }
    }
    text
}
