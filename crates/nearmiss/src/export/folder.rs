//! The site as a folder. A list in it says which files are ours, so that a later export replaces
//! and removes only those, and only while nobody has edited them.

use super::{existing, replace};
use anyhow::{Result, bail, ensure};
use nearmiss_server::Files;
use nearmiss_sim::sealed;
use std::{
    fs,
    path::{Component, Path},
};

const LIST: &str = ".nearmiss-export";
const HEADING: &str = "Files written by nearmiss export\n";

pub fn write(folder: &Path, files: &Files) -> Result<()> {
    let list = existing(&folder.join(LIST))?.unwrap_or(HEADING.into());
    let Some(old) = str::from_utf8(&list).ok().and_then(|list| list.strip_prefix(HEADING)) else {
        bail!("{LIST} is not a list that Nearmiss wrote");
    };
    let is_ours = |name: &str, bytes: &[u8]| {
        old.split_inclusive('\n').any(|known| known == line(name, bytes))
    };
    for (name, bytes) in files {
        let is_free = existing(&folder.join(name))?
            .is_none_or(|there| there == *bytes || is_ours(name, &there));
        ensure!(
            is_free,
            "{name} is not a file that Nearmiss wrote, or has been edited; nothing was changed"
        );
    }

    // Both versions are listed meanwhile, so that an export that is cut short can be run again.
    let new: String = files.iter().map(|(name, bytes)| line(name, bytes)).collect();
    replace(&folder.join(LIST), [HEADING, old, &new].concat().as_bytes())?;
    // By name, the assets come before the page that needs them, and the service worker last.
    for (name, bytes) in files {
        replace(&folder.join(name), bytes)?;
    }
    for (_, name) in old.lines().filter_map(|line| line.split_once(' ')) {
        let is_inside =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let path = folder.join(name);
        if is_inside
            && !files.contains_key(name)
            && fs::read(&path).is_ok_and(|there| is_ours(name, &there))
        {
            fs::remove_file(path)?;
        }
    }
    replace(&folder.join(LIST), [HEADING, &new].concat().as_bytes())
}

fn line(name: &str, bytes: &[u8]) -> String {
    format!("{:016x} {name}\n", sealed::hash(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(files: &[(&str, &'static str)]) -> Files {
        files.iter().map(|&(name, text)| (name.into(), text.into())).collect()
    }

    #[test]
    fn a_new_version_replaces_our_files_and_leaves_all_others() {
        let folder = tempfile::tempdir().unwrap();
        let read = |name: &str| fs::read_to_string(folder.path().join(name)).ok();
        write(folder.path(), &site(&[("index.html", "1"), ("assets/1.js", "1"), ("old.css", "1")]))
            .unwrap();
        fs::write(folder.path().join("CNAME"), "theirs").unwrap();
        fs::write(folder.path().join("old.css"), "edited").unwrap();
        write(folder.path(), &site(&[("index.html", "2"), ("assets/2.js", "2")])).unwrap();
        let found = ["index.html", "assets/1.js", "CNAME", "old.css"].map(read);
        assert_eq!(
            found.each_ref().map(Option::as_deref),
            [Some("2"), None, Some("theirs"), Some("edited")]
        );

        fs::write(folder.path().join("index.html"), "edited").unwrap();
        let refusal =
            write(folder.path(), &site(&[("assets/3.js", "3"), ("index.html", "3")])).unwrap_err();
        assert!(refusal.to_string().starts_with("index.html is not"));
        assert_eq!((read("index.html").as_deref(), read("assets/3.js")), (Some("edited"), None));
    }
}
