use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|it| it == "wasm32");
    // The Java compiler recurses as deep as a source may nest. The small player has no compiler.
    if is_wasm && env::var_os("CARGO_FEATURE_SMALL").is_none() {
        println!("cargo::rustc-link-arg-bins=-zstack-size={}", 8 << 20);
    }
}
