//! The page's decisions, driven as a player would drive them, with no browser.

mod boards;
mod controls;
mod editor;
mod keeping;
mod menus;
mod playing;
mod routes;
mod support;
mod viewer;
