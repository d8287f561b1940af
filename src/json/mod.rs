//! The one JSON reader and the one JSON writer.

mod by_key;

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::ser::{Formatter, Serializer};

use self::by_key::ByKey;
use crate::fault::{Fault, Result};
use crate::id::unknown;

/// Reads JSON. A fault names the cause and the line.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    let mut input = serde_json::Deserializer::from_str(text);
    let value = T::deserialize(ByKey(&mut input)).and_then(|value| input.end().map(|()| value));
    value.map_err(|error| explain("", &error))
}

/// How much a fault in a file says about where it is. It is a type, so that a binary holds only the reader it uses.
pub trait Reader {
    fn read<T: DeserializeOwned>(text: &str) -> Result<T>;
}

/// Names the line.
pub struct ByLine;

/// Names the path too, such as `party[2].speed`. That nearly doubles the code of every type that it reads.
pub struct ByPath;

impl Reader for ByLine {
    fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
        read(text)
    }
}

impl Reader for ByPath {
    fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
        let mut input = serde_json::Deserializer::from_str(text);
        let value = serde_path_to_error::deserialize(ByKey(&mut input))
            .map_err(|error| explain(&error.path().to_string(), error.inner()))?;
        input.end().map_err(|error| explain("", &error))?;
        Ok(value)
    }
}

fn explain(path: &str, error: &serde_json::Error) -> Fault {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
    // serde quotes the stranger first, and then each name that it knows.
    let mut quoted = message.split('`').skip(1).step_by(2);
    let cause = if error.is_eof() {
        "the file is empty or cut short".into()
    } else if error.is_syntax() {
        format!("this is not valid JSON: {message}")
    } else if message.starts_with("unknown field") || message.starts_with("unknown variant") {
        unknown("key", quoted.next().unwrap_or_default(), &mut quoted)
    } else if message.starts_with("missing field") {
        format!("the key \"{}\" is missing", quoted.next().unwrap_or_default())
    } else {
        in_plain_words(message)
    };
    let path = path.trim_end_matches(['?', '.']);
    Fault::at(path, format!("{cause} (line {}, column {})", error.line(), error.column()))
}

/// Replaces the Rust types that serde expects with what a GM would call them.
fn in_plain_words(message: &str) -> String {
    let Some((found, expected)) = message.rsplit_once(", expected ") else { return message.into() };
    let expected = match expected {
        "u8" | "u16" | "u32" | "u64" => "a whole number within this key's range, and not below 0",
        "i8" | "i16" | "i32" | "i64" => "a whole number within this key's range",
        "f64" => "a number",
        "a sequence" => "a list",
        "a boolean" => "true or false",
        other if other.starts_with("struct ") => "an object",
        other => other,
    };
    let found = found.split_once(": ").map_or(found, |(_, found)| found);
    format!("found {}, but expected {expected}", found.chars().take(80).collect::<String>())
}

/// JSON on one line.
pub fn compact<T: Serialize + ?Sized>(value: &T) -> String {
    readable(value, 0)
}

/// JSON with one item to a line for the outer `depth` levels, and whatever is deeper kept together.
pub fn readable<T: Serialize + ?Sized>(value: &T, depth: usize) -> String {
    readable_in(0, value, depth)
}

/// [`readable`], in a buffer that starts with this much room.
pub fn readable_in<T: Serialize + ?Sized>(room: usize, value: &T, depth: usize) -> String {
    let mut bytes = Vec::with_capacity(room);
    let layout = Layout { open_depth: depth, depth: 0, is_empty: false };
    value.serialize(&mut Serializer::with_formatter(&mut bytes, layout)).expect("our types have only string keys");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

struct Layout {
    open_depth: usize,
    depth: usize,
    is_empty: bool,
}

impl Layout {
    fn open(&mut self, out: &mut (impl io::Write + ?Sized), bracket: &[u8]) -> io::Result<()> {
        (self.depth, self.is_empty) = (self.depth + 1, true);
        out.write_all(bracket)
    }

    fn item(&mut self, out: &mut (impl io::Write + ?Sized), first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b"," })?;
        self.new_line(out, self.depth)
    }

    fn close(&mut self, out: &mut (impl io::Write + ?Sized), bracket: &[u8]) -> io::Result<()> {
        if !self.is_empty {
            self.new_line(out, self.depth - 1)?;
        }
        (self.depth, self.is_empty) = (self.depth - 1, false);
        out.write_all(bracket)
    }

    fn new_line(&mut self, out: &mut (impl io::Write + ?Sized), indent: usize) -> io::Result<()> {
        self.is_empty = false;
        if self.depth > self.open_depth {
            return Ok(());
        }
        out.write_all(b"\n")?;
        (0..indent).try_for_each(|_| out.write_all(b"  "))
    }
}

impl Formatter for Layout {
    fn begin_array<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"[")
    }

    fn begin_array_value<W: io::Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn end_array<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"]")
    }

    fn begin_object<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"{")
    }

    fn begin_object_key<W: io::Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn begin_object_value<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if self.depth > self.open_depth { b":" } else { b": " })
    }

    fn end_object<W: io::Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"}")
    }
}
