//! The selected object: why it is alive, what it retains, and what happens to it next.

use std::rc::Rc;

use heaplab_heap::message::Message;
use heaplab_picture::{Language, words};
use heaplab_scene::edit::{Gesture, parse_size};
use heaplab_scene::syntax::{Finalizer, NewObject};
use heaplab_timeline::machine::Name;
use heaplab_timeline::moment::NodeKey;
use yew::prelude::*;

use crate::browser::value_of;
use crate::lab::{Action, Subject};
use crate::player::{Dispatch, choice, icon, prose, reach_class};

const FINALIZERS: [(&str, Option<Finalizer<()>>); 4] = [
    ("finalizer.none", None),
    ("finalizer.plain", Some(Finalizer::Plain)),
    ("finalizer.resurrect", Some(Finalizer::Resurrect(()))),
    ("finalizer.block", Some(Finalizer::Block)),
];

#[derive(PartialEq, Properties)]
pub struct InspectorProps {
    pub selected: Option<NodeKey>,
    pub subject: Option<Rc<Subject>>,
    pub language: Language,
    pub dispatch: Dispatch,
}

#[component]
pub fn Inspector(props: &InspectorProps) -> Html {
    let language = props.language;
    let chosen = props.selected.as_ref().and_then(NodeKey::name);
    let name = props.subject.as_ref().and_then(|subject| subject.name.as_ref()).or(chosen);
    let body = match &props.subject {
        Some(subject) => report(subject, props),
        None => {
            let key = if props.selected.is_some() { "inspector.absent" } else { "inspector.hint" };
            html! { <p class="muted">{ language.word(key) }</p> }
        }
    };
    html! {
        <section class="box inspector">
            <h2>{ name.map_or_else(|| language.word("inspector"), ToString::to_string) }</h2>
            { body }
        </section>
    }
}

fn report(subject: &Subject, props: &InspectorProps) -> Html {
    let (explanation, language) = (&subject.explanation, props.language);
    let say = |message: &Message| prose::message(message, language, &props.dispatch);
    let one_of = Message::new("inspector.one_of").with("count", words::count(subject.count));
    let object = subject.name.as_ref().zip(subject.declaration.as_ref());
    html! {
        <>
            <p class="muted">{ say(&explanation.facts) }</p>
            if subject.count > 1 { <p class="muted">{ say(&one_of) }</p> }
            { object.map(|(name, object)| controls(name, object, props)) }
            if subject.verdict.is_none() {
                <p>{ language.word("inspector.hidden") }</p>
            } else {
                <h3 class={classes!("verdict", reach_class(subject.verdict))}>
                    { icon::draw(icon::mark(subject.verdict)) }{ say(&explanation.verdict) }
                </h3>
                <p>{ say(&explanation.meaning) }</p>
                if !explanation.path.is_empty() {
                    <h3>{ language.word("inspector.path") }</h3>
                    <ol>for link in &explanation.path { <li>{ say(link) }</li> }</ol>
                }
                <h3>{ language.word("inspector.next") }</h3>
                for forecast in &explanation.forecasts { <p>{ say(forecast) }</p> }
                if let Some(advice) = &explanation.advice { <p>{ say(advice) }</p> }
                <h3>{ language.word("inspector.retains") }</h3>
                <p>{ say(&explanation.retained) }</p>
            }
        </>
    }
}

fn controls(name: &Name, object: &NewObject, props: &InspectorProps) -> Html {
    let (language, sized, finalized) = (props.language, name.clone(), name.clone());
    let resize = props.dispatch.reform(move |event: Event| {
        let typed = value_of(&event);
        match parse_size(&typed) {
            Some(size) => Action::Gesture(Gesture::Resize(sized.clone(), size)),
            None => Action::Notify(Some(Message::new("notice.not_a_size").with("text", typed))),
        }
    });
    let set_finalizer = (props.dispatch).reform(move |finalizer| {
        Action::Gesture(Gesture::SetFinalizer(finalized.clone(), finalizer))
    });
    let finalizers = FINALIZERS.map(|(key, finalizer)| (finalizer, language.word(key)));
    let chosen = object.finalizer.as_ref().map(|finalizer| match finalizer {
        Finalizer::Plain => Finalizer::Plain,
        Finalizer::Resurrect(_) => Finalizer::Resurrect(()),
        Finalizer::Block => Finalizer::Block,
    });
    html! {
        <div class="fields">
            <label>
                { language.word("inspector.size") }
                <input type="text" value={object.size.to_string()} spellcheck="false" autocapitalize="off" onchange={resize} />
            </label>
            <label>
                { language.word("card.finalizer") }
                { choice(language.word("card.finalizer"), finalizers, &chosen, set_finalizer) }
            </label>
        </div>
    }
}
