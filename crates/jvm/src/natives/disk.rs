//! The file system and the console. Both are in memory: a program never reaches the real ones.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::{Arguments, Native, int};
use crate::memory::slot;
use crate::threads::Wait;
use crate::trap::{Result, Trap};
use crate::{Jvm, Stream};

/// The working folder, where the program's own classes are.
pub const HOME: &str = "/app";
pub const CLASS_PATH: &str = HOME;
/// The library's class files appear here when they are asked for.
const BOOT_PATH: &str = "/jre/classes";

#[derive(Clone, Default)]
pub struct Disk {
    /// By absolute path, where the root is empty. A folder has no contents.
    entries: BTreeMap<String, Option<Rc<Vec<u8>>>>,
    bytes: usize,
    input: VecDeque<u8>,
    is_input_closed: bool,
}

impl Disk {
    pub fn new(files: Vec<(String, Vec<u8>)>) -> Disk {
        let mut disk = Disk::default();
        disk.entries.extend(["", "/tmp", HOME].map(|folder| (folder.into(), None)));
        files.into_iter().for_each(|(path, bytes)| disk.install(absolute(&path), bytes));
        disk
    }

    fn install(&mut self, path: String, bytes: Vec<u8>) {
        path.match_indices('/')
            .for_each(|(end, _)| _ = self.entries.entry(path[..end].into()).or_default());
        self.bytes += bytes.len();
        self.entries.insert(path, Some(bytes.into()));
    }

    pub fn footprint(&self) -> usize {
        self.bytes + self.entries.len() * 128
    }

    fn file(&self, path: &str) -> Option<&Rc<Vec<u8>>> {
        self.entries.get(path)?.as_ref()
    }

    fn is_folder(&self, path: &str) -> bool {
        self.entries.get(path) == Some(&None)
    }

    /// The paths of all that is inside a folder, at any depth.
    fn inside(&self, folder: &str) -> Vec<String> {
        self.entries
            .range(format!("{folder}/")..format!("{folder}0"))
            .map(|(path, _)| path.clone())
            .collect()
    }

    fn is_vacant(&self, path: &str) -> bool {
        !self.entries.contains_key(path)
            && path.rsplit_once('/').is_some_and(|(parent, _)| self.is_folder(parent))
    }

    fn delete(&mut self, path: &str) -> bool {
        let removed = self.inside(path).is_empty().then(|| self.entries.remove(path)).flatten();
        removed.inspect(|it| self.bytes -= it.as_ref().map_or(0, |bytes| bytes.len())).is_some()
    }

    fn rename(&mut self, from: &str, to: &str) -> bool {
        let can = self.entries.contains_key(from)
            && !format!("{to}/").starts_with(&format!("{from}/"))
            && (self.is_vacant(to) || self.file(to).is_some() && self.delete(to));
        for path in self.inside(from).into_iter().chain([from.to_string()]).filter(|_| can) {
            let entry = self.entries.remove(&path).flatten();
            self.entries.insert(format!("{to}{}", &path[from.len()..]), entry);
        }
        can
    }
}

fn absolute(path: &str) -> String {
    let mut parts = Vec::new();
    for part in (if path.starts_with('/') { "" } else { HOME }).split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.iter().flat_map(|part| ["/", part]).collect()
}

impl Jvm {
    /// Adds to what the program can read from `System.in`.
    pub fn give_input(&mut self, bytes: &[u8]) {
        self.host.disk.input.extend(bytes);
        self.wake_all(Wait::Input);
    }

    pub fn close_input(&mut self) {
        self.host.disk.is_input_closed = true;
        self.wake_all(Wait::Input);
    }
}

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("heaplab/Disk", "length") => |jvm, a| {
            Ok(jvm.host.disk.file(&path(jvm, a, 0)?).map_or(u64::MAX, |it| it.len() as u64))
        },
        ("heaplab/Disk", "list") => |jvm, a| {
            let (folder, disk) = (path(jvm, a, 0)?, &jvm.host.disk);
            let names = disk
                .inside(&folder)
                .into_iter()
                .map(|it| it[folder.len() + 1..].to_string())
                .filter(|it| !it.contains('/'));
            disk.is_folder(&folder)
                .then(|| Vec::from_iter(names))
                .map(|names| jvm.new_strings(&names))
                .transpose()
                .map(slot)
        },
        ("heaplab/Disk", "create") => |jvm, a| {
            let path = path(jvm, a, 0)?;
            let is_vacant = jvm.host.disk.is_vacant(&path);
            jvm.host
                .disk
                .entries
                .extend(is_vacant.then(|| (path, (!a.boolean(1)).then(Rc::default))));
            Ok(is_vacant.into())
        },
        ("heaplab/Disk", "delete") => {
            |jvm, a| path(jvm, a, 0).map(|path| jvm.host.disk.delete(&path).into())
        }
        ("heaplab/Disk", "rename") => |jvm, a| {
            let (from, to) = (path(jvm, a, 0)?, path(jvm, a, 1)?);
            Ok(jvm.host.disk.rename(&from, &to).into())
        },
        ("heaplab/Disk", "read") => read,
        ("heaplab/Disk", "write") => write,
        ("ClassLoader", "findBootstrapResource") => |jvm, a| {
            let name = jvm.string(a.object(0)?);
            let Some(bytes) = name.strip_suffix(".class").and_then(|class| (jvm.library)(class))
            else {
                return Ok(0);
            };
            let path = format!("{BOOT_PATH}/{name}");
            if jvm.host.disk.file(&path).is_none() {
                jvm.host.disk.install(path.clone(), bytes);
            }
            jvm.new_string(&path).map(slot)
        },
        _ => return None,
    })
}

fn path(jvm: &Jvm, arguments: Arguments, slot: usize) -> Result<String> {
    Ok(absolute(&jvm.string(arguments.object(slot)?)))
}

fn read(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let array = arguments.object(3)?;
    let range = jvm.stretch(array, arguments.int(4), arguments.int(5))?;
    let bytes: Vec<u8> = if arguments.nullable(0).is_some() {
        let file = jvm.host.disk.file(&path(jvm, arguments, 0)?).map_or(&[][..], |it| it);
        file.iter()
            .skip(usize::try_from(arguments.long(1)).unwrap_or(usize::MAX))
            .take(range.len())
            .copied()
            .collect()
    } else if jvm.host.disk.input.is_empty() && !jvm.host.disk.is_input_closed && !range.is_empty()
    {
        return Err(jvm.wait_for(Wait::Input));
    } else {
        std::iter::from_fn(|| jvm.host.disk.input.pop_front()).take(range.len()).collect()
    };
    let count = if bytes.is_empty() && !range.is_empty() { -1 } else { bytes.len() as i32 };
    range.zip(bytes).for_each(|(index, byte)| _ = jvm.set_element::<1>(array, index, byte.into()));
    Ok(int(count))
}

fn write(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let (at, bytes) =
        (arguments.long(1), jvm.bytes(arguments.object(3)?, arguments.int(4), arguments.int(5))?);
    if arguments.nullable(0).is_none() {
        jvm.print(if at == 2 { Stream::Err } else { Stream::Out }, &bytes);
        return Ok(0);
    }
    let (path, start) = (path(jvm, arguments, 0)?, usize::try_from(at).unwrap_or(usize::MAX));
    let length = jvm
        .host
        .disk
        .file(&path)
        .ok_or_else(|| Trap::raise("java/io/IOException", "No such file or directory"))?
        .len();
    let growth = start.saturating_add(bytes.len()).saturating_sub(length);
    jvm.check_footprint(growth)?;
    jvm.host.disk.bytes += growth;
    if let Some(Some(file)) = jvm.host.disk.entries.get_mut(&path) {
        let file = Rc::make_mut(file);
        file.resize(length + growth, 0);
        file[start..][..bytes.len()].copy_from_slice(&bytes);
    }
    Ok(0)
}
