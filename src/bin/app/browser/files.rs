//! Files that the GM brings.

use std::rc::Rc;

use rutter::fault::{Fault, Result};
use rutter::import::picture::within_byte_limit;
use rutter::journey::LARGEST_FILE;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File, FileList, FileReader, HtmlInputElement};

/// Takes a file's name and its text.
pub type OnText = Rc<dyn Fn(String, Result<String>)>;

fn listed(files: Option<FileList>) -> Vec<File> {
    files.map_or_else(Vec::new, |files| (0..files.length()).filter_map(|index| files.get(index)).collect())
}

/// The files just picked. The input is cleared, so that the same file can be picked again.
pub fn picked(event: &Event) -> Vec<File> {
    let Some(input) = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok()) else {
        return Vec::new();
    };
    let files = listed(input.files());
    input.set_value("");
    files
}

/// The files of a drop event.
pub fn dropped(event: &DragEvent) -> Vec<File> {
    listed(event.data_transfer().and_then(|data| data.files()))
}

pub fn read_all(files: Vec<File>, done: OnText) {
    read_each(files, false, done);
}

pub fn within_picture_limit(file: &File) -> Result {
    within_byte_limit(file.size() as usize)
}

/// The text of each is a data URL.
pub fn read_pictures(files: Vec<File>, done: OnText) {
    read_each(files, true, done);
}

fn read_each(files: Vec<File>, is_picture: bool, done: OnText) {
    for file in files {
        if let Err(fault) = read(&file, is_picture, done.clone()) {
            done(file.name(), Err(fault));
        }
    }
}

fn read(file: &File, is_picture: bool, done: OnText) -> Result {
    let unreadable = || Fault::new("the browser could not read this file");
    rutter::save::within_file_limit(file.size().min(LARGEST_FILE as f64 + 1.0) as usize)?;
    let reader = FileReader::new().map_err(|_| unreadable())?;
    let (name, bytes, finished) = (file.name(), file.size() as usize, reader.clone());
    let on_end = move || {
        let text = finished.result().ok().and_then(|text| text.as_string()).ok_or_else(unreadable);
        done(name, text.and_then(|text| rutter::save::fully_decoded(&text, bytes).map(|()| text)))
    };
    reader.set_onloadend(Some(Closure::once_into_js(on_end).unchecked_ref()));
    if is_picture { reader.read_as_data_url(file) } else { reader.read_as_text(file) }.map_err(|_| unreadable())
}

/// Takes files that are dropped on the page, and text that is pasted into it, whenever they are `wanted`.
pub fn on_drop_or_paste(wanted: impl Fn() -> bool + 'static, receiver: impl Fn() -> OnText + 'static) {
    // Left alone, the browser would leave the app to show a dropped file.
    let carries_files = |data: &DataTransfer| data.types().includes(&"Files".into(), 0);
    super::listen("dragover", move |event| {
        if transfer(&event).as_ref().is_some_and(carries_files) {
            event.prevent_default();
        }
    });
    let take = Rc::new(move |event: Event| {
        let Some(data) = transfer(&event) else { return };
        let (text, files) = contents(&event, &data);
        if files.is_empty() && super::is_in_field(&event) {
            return;
        }
        event.prevent_default();
        match files {
            _ if !wanted() => {}
            files if files.is_empty() => receiver()("The pasted text".into(), Ok(text)),
            files => read_all(files, receiver()),
        }
    });
    for (name, take) in [("drop", take.clone()), ("paste", take)] {
        super::listen(name, move |event| take(event));
    }
}

/// The text and the files of a drop or a paste.
fn contents(event: &Event, data: &DataTransfer) -> (String, Vec<File>) {
    let (text, mut files) = (data.get_data("text").unwrap_or_default(), listed(data.files()));
    // Office programs put a picture of what was copied beside its text.
    let is_copied_text = event.type_() == "paste" && !text.is_empty();
    files.retain(|file| !(is_copied_text && is_a_picture(file)));
    (text, files)
}

fn is_a_picture(file: &File) -> bool {
    file.type_().starts_with("image/")
}

/// The first picture of a drop or a paste.
pub fn picture_in(event: &Event) -> Option<File> {
    contents(event, &transfer(event)?).1.into_iter().find(is_a_picture)
}

fn transfer(event: &Event) -> Option<DataTransfer> {
    let dragged = event.dyn_ref::<DragEvent>().and_then(DragEvent::data_transfer);
    dragged.or_else(|| event.dyn_ref::<ClipboardEvent>()?.clipboard_data())
}
