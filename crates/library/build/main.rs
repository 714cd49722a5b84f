//! Compiles `java/` with Heaplab's compiler, and writes the bundle that `src/lib.rs` describes.

mod index;

use std::{env, error::Error, fs, path::Path};

use heaplab_javac::{CompiledClass, Diagnostic, Source};
use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=java");
    let classes = compile()?;
    let index = index::lacking(include_str!("../jdk.txt"), &classes)?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("bundle"), bundle(classes, &index)?)?;
    Ok(())
}

fn compile() -> Result<Vec<CompiledClass>> {
    let mut files = Vec::new();
    for entry in WalkDir::new("java").sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "java") {
            files.push((path.display().to_string(), fs::read_to_string(&path)?));
        }
    }
    let sources: Vec<_> = files.iter().map(|(name, text)| Source { name, text }).collect();
    let compiled = heaplab_javac::compile_library(&sources);
    for Diagnostic { file, problem } in &compiled.errors {
        let Source { name, text } = sources[*file];
        let before = text.bytes().take(problem.span.start as usize);
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        let message = &problem.message;
        println!("cargo::error={name}:{line}: {} {:?}", message.key, message.arguments);
    }
    Ok(compiled.classes)
}

fn bundle(mut classes: Vec<CompiledClass>, index: &str) -> Result<Vec<u8>> {
    classes.sort_by(|a, b| a.name.cmp(&b.name));
    let names: String = classes.iter().map(|class| format!("{}\n", class.name)).collect();
    let texts = [names.as_bytes(), index.as_bytes()];
    let mut bundle = Vec::new();
    for part in texts.into_iter().chain(classes.iter().map(|class| class.bytes.as_slice())) {
        bundle.extend(u32::try_from(part.len())?.to_be_bytes());
        bundle.extend(part);
    }
    Ok(bundle)
}
