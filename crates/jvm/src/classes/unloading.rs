//! Metaspace, and unloading: a class goes when its loader does, and all that loader's go together.

use heaplab_heap::log::{Origin, UnloadedClass};
use heaplab_heap::units::Bytes;

use super::{ClassId, Loader, LoaderId, State};
use crate::Jvm;
use crate::trap::{Result, Trap};

#[derive(Clone, Copy, Default)]
pub struct Metaspace {
    pub used: Bytes,
    /// The use at which the next collection comes, once the first has.
    threshold: Option<Bytes>,
    /// How many collections the class that is waiting has had.
    collections: u8,
    pub unloaded_count: u64,
}

/// What HotSpot's own start-up classes take beyond ours.
const BASE: Bytes = Bytes::kb(2_400);

impl Jvm {
    pub(crate) fn metaspace_used(&self) -> Bytes {
        BASE + self.classes.metaspace.used
    }

    /// Growing past the threshold costs a Full GC, and past the limit a second, and then an error.
    pub(super) fn take_metaspace(&mut self, loader: LoaderId, size: Bytes) -> Result<()> {
        let (wanted, limit) = (self.metaspace_used() + size, self.runtime.max_metaspace_size);
        let Metaspace { used, threshold, collections, .. } = &mut self.classes.metaspace;
        let is_over_limit = limit.is_some_and(|limit| wanted > limit);
        let is_over_threshold = wanted > threshold.unwrap_or(self.runtime.metaspace_size);
        // The library must still load, or the error could not even be printed.
        if loader != LoaderId::BOOTSTRAP && (is_over_limit || is_over_threshold) {
            *collections += 1;
            match (*collections, is_over_limit) {
                (1, _) | (2, true) => {
                    self.heap.request_metadata(*collections == 2);
                    return Err(Trap::Collect);
                }
                (_, true) => {
                    *collections = 0;
                    return Err(Trap::out_of_memory("Metaspace"));
                }
                // HotSpot leaves 40% free.
                (_, false) => *threshold = Some(Bytes(wanted.0 * 10 / 6)),
            }
        }
        (*used, *collections) = (*used + size, 0);
        self.heap.set_metaspace(wanted);
        Ok(())
    }

    /// The mirrors and loaders that a Minor GC must keep, since it never unloads a class.
    pub(crate) fn unloadable_objects(
        &self,
    ) -> impl Iterator<Item = heaplab_heap::objects::ObjectId> {
        let classes = self.classes.unloadable.iter().map(|&class| &self.classes[class]);
        classes.flat_map(|class| [class.mirror, self.classes[class.loader].object]).flatten()
    }

    /// After a collection, forgets each loader that it freed, and that loader's classes.
    pub(crate) fn unload_classes(&mut self) -> Vec<UnloadedClass> {
        let (mut has_any, mut unloaded) = (false, Vec::new());
        for loader in &mut self.classes.loaders {
            if loader.object.is_some_and(|object| self.heap.objects()[object].is_freed()) {
                (*loader, has_any) = (Loader { can_unload: true, ..Loader::default() }, true);
            }
        }
        for class in std::mem::take(&mut self.classes.unloadable) {
            if self.classes[self.classes[class].loader].object.is_none() {
                unloaded.extend(self.unload(class));
                continue;
            }
            self.classes.unloadable.push(class);
            // Its definition was cut short before the loader could take hold of its mirror.
            if self.classes[class]
                .mirror
                .take_if(|&mut it| self.heap.objects()[it].is_freed())
                .is_some()
            {
                self.heap.set_class(class.0, None);
            }
        }
        if has_any {
            let classes = &mut self.classes;
            classes
                .selected
                .retain(|&(class, _), _| classes.all[class.0 as usize].state != State::Unloaded);
            let loaders = &classes.loaders;
            classes.constraints.forget(|it| {
                loaders[it.0 as usize].can_unload && loaders[it.0 as usize].object.is_none()
            });
            self.heap.set_metaspace(self.metaspace_used());
        }
        unloaded
    }

    /// An array class goes without a word.
    fn unload(&mut self, id: ClassId) -> Option<UnloadedClass> {
        let class = &mut self.classes[id];
        let (file, size) = (class.file.take(), class.metaspace);
        (class.state, class.mirror) = (State::Unloaded, None);
        self.heap.set_class(id.0, None);
        self.classes.metaspace.used -= size;
        self.classes.metaspace.unloaded_count += u64::from(file.is_some());
        file.map(|_| UnloadedClass { name: self.class_name(id), number: id.0, size })
    }

    pub(super) fn log_loading(&mut self, class: ClassId) {
        if self.runtime.logs_class_loading {
            let origin = match self.classes[class].loader {
                LoaderId::BOOTSTRAP => Origin::Library,
                loader if self.classes[loader].can_unload => Origin::Defined,
                _ => Origin::Url("file:/app/"),
            };
            let line = self.log.class_loaded(&self.class_name(class), origin, self.now());
            self.print_log(line.into_iter().collect());
        }
    }
}
