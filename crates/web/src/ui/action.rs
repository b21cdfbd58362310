//! A control's `data-do` holds a value of an enum, so a mistyped action does not compile.

use nearmiss_client::route::Purpose;
use nearmiss_save::PlayerId;
use nearmiss_sim::sealed::{self, Format};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub trait Action: Serialize + DeserializeOwned {
    /// Tells the actions of the screen that shows from the [`Common`] ones.
    const SCOPE: [u8; 3] = *b"own";
}

/// For a screen with no actions of its own.
impl Action for () {}

/// What any screen may offer.
#[derive(Serialize, Deserialize)]
pub enum Common {
    Back,
    CloseDialog,
    Mute,
    FullScreen,
    /// Open this address again.
    Reopen,
    /// A language's tag; `None` follows the browser.
    Language(Option<String>),
    CloseToast,
}

impl Action for Common {
    const SCOPE: [u8; 3] = *b"any";
}

/// The same, for what needs code that is downloaded apart.
#[derive(Serialize, Deserialize)]
pub enum Extra {
    /// One player's save, or everyone's.
    Export(Option<PlayerId>),
    /// These two take the text in their form.
    OpenText,
    CopyText,
    /// The answer to "Is this you?".
    SettleTwin(bool),
    /// The replay of the finished run with this id.
    OpenRun(String, Purpose),
}

impl Action for Extra {
    const SCOPE: [u8; 3] = *b"ext";
}

const fn envelope<A: Action>() -> Format {
    Format { magic: A::SCOPE, version: 1, max_bytes: 1024 }
}

/// The value for `data-do`.
pub fn code<A: Action>(action: &A) -> String {
    sealed::to_text(&envelope::<A>().seal(action))
}

pub fn is<A: Action>(code: &str) -> bool {
    envelope::<A>().read_text(code).is_ok_and(|bytes| bytes.starts_with(&A::SCOPE))
}

pub fn read<A: Action>(code: &str) -> Option<A> {
    let envelope = envelope::<A>();
    envelope.open(&envelope.read_text(code).ok()?).ok()?.read().ok()
}
