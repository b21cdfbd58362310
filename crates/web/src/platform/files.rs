//! Files that the player picks, drops or downloads.

use super::{
    canvas::Surface,
    device,
    dom::{self, Element},
    js::{object, property, window},
    task,
};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileReader, Url};

/// The browser may go on reading a download for this long after it has begun.
const DOWNLOAD_MILLISECONDS: u32 = 60_000;

pub struct File(Blob);

impl File {
    /// The first of `holder.files`.
    pub(super) fn first_in(holder: &JsValue) -> Option<Self> {
        property(&property(holder, "files"), "0").dyn_into().ok().map(Self)
    }

    pub fn name(&self) -> String {
        property(&self.0, "name").as_string().unwrap_or_default()
    }

    pub fn size(&self) -> usize {
        self.0.size() as usize
    }

    pub async fn read(self) -> Option<Vec<u8>> {
        let buffer = task::settled(Some(self.0.array_buffer().into())).await?;
        Some(Uint8Array::new(&buffer).to_vec())
    }
}

pub fn download(name: &str, bytes: &[u8]) {
    let kind = object(&[("type", "application/octet-stream".into())]);
    let parts = Array::of1(&Uint8Array::from(bytes));
    if let Ok(blob) = Blob::new_with_u8_array_sequence_and_options(&parts, kind.unchecked_ref()) {
        download_blob(name, &blob);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Downloads {
    Work,
    /// Over plain http, Chrome holds back a kind of file that it does not know, until told to keep it.
    MayBeHeld,
    /// WeChat drops them without a word.
    Fail,
}

/// What becomes of a file with this name.
pub fn downloads(name: &str) -> Downloads {
    let is_known_kind = [".csv", ".gif", ".png", ".txt"].iter().any(|kind| name.ends_with(kind));
    if device::agent_is("MicroMessenger") {
        Downloads::Fail
    } else if is_known_kind || window().is_secure_context() {
        Downloads::Work
    } else {
        Downloads::MayBeHeld
    }
}

/// A picture or a clip, ready to be shown, saved or sent.
pub struct Shareable {
    pub(super) file: web_sys::File,
    /// A `data:` address, which is the only kind that WeChat saves on a long press.
    pub address: String,
}

impl Shareable {
    pub async fn picture(name: String, picture: Surface) -> Option<Self> {
        let encoded = Promise::new(&mut |done, _| drop(picture.canvas.to_blob(&done)));
        Self::of(&name, "image/png", &task::settled(Some(encoded.into())).await?).await
    }

    pub async fn clip(name: String, gif: Vec<u8>) -> Option<Self> {
        Self::of(&name, "image/gif", &Uint8Array::from(&gif[..])).await
    }

    async fn of(name: &str, kind: &str, contents: &JsValue) -> Option<Self> {
        let kind = object(&[("type", kind.into())]);
        let reader = FileReader::new().ok()?;
        let file = web_sys::File::new_with_blob_sequence_and_options(
            &Array::of1(contents),
            name,
            kind.unchecked_ref(),
        )
        .ok()?;
        let read = Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)));
        reader.read_as_data_url(&file).ok()?;
        task::settled(Some(read.into())).await?;
        Some(Self { address: reader.result().ok()?.as_string()?, file })
    }

    pub fn can_download(&self) -> bool {
        downloads(&self.file.name()) == Downloads::Work
    }

    pub fn download(&self) {
        download_blob(&self.file.name(), &self.file);
    }
}

fn download_blob(name: &str, blob: &Blob) {
    let link: Element = dom::create("a");
    let url = Url::create_object_url_with_blob(blob).unwrap_or_default();
    dom::set(&link, "href", &url);
    dom::set(&link, "download", name);
    link.click();
    task::spawn(async move {
        task::sleep(DOWNLOAD_MILLISECONDS).await;
        let _ = Url::revoke_object_url(&url);
    });
}
