//! CodeMirror, as a component. The other side is `www/editor/editor.js`.

use std::rc::Rc;

use heaplab_listing::Focus;
use heaplab_picture::Language;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

use super::{Caret, Lighting, Place};
use crate::java::Command;
use crate::java::compiling::Finding;
use crate::java::explorer::Pane;

type Edited = Closure<dyn Fn(u32, String, bool)>;
type Pointed = Closure<dyn Fn(u32, bool)>;

#[wasm_bindgen(js_namespace = heaplabEditor)]
extern "C" {
    #[wasm_bindgen(js_name = Editor)]
    type CodeMirror;

    #[wasm_bindgen(constructor, js_class = Editor)]
    fn new(parent: &Element, edited: &Edited, pointed: &Pointed) -> CodeMirror;
    #[wasm_bindgen(method)]
    fn show(this: &CodeMirror, file: u32, text: &str, label: &str);
    #[wasm_bindgen(method)]
    fn mark(this: &CodeMirror, marks: JsValue);
    #[wasm_bindgen(method)]
    fn light(this: &CodeMirror, lines: &[u16], reveal: bool);
    #[wasm_bindgen(method)]
    fn select(this: &CodeMirror, from: u32, to: u32);
    #[wasm_bindgen(method)]
    fn enter(this: &CodeMirror, left: i32, top: i32, x: i32, y: i32);
    #[wasm_bindgen(method)]
    fn destroy(this: &CodeMirror);
}

#[derive(Serialize)]
struct Mark {
    from: u32,
    to: u32,
    severity: &'static str,
    message: String,
}

#[derive(PartialEq, Properties)]
pub(super) struct EditorProps {
    pub file: u32,
    /// Read only when `file` is new to the editor.
    pub text: Rc<str>,
    pub label: String,
    pub lighting: Lighting,
    pub findings: Rc<[Finding]>,
    pub caret: Option<Rc<Caret>>,
    pub language: Language,
    pub commands: Callback<Command>,
}

#[component]
pub(super) fn Editor(props: &EditorProps) -> Html {
    let (host, slot) = (use_node_ref(), use_mut_ref(|| None::<CodeMirror>));
    let (parent, mounted, commands) = (host.clone(), slot.clone(), props.commands.clone());
    use_effect_with((), move |()| {
        let (edited, pointed) = listeners(commands);
        mounted.replace(parent.cast().map(|parent| CodeMirror::new(&parent, &edited, &pointed)));
        move || {
            mounted.take().inspect(CodeMirror::destroy);
            drop((edited, pointed));
        }
    });

    // Effects run in this order, so each finds the right file in the editor.
    let (file, text, editor) = (props.file, props.text.clone(), slot.clone());
    use_effect_with((file, props.label.clone()), move |(_, label)| {
        editor.borrow().iter().for_each(|editor| editor.show(file, &text, label));
    });
    let editor = slot.clone();
    use_effect_with(
        (file, props.findings.clone(), props.language),
        move |(_, findings, language)| {
            let own = findings.iter().filter(|finding| finding.file == file);
            let marks: Vec<_> = own.map(|finding| mark(finding, *language)).collect();
            let marks = serde_wasm_bindgen::to_value(&marks).unwrap_or_default();
            editor.borrow().iter().for_each(|editor| editor.mark(marks.clone()));
        },
    );
    let editor = slot.clone();
    use_effect_with((file, props.lighting.clone()), move |(_, lighting)| {
        editor.borrow().iter().for_each(|editor| editor.light(&lighting.lines, lighting.reveals));
    });
    // By address, since the reader may ask for the same place twice.
    let caret = props.caret.clone();
    use_effect_with((caret.as_ref().map(Rc::as_ptr), caret), move |(_, caret)| {
        match (&*slot.borrow(), caret.as_ref().map(|caret| &caret.place)) {
            (Some(editor), Some(Place::Units(units))) => editor.select(units.start, units.end),
            (Some(editor), Some(&Place::Point { scroll, x, y })) => {
                editor.enter(scroll.0, scroll.1, x, y)
            }
            _ => {}
        }
    });
    html! { <div class="code-mirror" ref={host} /> }
}

fn listeners(commands: Callback<Command>) -> (Edited, Pointed) {
    let edit = commands.clone();
    let edited = move |file, text: String, is_composing| {
        edit.emit(Command::Edit { file, text: text.into(), is_composing });
    };
    let pointed = move |line: u32, is_caret| {
        // A class file cannot name a later line, and no code comes from line 0.
        let focus = Focus::Line(line.try_into().unwrap_or(0));
        commands.emit(if is_caret {
            Command::Pin(Pane::Source, focus)
        } else {
            Command::Hover(Pane::Source, Some(focus))
        });
    };
    (Closure::new(edited), Closure::new(pointed))
}

fn mark(Finding { is_error, units, problem, .. }: &Finding, language: Language) -> Mark {
    let message = format!("{}\n{}", language.text(&problem.message), language.text(&problem.fix));
    Mark {
        from: units.start,
        to: units.end,
        severity: if *is_error { "error" } else { "info" },
        message,
    }
}
