//! A run of one text whose output is kept, for the JavaScript API.

use std::rc::Rc;

use heaplab_javac::Source;
use heaplab_library::Library;
use heaplab_picture::Language;

use super::{JavaOptions, Program, Progress, Running, launch};
use crate::capture::Capture;
use crate::console::Console;
use crate::run::{Ran, RunOptions};

pub struct RecordedRun {
    /// Or the exit code, once there is one.
    state: Result<Running, u8>,
    capture: Capture,
    language: Language,
}

impl RecordedRun {
    pub fn start(text: &str, options: &RunOptions, library: Rc<Library<'static>>) -> RecordedRun {
        let (mut capture, language) = (Capture::default(), options.language);
        let console = &mut Console::new(language, &mut capture);
        let launched = options.checked_jdk(console).and_then(|jdk| {
            let RunOptions { flags, main, arguments, .. } = options.clone();
            let (sources, class_path) = (&[Source { name: "<stdin>", text }], library.clone());
            let program = Program { sources, files: Vec::new(), class_path: &*class_path, library };
            launch(program, &JavaOptions { jdk, flags, main, arguments }, console)
        });
        let mut state = launched.map_err(|status| status as u8);
        if let Ok(running) = &mut state {
            running.give_input(options.stdin.as_bytes());
            running.give_input(&[]);
        }
        RecordedRun { state, capture, language }
    }

    /// Runs one slice. After the last there is the outcome, once.
    pub fn advance(&mut self) -> Option<Ran> {
        if let Ok(running) = &mut self.state
            && let Progress::Ended { exit_code } =
                running.advance(&mut Console::new(self.language, &mut self.capture))
        {
            self.state = Err(exit_code);
        }
        let exit_code = *self.state.as_ref().err()?;
        Some(std::mem::take(&mut self.capture).into_ran(exit_code, self.language))
    }
}
