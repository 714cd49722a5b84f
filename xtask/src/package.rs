//! Writes `pkg/built`, the generated half of the npm package. `index.d.ts` there describes it.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::json;

use crate::shell::{self, Shell};
use crate::tools::{node, trunk};

const LANGUAGES: [&str; 3] = ["en", "zh-Hans", "zh-Hant"];
/// The catalogues that the small player and the element speak from.
const TOPICS: [&str; 6] = ["embed", "flags", "narration", "picture", "player", "scene"];
const SHARED_STYLES: [&str; 5] = ["theme", "picture", "controls", "player", "panels"];
const PAGE_STYLES: [&str; 4] = ["page", "share", "java", "run"];

pub fn build(shell: &Shell) -> Result<()> {
    let root = shell.root();
    let mut files = Files::default();
    let player = wasm_build(shell, "player", &mut files)?;
    let full = wasm_build(shell, "full", &mut files)?;
    let mut words = String::new();
    for language in LANGUAGES {
        words += &format!(
            "{language:?}: {}, ",
            files.module(language, &json!(catalogue(root, language)?))
        );
    }
    let examples = files.module("examples", &json!(examples(root)?));
    let embed_styles = json!(styles(root, &["embed"])?);
    let index = format!(
        "export const builds = {{ player: {player}, full: {full} }};\n\
         export const words = {{ {words}}};\n\
         export const examples = {examples};\n\
         export const styles = {embed_styles};\n"
    );
    files.0.insert("index.js".into(), index.into());
    files.0.insert("sandbox.css".into(), styles(root, &PAGE_STYLES)?.into());
    files.0.insert("icon.svg".into(), fs::read(root.join("www/icon.svg"))?);
    files.0.insert("editor.js".into(), editor(shell)?);
    // Deflated here, since hosts compress only the kinds of file that they know.
    files.0.insert("library.bin".into(), compress_to_vec_zlib(heaplab_library::BUNDLE, 9));
    files.replace(&root.join("pkg/built"))
}

#[derive(Default)]
struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    /// Named by their contents, so that a cache never pairs one release's script with another's module.
    fn add(&mut self, stem: &str, extension: &str, contents: Vec<u8>) -> String {
        let mut hasher = DefaultHasher::new();
        contents.hash(&mut hasher);
        let name = format!("{stem}-{:08x}.{extension}", hasher.finish() as u32);
        self.0.insert(name.clone(), contents);
        format!("\"./{name}\"")
    }

    /// Returns the function that imports it, spelled out so that a bundler can follow it.
    fn module(&mut self, stem: &str, value: &dyn std::fmt::Display) -> String {
        format!(
            "() => import({})",
            self.add(stem, "js", format!("export default {value};\n").into())
        )
    }

    fn replace(self, folder: &Path) -> Result<()> {
        for old in entries(folder)?.iter().filter(|path| !path.ends_with("index.d.ts")) {
            fs::remove_file(old)?;
        }
        self.0.iter().try_for_each(|(name, contents)| Ok(fs::write(folder.join(name), contents)?))
    }
}

fn wasm_build(shell: &Shell, name: &str, files: &mut Files) -> Result<String> {
    let output = shell.root().join("target/package").join(name);
    fs::create_dir_all(&output)?;
    let mut trunk = trunk::command(shell, "build")?;
    trunk.arg(format!("xtask/builds/{name}.html")).args(["--filehash", "false", "--dist"]);
    shell::run(trunk.arg(&output))?;

    // The glue keeps its instance in a variable. Inside a function, each call gets one of its own.
    let glue = without_comments(&fs::read_to_string(output.join("heaplab-app.js"))?);
    let glue = files.module(name, &format!("function () {{\n{glue}\nreturn wasm_bindgen;\n}}"));
    let wasm = files.add(name, "wasm", fs::read(output.join("heaplab-app_bg.wasm"))?);
    Ok(format!("{{ glue: {glue}, wasm: new URL({wasm}, import.meta.url) }}"))
}

/// CodeMirror and our use of it as one classic script, which a page can fetch again after a failure.
fn editor(shell: &Shell) -> Result<Vec<u8>> {
    let mut shell = shell.clone();
    node::provide(&mut shell)?;
    let bundle = ["www/editor/editor.js", "--bundle", "--minify", "--global-name=heaplabEditor"];
    let output = "target/package/editor.js";
    shell.run("esbuild", &[&bundle[..], &[&format!("--outfile={output}")]].concat())?;
    // CodeMirror's licence must go wherever its code does.
    let licence = fs::read_to_string(shell.root().join("node_modules/@codemirror/view/LICENSE"))?;
    let script = fs::read_to_string(shell.root().join(output))?;
    Ok(format!("/*! Includes CodeMirror and Lezer.\n{licence}*/\n{script}").into())
}

fn catalogue(root: &Path, language: &str) -> Result<BTreeMap<String, String>> {
    let mut all = BTreeMap::new();
    for topic in TOPICS {
        let path = root.join(format!("crates/picture/locales/{topic}.{language}.toml"));
        let entries: toml::Table =
            fs::read_to_string(&path)?.parse().context(path.display().to_string())?;
        all.extend(
            entries.into_iter().filter_map(|(key, text)| Some((key, text.as_str()?.to_owned()))),
        );
    }
    Ok(all)
}

fn examples(root: &Path) -> Result<BTreeMap<String, String>> {
    let read = |path: PathBuf| {
        let name = path.file_stem().unwrap_or_default().display().to_string();
        Ok((name, fs::read_to_string(path)?))
    };
    entries(&root.join("www/examples"))?.into_iter().map(read).collect()
}

fn styles(root: &Path, own: &[&str]) -> Result<String> {
    let read = |name| {
        Ok(without_comments(&fs::read_to_string(root.join(format!("www/styles/{name}.css")))?))
    };
    SHARED_STYLES.iter().chain(own).map(read).collect()
}

/// Drops indentation, and comments that have their lines to themselves.
fn without_comments(source: &str) -> String {
    let mut in_comment = false;
    let code = source.lines().map(str::trim).filter(|line| {
        let is_comment = in_comment || line.starts_with("/*");
        in_comment = is_comment && !line.ends_with("*/");
        !is_comment && !line.is_empty()
    });
    code.flat_map(|line| [line, "\n"]).collect()
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}
