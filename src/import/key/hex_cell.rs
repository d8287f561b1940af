//! A hex's number in a cell of a sheet.

use crate::fault::{Fault, Result};
use crate::world::map::{HexNumber, Numbering, read_lettered, read_number};

/// A spreadsheet turns 0102 into 102, which can be put right, and 01.10 into 1.1, which cannot.
pub fn read(cell: &str) -> Result<Option<(HexNumber, Numbering)>> {
    let cell = cell.to_uppercase();
    let written = cell.trim_start_matches("HEX").trim_matches([' ', '#', '\'', '[', ']']).replace(',', ".");
    let in_digits = match written.split_once('.') {
        Some((column, row)) if row.len() == 1 && read_number(&format!("{column}.0{row}")).is_some() => {
            let either = format!("{column}.0{row} or {column}.{row}0");
            return Err(Fault::new(format!("hex {written} could be {either}; write each row number with two digits")));
        }
        None if written.len() == 3 => read_number(&format!("0{written}")),
        _ => read_number(&written),
    };
    Ok(in_digits.map(|number| (number, Numbering::Digits)).or_else(|| read_lettered(&written)))
}

/// Whether it is meant as one, even if [`read`] cannot tell which.
pub fn is_one(cell: &str) -> bool {
    read(cell) != Ok(None)
}
