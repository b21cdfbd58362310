//! Lists the site's files for `src/site.rs` to embed.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=site");
    let entry = |file: &String| {
        let bytes =
            format!(r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/site/", {file:?}))"#);
        format!("({file:?}, {bytes}),\n")
    };
    let entries: String =
        nearmiss_sources::under(Path::new("site"), "")?.iter().map(entry).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("site.rs"), format!("&[\n{entries}]"))?)
}
