//! The page's end of the worker. It starts when first needed, and takes one request at a time.

use std::cell::RefCell;
use std::collections::VecDeque;

use rutter::fault::Result;
use rutter::worker::{Request, read_reply, write_request};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

type OnReply = Box<dyn FnOnce(&str)>;

const BROKEN: &str = "!the background worker could not run; reload the page to try again";

#[derive(Default)]
struct Link {
    worker: Option<Worker>,
    queue: VecDeque<(String, OnReply)>,
    /// Takes the next message. A new worker's first says only that it is ready.
    waiting: Option<OnReply>,
}

thread_local! {
    static LINK: RefCell<Link> = RefCell::default();
}

pub fn ask<R: Request + 'static>(request: R, done: impl FnOnce(Result<R::Reply>) + 'static) {
    send(write_request(request), Box::new(move |reply| done(read_reply::<R>(reply))));
}

fn send(message: String, on_reply: OnReply) {
    let started = LINK.with_borrow_mut(|link| {
        link.queue.push_back((message, on_reply));
        if link.worker.is_none() {
            link.worker = start();
            link.waiting = Some(Box::new(|_| {}));
        }
        link.worker.is_some()
    });
    if started { send_next() } else { give_up() }
}

fn start() -> Option<Worker> {
    let worker = Worker::new("worker_loader.js").ok()?;
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        if let Some(on_reply) = LINK.with_borrow_mut(|link| link.waiting.take()) {
            on_reply(&event.data().as_string().unwrap_or_default());
        }
        send_next();
    });
    worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    worker.set_onerror(Some(Closure::<dyn Fn()>::new(give_up).into_js_value().unchecked_ref()));
    Some(worker)
}

fn send_next() {
    LINK.with_borrow_mut(|link| {
        if let (None, Some(worker)) = (&link.waiting, &link.worker)
            && let Some((message, on_reply)) = link.queue.pop_front()
        {
            link.waiting = Some(on_reply);
            // Posting a string cannot fail.
            let _ = worker.post_message(&message.into());
        }
    });
}

/// Fails every request. The next one starts a new worker.
fn give_up() {
    let Link { worker, queue, waiting } = LINK.take();
    worker.iter().for_each(Worker::terminate);
    waiting.into_iter().chain(queue.into_iter().map(|(_, on_reply)| on_reply)).for_each(|on_reply| on_reply(BROKEN));
}
