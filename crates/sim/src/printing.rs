//! Printing from a game, which `println!` cannot do in a browser.

use std::sync::OnceLock;

static PRINTER: OnceLock<fn(&str)> = OnceLock::new();

/// Prints as `println!` would: to the browser's console, or else to standard error.
///
/// ```
/// let speed = 260.0;
/// nearmiss_sim::log!("the speed is {speed}");
/// ```
#[macro_export]
macro_rules! log {
    ($($arguments:tt)*) => { $crate::printing::print(&format!($($arguments)*)) };
}

/// Sends every later line to `printer`.
pub fn print_with(printer: fn(&str)) {
    PRINTER.get_or_init(|| printer);
}

pub fn print(line: &str) {
    match PRINTER.get() {
        Some(printer) => printer(line),
        None => eprintln!("{line}"),
    }
}
