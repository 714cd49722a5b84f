//! Starting up: the first classes, the first objects and the main thread.

use std::rc::Rc;

use heaplab_heap::Heap;
use heaplab_heap::config::Config;
use heaplab_heap::flags::Runtime;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::log::Log;
use heaplab_heap::units::Bytes;

use crate::classes::{Classes, Primitive};
use crate::memory::slot;
use crate::natives::Host;
use crate::trap::{Result, Trap, Upcall};
use crate::{Jvm, Stream};

/// The class library: a class file by its binary name, such as `java/lang/Object`.
pub type BootClasses = Rc<dyn Fn(&str) -> Option<Vec<u8>>>;

#[derive(Clone)]
pub struct Launch {
    pub config: Config,
    pub runtime: Runtime,
    /// As they were written, for the program to read.
    pub flags: Vec<String>,
    pub library: BootClasses,
    /// The class path's files, such as `demo/A.class`.
    pub files: Vec<(String, Vec<u8>)>,
    /// Such as `demo.A`.
    pub main_class: String,
    pub main_method: String,
    pub arguments: Vec<String>,
    /// In bytes of real memory.
    pub memory_limit: usize,
}

impl Jvm {
    pub fn new(launch: Launch) -> Jvm {
        let Launch { config, runtime, flags, library, files, memory_limit, .. } = launch;
        let mut jvm = Jvm {
            log: Log::new(&config),
            heap: Heap::new(config),
            memory: Default::default(),
            classes: Classes::new(),
            code: Default::default(),
            dynamic: Default::default(),
            threads: Default::default(),
            host: Host::new(flags, files),
            runtime,
            library,
            memory_limit,
            ending: None,
            output: Vec::new(),
        };
        let opening = jvm.log.opening();
        jvm.print_log(opening);
        let entry = [&launch.main_class, &launch.main_method];
        let started = jvm.insist(Jvm::load_first_classes).and_then(|()| jvm.make_first_objects());
        if started
            .and_then(|()| jvm.insist(|jvm| jvm.start_main(entry, &launch.arguments)))
            .is_err()
        {
            jvm.print(Stream::Out, b"Error occurred during initialization of VM\n");
            jvm.ending.get_or_insert(crate::Status::Exited(1));
        }
        jvm
    }

    /// Before there is a thread, a collection runs at once.
    fn insist<T>(&mut self, step: impl Fn(&mut Jvm) -> Result<T>) -> Result<T> {
        for _ in 0..3 {
            match step(self) {
                Err(Trap::Collect) => while self.collect(&mut { u32::MAX }, &mut ()).is_break() {},
                result => return result,
            }
        }
        step(self)
    }

    /// What a real JDK allocates before `main`, and how much of that stays alive. Our library is
    /// smaller, so arrays stand in for the rest, and collections come when HotSpot's would.
    fn make_first_objects(&mut self) -> Result<()> {
        let (allocated, alive) = match self.jdk() {
            Jdk::V8 => (357, 230),
            Jdk::V17 => (530, 420),
            Jdk::V21 => (74, 40),
            Jdk::V25 => (87, 50),
        };
        // In pieces, since no start-up object is large enough to be born in old.
        for piece in 0..allocated {
            let length = Bytes::kb(1).0 as i32 - 16;
            let array = self.insist(|jvm| jvm.new_primitive_array(Primitive::Byte, length))?;
            self.memory.permanent.extend((piece < alive).then_some(array));
        }
        self.reserve_errors()
    }

    fn reserve_errors(&mut self) -> Result<()> {
        while self.memory.spare_errors.len() < crate::interpreter::SPARE_ERRORS {
            let error = self.insist(Jvm::new_spare_error)?;
            self.memory.spare_errors.push(error);
        }
        Ok(())
    }

    fn start_main(&mut self, [class, method]: [&String; 2], arguments: &[String]) -> Result<()> {
        let thread_class = self.boot_class("java/lang/Thread")?;
        let (thread, name) = (self.new_object(thread_class)?, self.new_string("main")?);
        let arguments =
            [self.new_string(class)?, self.new_string(method)?, self.new_strings(arguments)?];
        let main = self.boot_method("java/lang/Lifecycle", "main", None)?;
        let constructor =
            self.boot_method("java/lang/Thread", "<init>", Some("(Ljava/lang/String;)V"))?;
        self.add_thread(thread, main, &arguments.map(slot));
        self.schedule();
        self.call_up(&Upcall {
            method: constructor,
            arguments: vec![slot(thread), slot(name)],
            retries: true,
        })
    }
}
