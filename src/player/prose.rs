//! Sentences, in which the name of an object selects it.

use heaplab_heap::message::Message;
use heaplab_picture::Language;
use heaplab_picture::words::Piece;
use heaplab_timeline::moment::NodeKey;
use yew::prelude::*;

use super::{Dispatch, send};
use crate::lab::Action;

pub fn message(message: &Message, language: Language, dispatch: &Dispatch) -> Html {
    pieces(&language.sentence(message), dispatch)
}

pub fn pieces(pieces: &[Piece], dispatch: &Dispatch) -> Html {
    let piece = |piece: &Piece| match piece {
        Piece::Text(text) => html! { { text } },
        Piece::Code(code) => html! { <code>{ code }</code> },
        Piece::Object(name) => {
            let select = Action::Select(Some(NodeKey::Object(name.as_str().into())));
            html! {
                <button type="button" class="name" onclick={send(dispatch, select)}>{ name }</button>
            }
        }
    };
    pieces.iter().map(piece).collect()
}
