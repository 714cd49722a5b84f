//! A drop-down list that always shows the value that it is given.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::relay;

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    pub label: String,
    pub options: Vec<String>,
    pub chosen: usize,
    pub onchange: Callback<usize>,
}

/// Offers each value under its own words.
pub fn choice<T: Clone + PartialEq + 'static>(
    label: String,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: &T,
    onchange: Callback<T>,
) -> Html {
    let (values, options): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let chosen = values.iter().position(|value| value == chosen).unwrap_or_default();
    let onchange = relay(&onchange, move |index: usize| values.get(index).cloned());
    html! { <Choice {label} {options} {chosen} {onchange} /> }
}

#[component]
fn Choice(props: &ChoiceProps) -> Html {
    // Once a reader has used a list, it ignores its options' `selected` attributes.
    let list = use_node_ref();
    let (shown, chosen) = (list.clone(), props.chosen as i32);
    use_effect(move || {
        let list = shown.cast::<HtmlSelectElement>().filter(|list| list.selected_index() != chosen);
        list.iter().for_each(|list| list.set_selected_index(chosen));
    });
    // If the choice is refused, no property changes, and the list must still go back.
    let redraw = use_force_update();
    let onchange = relay(&props.onchange, move |event: Event| {
        let index = event.target_dyn_into::<HtmlSelectElement>()?.selected_index();
        redraw.force_update();
        Some(index as usize)
    });
    html! {
        <select ref={list} aria-label={props.label.clone()} {onchange}>
            for option in &props.options { <option>{ option }</option> }
        </select>
    }
}
