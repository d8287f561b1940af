//! Pandoc's tables, whose columns are lined up with spaces under a ruler of dashes.

/// Rewrites each such table with bars, line for line.
pub fn with_bars(text: &str) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let mut index = 1;
    while index < lines.len() {
        let Some(starts) = ruler(&lines[index]) else {
            index += 1;
            continue;
        };
        let is_row = |line: &&String| line.contains(|letter: char| !letter.is_whitespace() && letter != '-');
        let end = index + 1 + lines[index + 1..].iter().take_while(is_row).count();
        let barred: Option<Vec<_>> = lines[index - 1..end].iter().map(|line| barred(line, &starts)).collect();
        if let Some(mut barred) = barred.filter(|_| end > index + 1) {
            // Only the headings must have as many cells as the ruler.
            let lacking = (starts.len() + 1).saturating_sub(barred[0].matches('|').count());
            barred[0] += &" |".repeat(lacking);
            lines.splice(index - 1..end, barred);
        }
        index = end;
    }
    lines.join("\n")
}

/// Where each column starts, if the line is a ruler.
fn ruler(line: &str) -> Option<Vec<usize>> {
    let is_dashes = |run: &str| run.len() > 1 && run.bytes().all(|byte| byte == b'-');
    line.split(' ').all(|run| run.is_empty() || is_dashes(run)).then_some(())?;
    let starts: Vec<_> = line.match_indices('-').map(|(at, _)| at).filter(|at| !line[..*at].ends_with('-')).collect();
    (starts.len() > 1).then_some(starts)
}

/// None if a word runs from one column into the next, as prose would.
fn barred(line: &str, starts: &[usize]) -> Option<String> {
    let (mut barred, mut starts) = (String::from("|"), starts[1..].iter().peekable());
    for (column, letter) in line.chars().enumerate() {
        if starts.next_if(|start| **start == column).is_some() {
            (letter == ' ' || barred.ends_with(' ')).then_some(())?;
            barred.push('|');
        }
        barred.push(letter);
    }
    Some(barred + " |")
}
