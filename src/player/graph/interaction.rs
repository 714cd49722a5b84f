//! What a press in the graph means. Mouse, finger and keyboard all come to [`Graph::activate`].

use heaplab_heap::message::Message;
use heaplab_picture::geometry::{Point, Rect, between, point};
use heaplab_picture::graph::{Card, Metrics};
use heaplab_scene::edit::{Anchor, Gesture};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, SvgElement};
use yew::prelude::*;

use super::pointers::{Motion, Press};
use super::target::{self, Hit, Target};
use super::{Framing, Graph, GraphProps, Input, Mode};
use crate::lab::{Action, Drawing};
use crate::player::{Dispatch, Setting};

/// How far one press of a key moves a card.
const NUDGE: f32 = 24.0;

impl Graph {
    /// Returns whether to draw again.
    pub(super) fn interact(&mut self, input: Input, drawing: &Drawing, props: &GraphProps) -> bool {
        let (dispatch, readonly) =
            (&props.dispatch, props.setting == Setting::Article { readonly: true });
        let target = |hit: Hit| {
            Target::find(&hit.id?, drawing)
                .filter(|target| !readonly || matches!(target, Target::Card(_)))
        };
        match input {
            Input::Down(event, hit) if event.button() == 0 && !hit.is_in_menu => {
                let at = self.on_screen(&event);
                self.pointers.press(event.pointer_id(), at, target(hit), event.is_primary());
                self.has_dragged = false;
                return false;
            }
            Input::Move(event) => return self.travel(&event, props),
            Input::Up(event) => {
                let Some(press) = self.pointers.release(event.pointer_id()) else { return false };
                self.mode = Mode::Idle;
                if event.type_() == "pointerup" {
                    self.drop(press, self.on_screen(&event), drawing, dispatch);
                }
            }
            Input::Click(event, hit) if !hit.is_in_menu => {
                if !std::mem::take(&mut self.has_dragged) || event.detail() == 0 {
                    // A new arrow's target wins over any button that lies across it.
                    let at = self.camera.to_picture(self.on_screen(&event));
                    let card = target::card_at(at, 0.0, drawing)
                        .filter(|card| event.detail() > 0 && self.may_end_on(card));
                    self.activate(card.map(Target::Card).or_else(|| target(hit)), dispatch);
                }
            }
            Input::Key(event, hit) => return self.key(&event, target(hit), dispatch),
            Input::Focus(hit) if !self.pointers.is_pressed() => {
                let Some(target) = target(hit) else { return false };
                self.camera = self.camera.revealing(target.extent(), self.screen);
            }
            Input::Wheel(event) => self.wheel(&event),
            Input::Zoom(factor) => {
                self.camera = self.camera.zoomed(factor, self.screen * 0.5);
                self.framing = Framing::Manual;
            }
            Input::Fit => {
                self.framing = Framing::All;
                self.aim(drawing, props.setting, false);
            }
            Input::Choose(gesture) => {
                self.leave_mode();
                if matches!(gesture, Gesture::Cut(_)) {
                    // The arrow is about to go, and the focus must not go with it.
                    let _ = self.frame.cast::<HtmlElement>().map(|frame| frame.focus());
                }
                dispatch.emit(Action::Gesture(gesture));
            }
            Input::Cancel => self.leave_mode(),
            Input::Measure | Input::Down(..) | Input::Click(..) | Input::Focus(_) => return false,
        }
        true
    }

    /// Not on its own card, where the tap may be meant for the handle.
    fn may_end_on(&self, card: &Card) -> bool {
        matches!(&self.mode, Mode::Connecting(from, _) if !card.extent().contains(from.at))
    }

    fn activate(&mut self, target: Option<Target>, dispatch: &Dispatch) {
        match (std::mem::take(&mut self.mode), target) {
            (Mode::Connecting(from, _), Some(Target::Card(card))) => {
                connect(from.anchor, &card, dispatch)
            }
            (Mode::Connecting(from, _), Some(Target::Source(again))) if from.id == again.id => {}
            (Mode::Menu(key), Some(Target::Arrow(again))) if key == again.key => {}
            (_, Some(Target::Card(card))) => dispatch.emit(Action::Select(Some(card.key.clone()))),
            (_, Some(Target::Source(source))) => {
                self.mode = Mode::Connecting(source, None);
                dispatch.emit(Action::Pause);
            }
            (_, Some(Target::Arrow(arrow))) => {
                (self.mode, self.menu_needs_focus) = (Mode::Menu(arrow.key.clone()), true);
                dispatch.emit(Action::Pause);
            }
            (Mode::Idle, None) => dispatch.emit(Action::Select(None)),
            (_, None) => {}
        }
    }

    fn travel(&mut self, event: &PointerEvent, props: &GraphProps) -> bool {
        let dispatch = &props.dispatch;
        // The button may have been let go outside, before the pointer was captured.
        if event.buttons() == 0 {
            return self.pointers.release(event.pointer_id()).is_some();
        }
        let at = self.on_screen(event);
        let Some(motion) = self.pointers.travel(event.pointer_id(), at) else { return false };
        // In an article a finger that is not drawing an arrow belongs to the page.
        let draws = matches!(
            motion,
            Motion::Drag { press: Press { target: Some(Target::Source(_)), .. }, .. }
        );
        if !draws
            && event.pointer_type() == "touch"
            && matches!(props.setting, Setting::Article { .. })
        {
            return false;
        }
        // Not sooner, since a captured pointer's click would not say what it hit.
        let _ = self.canvas().map(|canvas| canvas.set_pointer_capture(event.pointer_id()));
        self.has_dragged = true;
        match motion {
            Motion::Drag { press: Press { target: Some(Target::Source(source)), .. }, .. } => {
                if !matches!(self.mode, Mode::Connecting(_, Some(_))) {
                    dispatch.emit(Action::Pause);
                }
                self.mode = Mode::Connecting(source, Some(self.camera.to_picture(at)));
                return true;
            }
            Motion::Drag {
                press: Press { target: Some(Target::Card(card)), from, .. }, ..
            } => {
                let corner = card.frame.corner() + (at - from) * (1.0 / self.camera.scale);
                dispatch.emit(Action::Pin(card.key.clone(), corner));
            }
            Motion::Drag { by, .. } => self.camera = self.camera.panned(by),
            Motion::Pinch { factor, pivot, by } => {
                self.camera = self.camera.panned(by).zoomed(factor, pivot)
            }
        }
        (self.framing, self.mode) = (Framing::Manual, Mode::Idle);
        true
    }

    /// An arrow dropped on a card refers to it, and one dropped on nothing makes a new object.
    fn drop(&mut self, press: Press, on_screen: Point, drawing: &Drawing, dispatch: &Dispatch) {
        let Some(Target::Source(source)) = press.target else { return };
        let at = self.camera.to_picture(on_screen);
        let is_inside =
            Rect::at(Point::default(), self.screen.x, self.screen.y).contains(on_screen);
        if (on_screen - press.from).length() < NUDGE {
            // A shaky tap.
            self.mode = Mode::Connecting(source, None);
        } else if let Some(card) = target::card_at(at, target::SLACK, drawing) {
            connect(source.anchor, &card, dispatch);
        } else if is_inside && at.x > drawing.panel.frame.right() {
            dispatch.emit(Action::Drop(source.anchor, at - Metrics::of(&drawing.view).card * 0.5));
        }
    }

    /// A pinch on a trackpad arrives as the wheel with Ctrl.
    fn wheel(&mut self, event: &WheelEvent) {
        let line = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 16.0 };
        let by = point(event.delta_x() as f32, event.delta_y() as f32) * -line;
        self.camera = match event.ctrl_key() || event.meta_key() {
            true => self
                .camera
                .zoomed(1.0 + between(by.y, (-20.0, 20.0)) / 100.0, self.on_screen(event)),
            false => self.camera.panned(by),
        };
        self.framing = Framing::Manual;
    }

    fn key(&mut self, event: &KeyboardEvent, target: Option<Target>, dispatch: &Dispatch) -> bool {
        let way = match event.key().as_str() {
            "Escape" => {
                self.leave_mode();
                return true;
            }
            "Enter" | " " if target.is_some() => {
                self.activate(target, dispatch);
                return true;
            }
            _ if !event.shift_key() => return false,
            "ArrowLeft" => point(-NUDGE, 0.0),
            "ArrowRight" => point(NUDGE, 0.0),
            "ArrowUp" => point(0.0, -NUDGE),
            "ArrowDown" => point(0.0, NUDGE),
            _ => return false,
        };
        match target {
            Some(Target::Card(card)) => {
                dispatch.emit(Action::Pin(card.key.clone(), card.frame.corner() + way))
            }
            _ => (self.camera, self.framing) = (self.camera.panned(way * -2.0), Framing::Manual),
        }
        true
    }

    /// The keyboard's focus goes back to where the menu or the new arrow came from.
    fn leave_mode(&mut self) {
        let selector = match std::mem::take(&mut self.mode) {
            Mode::Menu(_) => ".knob[aria-expanded=true]",
            Mode::Connecting(..) => ".active",
            Mode::Idle => return,
        };
        let origin = self.canvas().and_then(|canvas| canvas.query_selector(selector).ok()?);
        let _ = origin.map(|origin| origin.unchecked_into::<SvgElement>().focus());
    }

    fn canvas(&self) -> Option<Element> {
        self.frame.cast::<Element>()?.first_element_child()
    }

    fn on_screen(&self, event: &MouseEvent) -> Point {
        let Some(frame) = self.frame.cast::<HtmlElement>() else { return Point::default() };
        let shown = frame.get_bounding_client_rect();
        let corner = point(shown.x() as f32, shown.y() as f32);
        // A host may scale an embed, as slide shows do.
        let unscale = frame.offset_width() as f32 / shown.width() as f32;
        (point(event.client_x() as f32, event.client_y() as f32) - corner) * unscale
    }
}

fn connect(from: Anchor, card: &Card, dispatch: &Dispatch) {
    dispatch.emit(match card.key.name() {
        Some(name) => Action::Gesture(Gesture::Connect { from, to: Some(name.clone()) }),
        None => Action::Notify(Some(Message::new("gesture.nameless"))),
    });
}
