fn main() {
    // The catalogues are read by a macro, which Cargo cannot see into.
    println!("cargo::rerun-if-changed=locales");
}
