//! Where the scores are kept.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Data {
    /// The folder that holds the scores [default: nearmiss in the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Data {
    pub fn folder(&self) -> Result<PathBuf> {
        let usual = || Some(dirs::data_local_dir()?.join("nearmiss"));
        self.data
            .clone()
            .or_else(usual)
            .context("this user has no data folder; name one with --data")
    }

    pub fn failure(folder: &Path) -> String {
        format!(
            "cannot open the database in {} (choose another folder with --data)",
            folder.display()
        )
    }
}
