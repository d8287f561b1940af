//! Taking a picture by picker, drop or paste. The worker looks at it before it is kept.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use leptos::wasm_bindgen::JsValue;
use rutter::fault::{Fault, Result};
use rutter::import::picture::{Draft, Survey, Task};
use web_sys::File;

use super::BroughtMap;
use crate::browser::pictures::Kept;
use crate::browser::{self, files, worker};
use crate::components::FileField;
use crate::state::{App, use_app};

/// How far the worker has got with a picture. It works on one at a time.
#[derive(Clone, Copy)]
pub struct PictureWork {
    app: App,
    share: RwSignal<Share>,
}

/// None while there is no work, or none that is still wanted.
#[derive(Default)]
struct Share(Option<f64>);

impl PictureWork {
    pub fn of(app: App) -> Self {
        Self { app, share: app.remembered() }
    }

    pub fn is_under_way(self) -> bool {
        self.share.read().0.is_some()
    }

    pub fn abandon(self) {
        self.share.set(Share(None));
    }

    /// `picture` is a file or an address. `done` is not called if the work is abandoned, or other work begins.
    pub fn run(self, picture: &JsValue, task: &Task, done: impl FnOnce(Result<Survey>) + 'static) {
        self.app.error.set(None);
        self.share.set(Share(Some(0.0)));
        let is_wanted = move || untrack(|| self.is_under_way());
        let advance = move |share| self.share.update(|shown| shown.0 = shown.0.and(Some(share)));
        worker::survey(picture, task, advance, move |survey| {
            if is_wanted() {
                self.abandon();
                done(survey);
            }
        });
    }

    /// Runs a task on a file, and keeps the picture if all is well. Otherwise it says why not, by the file's name.
    pub fn take(
        self,
        file: File,
        task: &Task,
        check: impl FnOnce(&Survey) -> Result + 'static,
        done: impl FnOnce(Survey, Kept) + 'static,
    ) {
        if let Err(fault) = files::within_picture_limit(&file) {
            return self.refuse(&file, fault);
        }
        self.run(&file.clone(), task, move |survey| match survey.and_then(|survey| check(&survey).map(|()| survey)) {
            Ok(survey) => self.keep(file, move |kept| done(survey, kept)),
            Err(fault) => self.refuse(&file, fault),
        });
    }

    fn refuse(self, file: &File, fault: Fault) {
        self.app.complain(format_args!("{} was not used: {fault}.", file.name()));
    }

    /// Keeps a picture that the worker has no need to look at.
    pub fn keep(self, file: File, done: impl FnOnce(Kept) + 'static) {
        if let Err(fault) = files::within_picture_limit(&file) {
            return self.refuse(&file, fault);
        }
        self.share.set(Share(Some(1.0)));
        let done = Cell::new(Some(done));
        let store = move |name, url| {
            let done = done.take();
            self.app.keep_picture(name, url, move |kept| {
                let is_wanted = untrack(|| self.is_under_way());
                self.abandon();
                if let Some((done, kept)) = done.zip(kept).filter(|_| is_wanted) {
                    done(kept);
                }
            });
        };
        files::read_pictures(vec![file], Rc::new(store));
    }
}

/// Looks for a picture's grid, and makes it the picture that has been `brought`.
fn bring(app: App, brought: BroughtMap, file: File) {
    let name = file.name();
    let begin = move |survey, kept: Kept| brought.picture.set(Some(Draft::new(name, kept.id, survey)));
    PictureWork::of(app).take(file, &Task::Find, |_| Ok(()), begin);
}

/// For as long as the calling screen is open, brings any picture that is dropped or pasted. `then` hears of each.
pub fn take_dropped_pictures(brought: BroughtMap, then: impl Fn() + Copy + 'static) {
    let app = use_app();
    for name in ["drop", "paste"] {
        let listener = window_event_listener_untyped(name, move |event| {
            if let Some(file) = files::picture_in(&event).filter(|_| app.modals.get_untracked() == 0) {
                browser::leave_field();
                then();
                bring(app, brought, file);
            }
        });
        on_cleanup(move || listener.remove());
    }
}

#[component]
pub fn PictureFile(brought: BroughtMap) -> impl IntoView {
    let app = use_app();
    let pick = move |picked: Vec<File>| picked.into_iter().take(1).for_each(|file| bring(app, brought, file));
    view! { <FileField label="Open a picture" accept="image/png,image/jpeg,image/webp,image/gif" on_pick=pick /> }
}

/// It lies over the screen, since a picture can be dropped anywhere on one.
#[component]
pub fn PictureProgress() -> impl IntoView {
    let work = PictureWork::of(use_app());
    view! {
        <Show when=move || work.is_under_way()>
            <div class="looking" role="status">
                "Looking at the picture…"
                <progress aria-label="Looking at the picture" value=move || work.share.read().0 />
            </div>
        </Show>
    }
}
