//! Reads `tests/java`, whose README describes the formats.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::support::chosen;
use crate::unit::{File, Unit};

pub struct Program {
    pub unit: Unit,
    pub jdk: u8,
    pub flags: Vec<String>,
    pub runs_on_8: bool,
    pub main_class: String,
    pub recording: PathBuf,
}

pub struct Case {
    /// Its lines are numbered as in the topic's file.
    pub unit: Unit,
    /// Each marked line, with javac's key for the first error on it.
    pub marks: Vec<(usize, String)>,
}

pub fn programs() -> Vec<Program> {
    let root = folder("programs");
    let is_program = |path: &PathBuf| path.is_dir() || has_extension(path, "java");
    let paths = walk(WalkDir::new(&root).min_depth(2).max_depth(2)).filter(is_program);
    chosen(paths.map(|path| program(&root, &path)).collect(), |it| &it.unit.name)
}

fn program(root: &Path, path: &Path) -> Program {
    let name = relative(&path.with_extension(""), root);
    let base = if path.is_dir() { path } else { path.parent().unwrap() };
    let files: Vec<File> = walk(WalkDir::new(path))
        .filter(|path| has_extension(path, "java"))
        .map(|path| File { name: relative(&path, base), text: read(&path) })
        .collect();
    let main = files.iter().find(|file| file.text.starts_with("// jdk:"));
    let main = main.unwrap_or_else(|| panic!("{name} must start with `// jdk: N`"));
    let header = |label| main.text.lines().find_map(|line| line.strip_prefix(label));
    let package = header("package ").map_or(String::new(), |it| it.trim().replace(';', "."));
    Program {
        jdk: header("// jdk:").unwrap().trim().parse().expect("a number after `// jdk:`"),
        flags: header("// flags:").unwrap_or("").split_whitespace().map(String::from).collect(),
        runs_on_8: header("// not on 8:").is_none(),
        main_class: package + &Path::new(&main.name).file_stem().unwrap().to_string_lossy(),
        recording: path.with_extension("out"),
        unit: Unit { name, files },
    }
}

pub fn cases() -> Vec<Case> {
    let mut all = Vec::new();
    for (kind, has_marks) in [("refused", true), ("accepted", false)] {
        for path in walk(WalkDir::new(folder(kind))).filter(|path| has_extension(path, "txt")) {
            for case in topic(&relative(&path, &folder("")), &read(&path)) {
                assert_eq!(!case.marks.is_empty(), has_marks, "the marks of {}", case.unit.name);
                all.push(case);
            }
        }
    }
    chosen(all, |it| &it.unit.name)
}

fn topic(file_name: &str, text: &str) -> Vec<Case> {
    let preamble: Vec<&str> = text.lines().take_while(|line| !line.starts_with("===")).collect();
    let mut cases: Vec<Case> = Vec::new();
    for (number, line) in (1..).zip(text.lines()).skip(preamble.len()) {
        let opening = || preamble.join("\n") + &"\n".repeat(number + 1 - preamble.len().max(1));
        if let Some(title) = line.strip_prefix("=== ") {
            let unit = Unit::of_one_file(format!("{file_name}:{number} {title}"), opening());
            cases.push(Case { unit, marks: Vec::new() });
            continue;
        }
        let case = cases.last_mut().expect("a title after `=== `");
        if let Some(name) = line.strip_prefix("--- ") {
            case.unit.files.push(File { name: name.into(), text: opening() });
            continue;
        }
        case.unit.files.last_mut().unwrap().text.extend([line, "\n"]);
        if let Some((_, key)) = line.split_once("// error") {
            case.marks.push((number, key.trim_start_matches([':', ' ']).into()));
        }
    }
    cases
}

fn folder(name: &str) -> PathBuf {
    Path::new("../../tests/java").join(name)
}

fn walk(walker: WalkDir) -> impl Iterator<Item = PathBuf> {
    walker.sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path())
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it == extension)
}

fn relative(path: &Path, base: &Path) -> String {
    path.strip_prefix(base).unwrap().to_string_lossy().replace('\\', "/")
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
