//! One run, which advances in slices between the page's other tasks.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use heaplab_api::console::{Console, Terminal};
use heaplab_api::java::entry::EntryPoint;
use heaplab_api::java::{self, Progress, Running};
use heaplab_heap::flags::java::Printed;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;
use heaplab_library::Library;
use heaplab_picture::Language;
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use super::output::{Output, Voice};
use super::setup::Setup;
use crate::browser::now;
use crate::java::compiling::guarded;

/// In milliseconds, which leaves over half of a frame to the page.
const SLICE: f64 = 7.0;
/// The JVM's units of work between two looks at the clock.
const WORK: u32 = 2_000;
/// Milliseconds between two drawings of the output.
const REFRESH: f64 = 60.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Running,
    Waiting,
    /// The JVM would not start with these flags.
    Refused,
    Ended(Message),
}

/// The run ends when the last of its handles is dropped.
#[derive(Clone)]
pub struct Process(Rc<Shared>);

pub struct Shared {
    /// What a terminal would have been told.
    pub command: String,
    pub output: RefCell<Output>,
    /// Whether the program has asked for input, and may be given more.
    pub takes_input: Cell<bool>,
    /// Hears of new output.
    pub watcher: RefCell<Callback<()>>,
    phase: RefCell<Phase>,
    machine: Cell<Option<Running>>,
    /// Hears of a new phase.
    moved: Callback<()>,
}

impl PartialEq for Process {
    fn eq(&self, other: &Process) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Process {
    pub fn start(
        setup: &Setup,
        entry: &EntryPoint,
        jdk: Jdk,
        library: Rc<Library<'static>>,
        moved: Callback<()>,
    ) -> Process {
        let mut output = Output::default();
        let mut print = |printed: &[Printed]| {
            printed.iter().for_each(|it| output.write_bytes(it.stream, it.text.as_bytes()));
        };
        let (machine, phase) = match setup.configure(jdk) {
            Ok(configured) => {
                print(&configured.printed);
                let (files, entry, flags) =
                    (setup.offer.files.clone(), entry.clone(), setup.flags());
                let start = || java::start(files, library, entry, flags, configured, Vec::new());
                guarded(start).map_or((None, crashed()), |it| (Some(it), Phase::Running))
            }
            Err(refusal) => {
                print(&refusal.printed);
                (None, Phase::Refused)
            }
        };
        let java = format!("java {}", setup.line().trim());
        let shared = Rc::new(Shared {
            command: format!("{} {entry}  # JDK {jdk}", java.trim_end()),
            output: output.into(),
            takes_input: false.into(),
            watcher: Callback::noop().into(),
            phase: phase.into(),
            machine: machine.into(),
            moved,
        });
        spawn_local(drive(Rc::downgrade(&shared)));
        Process(shared)
    }

    pub fn shared(&self) -> &Shared {
        &self.0
    }

    pub fn phase(&self) -> Phase {
        self.0.phase.borrow().clone()
    }

    pub fn stop(&self) {
        if self.0.machine.take().is_some() {
            self.0.enter(Phase::Ended(Message::new("run.stopped")));
        }
    }

    /// No text stands for the end of the input.
    pub fn give_input(&self, text: &str) {
        let Some(mut machine) = self.0.machine.take() else { return };
        machine.give_input(text.as_bytes());
        self.0.machine.set(Some(machine));
        self.0.output.borrow_mut().push(Voice::In, text.as_bytes());
        self.0.takes_input.set(!text.is_empty());
        if self.phase() == Phase::Waiting {
            spawn_local(drive(Rc::downgrade(&self.0)));
        }
        self.0.enter(Phase::Running);
    }
}

impl Shared {
    /// Returns whether there is more to do at once.
    fn run_slice(&self) -> bool {
        let Some(mut machine) = self.machine.take() else { return false };
        // A panic loses all that the slice holds, so it prints to an output of its own.
        let outcome = guarded(move || {
            let (end, mut printed) = (now() + SLICE, Output::default());
            let console = &mut Console::new(Language::English, &mut printed);
            let mut progress = Progress::Running;
            while progress == Progress::Running && now() < end {
                progress = machine.advance_by(WORK, console);
            }
            (machine, printed, progress)
        });
        let Some((machine, printed, progress)) = outcome else {
            self.enter(crashed());
            return false;
        };
        self.output.borrow_mut().append(printed);
        match progress {
            Progress::Running => self.machine.set(Some(machine)),
            Progress::NeedsInput => {
                self.machine.set(Some(machine));
                self.takes_input.set(true);
                self.enter(Phase::Waiting);
            }
            Progress::Ended { exit_code } => {
                let exited = Message::new("run.exited").with("code", exit_code);
                self.enter(Phase::Ended(machine.stopped_by.unwrap_or(exited)));
            }
        }
        progress == Progress::Running
    }

    fn enter(&self, phase: Phase) {
        if matches!(phase, Phase::Ended(_)) {
            self.takes_input.set(false);
        }
        self.phase.replace(phase);
        self.show();
        self.moved.emit(());
    }

    fn show(&self) {
        self.output.borrow_mut().has_news = false;
        let watcher = self.watcher.borrow().clone();
        watcher.emit(());
    }
}

fn crashed() -> Phase {
    Phase::Ended(Message::new("run.crashed"))
}

async fn drive(run: Weak<Shared>) {
    let (channel, mut shown) = (MessageChannel::new(), 0.0);
    loop {
        channel.next_task().await;
        let Some(run) = run.upgrade().filter(|run| run.run_slice()) else { break };
        if run.output.borrow().has_news && now() - shown > REFRESH {
            run.show();
            shown = now();
        }
    }
    channel.port1().close();
}

#[wasm_bindgen]
extern "C" {
    type MessageChannel;
    type MessagePort;

    #[wasm_bindgen(constructor)]
    fn new() -> MessageChannel;
    #[wasm_bindgen(method, getter)]
    fn port1(this: &MessageChannel) -> MessagePort;
    #[wasm_bindgen(method, getter)]
    fn port2(this: &MessageChannel) -> MessagePort;
    #[wasm_bindgen(method, setter)]
    fn set_onmessage(this: &MessagePort, listener: &Function);
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &MessagePort, message: u8);
    #[wasm_bindgen(method)]
    fn close(this: &MessagePort);
}

impl MessageChannel {
    /// A timer would wait 4 ms each time, and a second in a tab that is out of sight.
    async fn next_task(&self) {
        let arrived = Promise::new(&mut |resolve, _| self.port1().set_onmessage(&resolve));
        self.port2().post_message(0);
        let _ = JsFuture::from(arrived).await;
    }
}
