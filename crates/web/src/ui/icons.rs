//! Icons and the logo, as inline SVG.

use maud::{Markup, Render, html};

/// The strokes of an icon on a 24 × 24 grid.
pub struct Icon(pub &'static str);

impl Render for Icon {
    fn render(&self) -> Markup {
        html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(self.0) {} } }
    }
}

pub static ARROW: Icon = Icon("M5 12h14M13 6l6 6-6 6");
pub static BACK: Icon = Icon("M15 5l-7 7 7 7");
pub static NEXT: Icon = Icon("M9 5l7 7-7 7");
pub static UP: Icon = Icon("M5 15l7-7 7 7");
pub static DOWN: Icon = Icon("M5 9l7 7 7-7");
pub static PLAY: Icon = Icon("M8 5v14l11-7z");
pub static PAUSE: Icon = Icon("M8 5v14M16 5v14");
pub static STEP_BACK: Icon = Icon("M6 6v12M18 6v12l-8-6z");
pub static STEP: Icon = Icon("M18 6v12M6 6v12l8-6z");
pub static RESTART: Icon = Icon("M5 4v5h5M5 9a8 8 0 1 1-1 5");
pub static UNDO: Icon = Icon("M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3");
pub static SOUND: Icon = Icon("M4 9v6h3l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12");
pub static MUTED: Icon = Icon("M4 9v6h3l5 4V5L7 9zM16 9l6 6m0-6-6 6");
pub static FULL_SCREEN: Icon = Icon("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
pub static SETTINGS: Icon = Icon("M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6");
pub static CHART: Icon = Icon("M5 20v-6M12 20V4M19 20V10");
pub static OPEN: Icon = Icon("M12 15V4M7 8l5-4 5 4M4 15v5h16v-5");
pub static DOWNLOAD: Icon = Icon("M12 4v11M7 11l5 4 5-4M4 15v5h16v-5");
pub static LINK: Icon = Icon("M9 15l6-6M11 6l1-1a4 4 0 0 1 7 7l-1 1M13 18l-1 1a4 4 0 0 1-7-7l1-1");
pub static SHARE: Icon = Icon("M14 4l7 7-7 7v-4q-7 0-11 5 1-11 11-11z");
pub static PICTURE: Icon = Icon("M4 5h16v14H4zM4 16l5-5 7 8M16 9v.1");
pub static PENCIL: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");
pub static FLAG: Icon = Icon("M6 21V4h13l-3 4 3 5H6");
pub static STAR: Icon = Icon("M12 3l3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z");
pub static TROPHY: Icon =
    Icon("M7 4h10v5A5 5 0 0 1 7 9zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 14v6M8 20h8");
pub static MEDAL: Icon = Icon("M6 15a6 6 0 1 0 12 0 6 6 0 1 0-12 0M9 9 6 3h12l-3 6");
pub static FLAME: Icon = Icon("M12 3c1 5 7 7 7 12a7 6.5 0 0 1-14 0q0-3 3-6 0 3 2 3 0-5 2-9z");
pub static PERSON: Icon = Icon("M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21q0-6 8-6t8 6");
pub static PEOPLE: Icon = Icon(
    "M5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20q0-5 6.5-5t6.5 5M16 4.5a3.5 3.5 0 0 1 0 7M18 15q4 1 4 5",
);
pub static SPLIT: Icon = Icon("M3 5h18v14H3zM12 5v14");
pub static LOCK: Icon = Icon("M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3");
pub static PAD: Icon = Icon("M7 7h10q4 0 5 9 0 3-3 2l-3-3H8l-3 3q-3 1-3-2 1-9 5-9M7 11h2M16 11v.1");
pub static CODE: Icon = Icon("M8 7l-5 5 5 5M16 7l5 5-5 5");
pub static CLOSE: Icon = Icon("M6 6l12 12M18 6 6 18");
pub static FILM: Icon = Icon("M3 6h13v12H3zM16 10l5-3v10l-5-3");
pub static GEM: Icon = Icon("M7 4h10l5 6-10 11L2 10zM2 10h20");
pub static CHECK: Icon = Icon("M4 13l5 5L20 7");
pub static SWAP: Icon = Icon("M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4");
pub static PLUS: Icon = Icon("M12 5v14M5 12h14");
pub static BIN: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
pub static FINGER: Icon = Icon("M9 14V5a2 2 0 0 1 4 0v5l6 2q1 5-2 9h-7l-5-6q1-3 4-1");

/// The wordmark's two halves, which the loading page and the result card draw too.
pub const LOGO_NEAR: &str = "M4 40V20m0 9a9 9 0 0 1 18 0v11M33 30h20a10 10 0 1 0-3 7M83 30a10 10 0 1 0-20 0 10 10 0 1 0 20 0V20v20M95 40V20m0 10q0-10 11-10";
pub const LOGO_MISS: &str = "M116 40V20m0 8a7 7 0 0 1 15 0v12V28a7 7 0 0 1 15 0v12M158 40V21m0-11v.1M183 22c-5-4-14-2-14 3 0 7 15 3 15 10 0 5-10 7-15 3M208 22c-5-4-14-2-14 3 0 7 15 3 15 10 0 5-10 7-15 3";
/// The dart that just misses the dot of the i.
pub const LOGO_DART: &str = "M165 7l15-7-3 6 34 1-34 2 3 5z";

pub fn logo() -> Markup {
    html! {
        svg.logo viewBox="0 0 214 46" role="img" aria-label="Nearmiss" {
            path d=(LOGO_NEAR) {} path d=(LOGO_MISS) {} path d=(LOGO_DART) {}
        }
    }
}
