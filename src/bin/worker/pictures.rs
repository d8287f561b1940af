//! Tasks on a picture, which the browser decodes: see `public/worker_loader.js`. No pixels are kept between tasks.

use js_sys::{Array, Uint8Array};
use rutter::fault::{Fault, Result};
use rutter::import::picture::{DAMAGED, Pixels, check_file};
use rutter::worker::reply_to_task;
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

/// Safari has no larger canvas, and the search needs far fewer. A larger picture is shrunk to this.
const MOST_DECODED: u32 = 16_000_000;

#[wasm_bindgen]
extern "C" {
    type Decoded;

    #[wasm_bindgen(method, getter)]
    fn width(this: &Decoded) -> u32;

    #[wasm_bindgen(method, getter)]
    fn height(this: &Decoded) -> u32;

    #[wasm_bindgen(method, getter)]
    fn data(this: &Decoded) -> Vec<u8>;

    #[wasm_bindgen(js_namespace = rutterDecoder, catch)]
    async fn read(picture: &JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = rutterDecoder, catch)]
    async fn decode(file: &Uint8Array, most_pixels: u32) -> Result<JsValue, JsValue>;
}

async fn pixels(picture: &JsValue) -> Result<Pixels> {
    let file: Uint8Array =
        read(picture).await.map_err(|_| Fault::new("the browser could not read this file"))?.unchecked_into();
    check_file(&file.to_vec())?;
    let decoded = decode(&file, MOST_DECODED).await;
    let decoded: Decoded =
        decoded.map_err(|_| Fault::new(format!("{DAMAGED}, or this browser cannot read it")))?.unchecked_into();
    Pixels::new(decoded.width(), decoded.height(), decoded.data())
}

/// The message is a task and its picture. The share that is done is posted as a number, until the reply.
pub async fn answer(message: Array, scope: DedicatedWorkerGlobalScope) {
    let post = |message: JsValue| scope.post_message(&message).unwrap_throw();
    let (task, pixels) = (message.get(0).as_string().unwrap_or_default(), pixels(&message.get(1)).await);
    post(reply_to_task(&task, pixels, |share| post(share.into())).into());
}
