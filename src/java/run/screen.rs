//! A run's output and its line for input. New output redraws these, and nothing else of the tab.

use std::rc::Rc;

use heaplab_heap::message::Message;
use heaplab_picture::Language;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::output::{Block, MAX_OUTPUT, Voice};
use super::process::Process;

#[derive(PartialEq, Properties)]
pub struct ScreenProps {
    pub process: Process,
    pub language: Language,
    /// The reader is writing elsewhere, so the line for input must not take the keyboard.
    pub is_writing: bool,
}

#[component]
pub fn Screen(ScreenProps { process, language, is_writing }: &ScreenProps) -> Html {
    let (redraw, log) = (use_force_update(), use_node_ref());
    let scrolled = log.clone();
    use_effect_with(process.clone(), move |process| {
        process.shared().watcher.replace(Callback::from(move |()| redraw.force_update()));
        // The log is laid out from its foot, where it then stays as lines arrive.
        scrolled.cast::<web_sys::Element>().inspect(|log| log.set_scroll_top(0));
    });
    let (run, output) = (process.shared(), process.shared().output.borrow());
    let blocks = (output.dropped..).zip(&output.blocks);
    let cut = Message::new("run.cut").with("limit", MAX_OUTPUT >> 20);
    html! {
        <>
            if output.dropped > 0 { <div class="bulletin"><p role="status">{ language.text(&cut) }</p></div> }
            // A flood of lines must not be read aloud.
            <div class="output" ref={log} role="log" aria-live="off" aria-label={language.word("run.output")} tabindex="0">
                <div>
                    <p class="command">{ &run.command }</p>
                    <div>{ for blocks.map(|(key, block)| html! { <Lines {key} block={block.clone()} /> }) }</div>
                </div>
            </div>
            if run.takes_input.get() {
                <InputLine process={process.clone()} language={*language} is_writing={*is_writing} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LinesProps {
    block: Rc<Block>,
}

#[component]
fn Lines(LinesProps { block }: &LinesProps) -> Html {
    let piece = |(voice, bytes): &(Voice, Vec<u8>)| {
        let text = String::from_utf8_lossy(bytes).into_owned();
        match voice {
            Voice::Out => html! { <samp>{ text }</samp> },
            Voice::Err => html! { <samp class="stderr" title="stderr">{ text }</samp> },
            Voice::In => html! { <kbd>{ text }</kbd> },
        }
    };
    html! { <div class="lines">{ for block.pieces.iter().map(piece) }</div> }
}

#[component]
fn InputLine(ScreenProps { process, language, is_writing }: &ScreenProps) -> Html {
    let field = use_node_ref();
    let (focused, is_writing) = (field.clone(), *is_writing);
    use_effect_with((), move |()| {
        let _ = focused.cast::<HtmlInputElement>().filter(|_| !is_writing).map(|it| it.focus());
    });
    let take_text = |field: &NodeRef| {
        let field = field.cast::<HtmlInputElement>();
        field.map_or(String::new(), |field| (field.value(), field.set_value("")).0)
    };
    let (typed, run) = (field.clone(), process.clone());
    let send = Callback::from(move |()| run.give_input(&(take_text(&typed) + "\n")));
    let (typed, run) = (field.clone(), process.clone());
    let end = Callback::from(move |()| {
        Some(take_text(&typed)).filter(|rest| !rest.is_empty()).inspect(|it| run.give_input(it));
        run.give_input("");
    });
    // No form, which a sandboxed frame would not submit.
    let (on_enter, on_end) = (send.clone(), end.clone());
    let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
        "Enter" if !event.is_composing() => on_enter.emit(()),
        "d" if event.ctrl_key() => {
            event.prevent_default();
            on_end.emit(());
        }
        _ => {}
    };
    let label = language.word("run.input");
    html! {
        <div class="input-line">
            <input ref={field} type="text" aria-label={label.clone()} placeholder={label} {onkeydown}
                spellcheck="false" autocapitalize="off" autocomplete="off" enterkeyhint="send" />
            <button type="button" onclick={send.reform(drop)}>{ language.word("run.input.send") }</button>
            <button type="button" title="Ctrl+D" onclick={end.reform(drop)}>{ language.word("run.input.end") }</button>
        </div>
    }
}
