//! How a file's cells fit together, and so which of them a line crosses.

/// A column and a row, as the file numbers them.
pub type Numbers = [i32; 2];

/// Steps to a neighbour, in the order that Text Mapper tries them: for hexes, clockwise from the north-west.
const FROM_A_HIGH_HEX: &[Numbers] = &[[-1, -1], [0, -1], [1, -1], [1, 0], [0, 1], [-1, 0]];
const FROM_A_LOW_HEX: &[Numbers] = &[[-1, 0], [0, -1], [1, 0], [1, 1], [0, 1], [-1, 1]];
const FROM_A_SQUARE: &[Numbers] = &[[-1, 0], [1, 0], [0, -1], [0, 1]];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    square: bool,
    pointy_topped: bool,
    even_columns_high: bool,
}

impl Layout {
    /// Takes note of what an instruction says about the grid. A library is known only by its name or its shapes.
    pub fn heed(&mut self, instruction: &str) {
        let instruction = instruction.to_lowercase();
        match instruction.split_whitespace().collect::<Vec<_>>()[..] {
            ["option", "swap-even-odd", ..] => self.even_columns_high = true,
            ["option", "horizontal", ..] => self.pointy_topped = true,
            ["include", address, ..] => {
                let library = address.rsplit('/').next().unwrap_or(address);
                self.square |= library.contains("square") || library.contains("gridmapper");
            }
            _ => self.square |= instruction.starts_with("<rect") && instruction.contains("id=\"square\""),
        }
    }

    pub fn is_high(self, column: i32) -> bool {
        (column % 2 == 0) == self.even_columns_high
    }

    /// What the GM must know, if Rutter's grid is not the file's.
    pub fn warning(self) -> Option<String> {
        let drawn = match self {
            Self { square: true, .. } => "squares",
            Self { pointy_topped: true, .. } => "pointy-topped hexes",
            _ => return None,
        };
        Some(format!(
            "This map is drawn on {drawn}, and Rutter reads it as flat-topped hexes. Each keeps its number, \
             but diagonal neighbours and distances will differ."
        ))
    }

    /// Every cell from the first point to the last. This is how Text Mapper draws, and not the straightest way.
    pub fn crossed(self, points: &[Numbers]) -> impl Iterator<Item = Numbers> {
        let stretches = points.windows(2).flat_map(move |ends| {
            let step = move |here: &Numbers| (*here != ends[1]).then(|| self.step(*here, ends[1]));
            std::iter::successors(Some(ends[0]), step).skip(1)
        });
        points.first().copied().into_iter().chain(stretches)
    }

    fn step(self, [column, row]: Numbers, goal: Numbers) -> Numbers {
        let steps = match (self.square, self.is_high(column)) {
            (true, _) => FROM_A_SQUARE,
            (false, true) => FROM_A_HIGH_HEX,
            (false, false) => FROM_A_LOW_HEX,
        };
        let miss = |next: &Numbers| (0..2).map(|axis| i64::from(goal[axis] - next[axis]).pow(2)).sum::<i64>();
        steps.iter().map(|[east, south]| [column + east, row + south]).min_by_key(miss).unwrap_or(goal)
    }
}
