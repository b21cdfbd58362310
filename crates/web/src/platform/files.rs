//! Files that the player picks, drops or downloads.

use super::{
    canvas::Surface,
    dom::{self, Element},
    js::{object, property},
    task,
};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Url};

/// The browser may go on reading a download for this long after it has begun.
const DOWNLOAD_MILLISECONDS: u32 = 60_000;

pub struct File(Blob);

impl File {
    /// The first of `holder.files`.
    pub(super) fn first_in(holder: &JsValue) -> Option<Self> {
        property(&property(holder, "files"), "0").dyn_into().ok().map(Self)
    }

    pub fn size(&self) -> usize {
        self.0.size() as usize
    }

    pub async fn read(self) -> Option<Vec<u8>> {
        Some(Uint8Array::new(&task::settled(Some(self.0.array_buffer().into())).await?).to_vec())
    }
}

pub fn download(name: &str, bytes: &[u8]) {
    let kind = object(&[("type", "application/octet-stream".into())]);
    let parts = Array::of1(&Uint8Array::from(bytes));
    if let Ok(blob) = Blob::new_with_u8_array_sequence_and_options(&parts, kind.unchecked_ref()) {
        download_blob(name, &blob);
    }
}

/// As a PNG.
pub async fn download_picture(name: String, picture: Surface) {
    let encoded = Promise::new(&mut |done, _| drop(picture.canvas.to_blob(&done)));
    if let Some(Ok(blob)) = task::settled(Some(encoded.into())).await.map(JsCast::dyn_into) {
        download_blob(&name, &blob);
    }
}

fn download_blob(name: &str, blob: &Blob) {
    let (link, url): (Element, _) =
        (dom::create("a"), Url::create_object_url_with_blob(blob).unwrap_or_default());
    dom::set(&link, "href", &url);
    dom::set(&link, "download", name);
    link.click();
    task::spawn(async move {
        task::sleep(DOWNLOAD_MILLISECONDS).await;
        let _ = Url::revoke_object_url(&url);
    });
}
