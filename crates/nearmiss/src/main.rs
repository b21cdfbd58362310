//! The `nearmiss` command.

mod boards;
mod bot;
mod data;
mod embed;
mod export;
mod files;
mod inputs;
mod maze;
mod numbers;
mod replay;
mod report;
mod rooms;
mod serve;
mod setup;
mod sim;
mod site;
mod stopping;
mod web_address;

use clap::{CommandFactory, Parser, Subcommand};
use std::{
    io::{self, Write},
    process::ExitCode,
};

/// A browser arcade of five games, where every run can be replayed, raced and checked.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the arcade (the default)
    Serve(serve::Options),
    /// Look after the leaderboards: list, export, remove, ban, rename, back up and restore
    Boards(boards::Options),
    /// Look after the rooms: list, export and delete
    Rooms(rooms::Options),
    /// Write the arcade as a static site, or as one file
    Export(export::Options),
    /// Print the HTML that puts one game in another page
    Embed(embed::Options),
    /// Play one run with no screen, and print its result as JSON
    Sim(sim::Options),
    /// Let a program of your own play, and print each result as JSON
    Bot(bot::Options),
    /// Print the numbers that the workshop and `sim --set` can change, as JSON
    Rules(numbers::Options),
    /// Simulate a replay again, and print its result as JSON
    Replay(replay::Options),
    /// Work with Rat-Man maze files
    #[command(subcommand)]
    Maze(maze::Command),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| {
        let message = error.to_string();
        if shortened(&message) == message {
            error.exit();
        }
        let _ = write!(io::stderr(), "{}", shortened(&message));
        std::process::exit(error.exit_code())
    });
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(&options),
        Command::Boards(options) => boards::run(&options),
        Command::Rooms(options) => rooms::run(&options),
        Command::Export(options) => export::run(&options),
        Command::Embed(options) => embed::run(&options),
        Command::Sim(options) => sim::run(&options),
        Command::Bot(options) => bot::run(&options),
        Command::Rules(options) => numbers::run(&options),
        Command::Replay(options) => replay::run(&options),
        Command::Maze(command) => maze::run(&command),
        Command::Completions { shell } => completions(shell),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            let _ = writeln!(io::stderr(), "nearmiss: {}", shortened(&format!("{error:#}")));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "nearmiss", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// An error may quote a value of any length, so a line that is too long loses its middle.
fn shortened(message: &str) -> String {
    const KEPT_AT_EACH_END: usize = 250;
    let shorten = |line: &str| {
        let mut offsets = line.char_indices().map(|(offset, _)| offset);
        match (offsets.nth(KEPT_AT_EACH_END), offsets.nth_back(KEPT_AT_EACH_END)) {
            (Some(start), Some(end)) => format!("{} … {}", &line[..start], &line[end..]),
            _ => line.into(),
        }
    };
    message.split_inclusive('\n').map(shorten).collect()
}

/// A reader such as `head` has seen all that it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
