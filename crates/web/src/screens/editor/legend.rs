//! Asking what the symbols of a file mean, beside a picture of the maze that they make.

use super::{actions::Action, marks::outline, tools};
use crate::ui::{
    action::code,
    words::{self, editor::*, language, say},
};
use maud::{Markup, html};
use nearmiss_client::editor::TOOLS;
use nearmiss_games::ratman::{
    self,
    maze::{Grid, Legend, Reading, TextError},
};

/// Of the cells that each of [`TOOLS`] paints, and last of those with no meaning.
const COLORS: [&str; TOOLS.len()] =
    ["#8c80dc", "#14112b", "#6b5a1e", "#5ff5d2", "#ffffff", "#ff4d5e", "#f0a070", "#b8b8c4"];
/// These tell apart the symbols with no meaning.
const SHADES: [&str; 5] = ["0.5", "1", "0.1", "0.75", "0.3"];

pub struct LegendQuestion {
    pub grid: Grid,
    pub legend: Legend,
}

impl LegendQuestion {
    /// `tool` is an index into [`TOOLS`], and `symbol` into the grid's symbols.
    pub fn answer(&mut self, symbol: usize, tool: &str) {
        let brush = tool.parse().ok().and_then(|tool: usize| *TOOLS.get(tool)?);
        if let Some(brush) = brush
            && let Some((symbol, _)) = self.grid.symbols().get(symbol)
        {
            self.legend.set(symbol, brush);
        }
    }

    pub fn reading(&self) -> Result<Reading, TextError> {
        self.grid.maze(&self.legend)
    }

    pub fn markup(&self) -> Markup {
        let size = self.grid.size();
        let reading = self.reading();
        let tool = |(_, meaning): &(&str, _)| TOOLS.iter().position(|tool| tool == meaning);
        let meanings = self.legend.apply(&self.grid);
        let symbols: Vec<_> = (self.grid.symbols().into_iter())
            .zip(meanings.iter().map(|it| tool(it).unwrap_or_default()))
            .collect();
        html! {
            section.sheet role="dialog" aria-labelledby="question" {
                h2 #question { (say(&LEGEND)) }
                svg viewBox={ "0 0 " (size.x) " " (size.y) } role="img" aria-label=(say(&words::PREVIEW)) {
                    @for (index, &((symbol, _), tool)) in symbols.iter().enumerate() { path d=(outline(&self.grid.cells_with(symbol))) fill=(COLORS[tool]) opacity=[TOOLS[tool].is_none().then_some(SHADES[index % SHADES.len()])] {} }
                }
                div {
                    @for (index, &((symbol, count), chosen)) in symbols.iter().enumerate() {
                        label.row {
                            span { kbd { (if symbol == " " { say(&words::SPACE_KEY) } else { symbol }) } " " small { "×" (count) } }
                            select id={ "symbol-" (index) } data-do=(code(&Action::Meaning(index))) {
                                @if TOOLS[chosen].is_none() { option value="" { (say(&CHOOSE)) } }
                                @for (tool, name) in tools::NAMES.iter().enumerate().filter(|(tool, _)| TOOLS[*tool].is_some()) {
                                    option value=(tool) selected[tool == chosen] { (say(name)) }
                                }
                            }
                        }
                    }
                }
                p role="status" {
                    @if let Some(error) = reading.as_ref().err().filter(|it| !it.cause.wants_legend()) {
                        (ratman::words::explain(error, language()))
                    }
                }
                .pair {
                    button.button #dismiss data-do=(code(&Action::Dismiss)) { (say(&words::CANCEL)) }
                    button.button.primary #take data-do=(code(&Action::TakeGrid)) disabled[reading.is_err()] { (say(&OPEN_MAZE)) }
                }
            }
        }
    }
}
