//! The lines that `-verbose:class` asks for.

use super::unified::Writer;
use super::{Line, Log, Span};
use crate::jdk::Jdk;
use crate::message::Message;
use crate::report::Pause;
use crate::units::Bytes;

/// Where a class's bytes came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin<'a> {
    Library,
    /// The class path, as a URL such as `file:/app/`.
    Url(&'a str),
    /// A loader passed them to `defineClass`.
    Defined,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnloadedClass {
    /// With dots.
    pub name: String,
    /// Tells it from other classes of that name. The log makes an address of it.
    pub number: u32,
    /// What it took of Metaspace.
    pub size: Bytes,
}

impl Log {
    /// Nothing, unless the flags ask for it. `name` has dots.
    pub fn class_loaded(&mut self, name: &str, origin: Origin, now_nanos: u64) -> Option<Line> {
        let is_classic = self.config.jdk == Jdk::V8;
        let source = match origin {
            Origin::Library if is_classic => "/jre/lib/rt.jar",
            Origin::Library => "shared objects file",
            Origin::Url(url) => url,
            Origin::Defined => "__JVM_DefineClass__",
        };
        let meaning = Message::new("launch.log.loaded").with("name", name);
        if is_classic {
            let line = Span::new(format!("[Loaded {name} from {source}]"), meaning);
            return self.config.log.classic.class_loading.then(|| line.into());
        }
        let body = Span::new(format!("{name} source: {source}"), meaning);
        Writer::new(&self.config, &mut self.columns).class_loaded(body.into(), now_nanos)
    }

    /// As [`Log::pause`], for a Full GC that unloaded `classes`. HotSpot reports them in the
    /// middle of the pause's own lines. Their sizes are taken off Metaspace's figure.
    pub fn pause_unloading(&mut self, pause: &Pause, classes: &[UnloadedClass]) -> Vec<Line> {
        let mut pause = pause.clone();
        if let Some(full) = &mut pause.full {
            let freed = classes.iter().map(|class| class.size).sum();
            full.summary.resized.metaspace = full.summary.before.metaspace.saturating_sub(freed);
        }
        let lines: Vec<Line> = classes.iter().filter_map(|class| self.unloaded(class)).collect();
        self.pause_with(&pause, &lines)
    }

    fn unloaded(&self, UnloadedClass { name, number, .. }: &UnloadedClass) -> Option<Line> {
        let address = Bytes::gb(4).0 + Bytes::kb(1).0 * u64::from(*number);
        let text = match self.config.jdk {
            Jdk::V8 if !self.config.log.classic.class_unloading => return None,
            Jdk::V8 => format!("[Unloading class {name} {address:#018x}]"),
            _ => format!("unloading class {name} {address:#018x}"),
        };
        Some(Span::new(text, Message::new("launch.log.unloaded").with("name", name)).into())
    }
}
