//! Picks the entry point and the set of flags, unless the reader must.

use heaplab_heap::message::{Argument, Message};

use super::comments::FlagSet;
use super::entry::{self, EntryPoint, File};

/// A message lists no more choices than this.
const MAX_LISTED: usize = 20;
const MANIFEST: &str = "META-INF/MANIFEST.MF";

/// The one that `--main` names, as `CLASS`, `CLASS.method` or `method`. The package may be left out.
pub fn named_entry(files: &[File], wanted: &str) -> Result<EntryPoint, Message> {
    let is_named = |full: &str| {
        full.strip_suffix(wanted).is_some_and(|rest| rest.is_empty() || rest.ends_with(['.', '$']))
    };
    // A class may inherit its `main`. If it has none, the JVM says so in its own words.
    let mains = entry::classes(files).map(|(class, _)| EntryPoint::main_of(&class));
    let mut found: Vec<_> = mains.filter(|entry| is_named(&entry.class)).collect();
    if found.is_empty() {
        found = entry::callable(files);
        found.retain(|entry| is_named(&format!("{}.{}", entry.class, entry.method)));
    }
    if let Some(exact) = found.iter().position(|entry| entry.to_string() == wanted) {
        return Ok(found.swap_remove(exact));
    }
    match &found[..] {
        [only] => Ok(only.clone()),
        [] => match entry::entry_points(files) {
            all if all.is_empty() => Err(Message::new("launch.no_entry")),
            all => Err(listing("launch.no_such_entry", &all).with("name", wanted)),
        },
        _ => Err(listing("launch.which_entry", &found)),
    }
}

/// A jar's `Main-Class`; or the only entry point; or the only `main` among the first of `favourites`
/// that has any. Each favourite is a group of dotted class names.
pub fn default_entry(files: &[File], favourites: &[Vec<String>]) -> Result<EntryPoint, Message> {
    if let Some(class) = main_class(files) {
        return Ok(EntryPoint::main_of(&class));
    }
    let all = entry::entry_points(files);
    let mains_of = |group: &Vec<String>| {
        Vec::from_iter(all.iter().filter(|entry| entry.is_main() && group.contains(&entry.class)))
    };
    let favoured = favourites.iter().map(mains_of).find(|mains| !mains.is_empty());
    // The main class may be the damaged one, and the JVM will say what is wrong with it.
    let damaged = || entry::classes(files).find(|(_, class)| class.is_none());
    match (&all[..], favoured.as_deref()) {
        (_, Some(&[only])) => Ok(only.clone()),
        _ if !all.iter().any(EntryPoint::is_main)
            && let Some((class, _)) = damaged() =>
        {
            Ok(EntryPoint::main_of(&class))
        }
        ([only], _) => Ok(only.clone()),
        ([], _) => Err(Message::new("launch.no_entry")),
        _ => Err(listing("launch.which_entry", &all)),
    }
}

/// The first of these: a header; a set on the entry method; a set on no method; for a `main`, the
/// set of the method that its class calls, or else the only set.
///
/// `file` is the source that the entry point comes from, whose sets come first.
pub fn default_flags<'a>(
    sets: &'a [FlagSet],
    files: &[File],
    entry: &EntryPoint,
    file: Option<usize>,
) -> Result<Option<&'a FlagSet>, Message> {
    let own = || sets.iter().filter(|set| Some(set.file) == file);
    let plain = (own().find(|set| set.is_header))
        .or_else(|| own().find(|set| set.method.as_ref() == Some(&entry.method)))
        .or_else(|| own().find(|set| set.method.is_none()))
        .or_else(|| sets.iter().find(|set| set.is_header));
    if plain.is_some() || !entry.is_main() {
        return Ok(plain);
    }
    let called = names_used_by(&entry.class, files);
    let mut reached: Vec<_> =
        own().filter(|set| set.method.as_ref().is_some_and(|it| called.contains(it))).collect();
    reached.dedup_by(|later, first| later.method == first.method || later.text() == first.text());
    match (&reached[..], sets) {
        (&[only], _) | ([], [only]) => Ok(Some(only)),
        ([], _) => Ok(None),
        _ => Err(listing(
            "launch.which_flags",
            &Vec::from_iter(reached.iter().map(|set| quoted(set))),
        )),
    }
}

/// Names the sets that were passed over.
pub fn other_flags(sets: &[FlagSet], chosen: Option<&FlagSet>) -> Option<Message> {
    let others: Vec<_> = sets.iter().filter(|&set| Some(set) != chosen).map(quoted).collect();
    let is_settled = others.is_empty() || chosen.is_some_and(|set| set.is_header);
    (!is_settled).then(|| listing("launch.other_flags", &others))
}

fn quoted(set: &FlagSet) -> String {
    let owner = set.method.as_ref().map(|method| format!(" ({method})"));
    format!("\"{}\"{}", set.text(), owner.unwrap_or_default())
}

fn listing(key: &'static str, choices: &[impl ToString]) -> Message {
    let mut listed: Vec<_> = choices.iter().take(MAX_LISTED).map(ToString::to_string).collect();
    listed.extend((choices.len() > MAX_LISTED).then(|| "…".to_string()));
    Message::new(key)
        .with_argument("choices", Argument::List(listed.into_iter().map(Argument::Text).collect()))
}

fn names_used_by(class: &str, files: &[File]) -> Vec<String> {
    let Some((_, Some(class))) = entry::classes(files).find(|(name, _)| name == class) else {
        return Vec::new();
    };
    let pool = &class.constant_pool;
    let members = pool.iter().filter_map(|(index, _)| pool.member(index));
    members.map(|member| member.name.as_str_lossy().into_owned()).collect()
}

fn main_class(files: &[File]) -> Option<String> {
    let (_, manifest) = files.iter().find(|(path, _)| path == MANIFEST)?;
    // A line that starts with a space goes on from the one before.
    let manifest = String::from_utf8_lossy(manifest).replace("\r\n", "\n").replace("\n ", "");
    let value = manifest.lines().find_map(|line| line.strip_prefix("Main-Class:"))?;
    Some(value.trim().replace('/', "."))
}
