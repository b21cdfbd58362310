fn main() {
    // `include_dir!` cannot tell Cargo which files it reads.
    println!("cargo::rerun-if-changed=site");
}
