//! The page's decisions, driven as a player would drive them, with no browser.

mod boards;
mod career;
mod changed_numbers;
mod classroom;
mod controls;
mod daily;
mod duels;
mod earlier_rules;
mod editor;
mod keeping;
mod links;
mod menus;
mod moving;
mod nothing_lost;
mod number_editor;
mod players;
mod playing;
mod rooms;
mod routes;
mod server;
mod shared_devices;
mod support;
mod twins;
mod versus;
mod viewer;
mod workshop;
