//! The object graph on screen. `interaction` turns presses into actions, and `scenery` draws.

mod arrow;
mod arrow_menu;
mod camera;
mod card;
mod interaction;
mod pointers;
mod roots;
mod scenery;
mod target;

use std::rc::Rc;

use heaplab_picture::View;
use heaplab_picture::geometry::{Point, Rect, point};
use heaplab_scene::edit::Gesture;
use heaplab_timeline::moment::NodeKey;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{Dispatch, Setting, px};
use crate::browser::{SizeWatcher, window_size};
use crate::lab::{Action, Drawing};
use camera::Camera;
use pointers::Pointers;
use target::{Hit, Source};

/// In an article, the height that the picture is laid out for, and the most that it may take.
const ARTICLE_HEIGHTS: (f32, f32) = (300.0, 560.0);

#[derive(PartialEq, Properties)]
pub struct GraphProps {
    pub drawing: Option<Rc<Drawing>>,
    pub view: View,
    pub selected: Option<NodeKey>,
    pub setting: Setting,
    pub dispatch: Dispatch,
    /// Banners.
    pub children: Html,
}

#[derive(Default)]
pub struct Graph {
    frame: NodeRef,
    menu: NodeRef,
    watcher: Option<SizeWatcher>,
    screen: Point,
    /// In an article it grows with the picture, and does not shrink, so that the text below stays.
    article_height: f32,
    /// The scale at which the picture is meant to be seen.
    magnification: f32,
    camera: Camera,
    framing: Framing,
    pointers: Pointers,
    /// A drag ends with a click, which must not count as a tap.
    has_dragged: bool,
    mode: Mode,
    menu_needs_focus: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Framing {
    /// As `All`, except that a phone keeps its text readable and follows the action.
    #[default]
    Auto,
    All,
    /// The reader has moved the camera or a card.
    Manual,
}

#[derive(Default)]
enum Mode {
    #[default]
    Idle,
    /// A new arrow waits for its target. While it is dragged, its loose end is at this point.
    Connecting(Source, Option<Point>),
    /// The menu of the arrow with this key is open.
    Menu(String),
}

pub enum Input {
    Measure,
    Down(PointerEvent, Hit),
    Move(PointerEvent),
    Up(PointerEvent),
    Click(MouseEvent, Hit),
    Key(KeyboardEvent, Hit),
    Focus(Hit),
    Wheel(WheelEvent),
    Zoom(f32),
    Fit,
    Choose(Gesture),
    Cancel,
}

impl Component for Graph {
    type Message = Input;
    type Properties = GraphProps;

    fn create(_: &Context<Graph>) -> Graph {
        Graph::default()
    }

    fn update(&mut self, context: &Context<Graph>, input: Input) -> bool {
        match (input, &context.props().drawing) {
            (Input::Measure, _) => self.measure(context.props()),
            (input, Some(drawing)) => self.interact(input, drawing, context.props()),
            (_, None) => false,
        }
    }

    fn changed(&mut self, context: &Context<Graph>, old: &GraphProps) -> bool {
        let props = context.props();
        if props.setting != old.setting {
            self.framing = Framing::Auto;
            context.link().send_message(Input::Measure);
        }
        if let Some(drawing) = props.drawing.as_ref().filter(|_| props.drawing != old.drawing) {
            let last = old.drawing.as_ref().filter(|last| last.edition == drawing.edition);
            if last.is_none_or(|last| last.view.width != drawing.view.width) {
                (self.framing, self.article_height) = (Framing::Auto, 0.0);
            }
            let is_new_step = last.is_none_or(|last| last.step != drawing.step);
            if is_new_step {
                self.mode = Mode::Idle;
            }
            self.aim(drawing, props.setting, is_new_step);
            // A panel that opens for a card must not push that card out of view.
            let is_resized = last.is_some_and(|last| last.view.height != drawing.view.height);
            let selected = props.selected.as_ref().filter(|_| is_resized);
            if let Some(card) =
                selected.and_then(|key| target::present(&drawing.cards, &key.to_string()))
            {
                self.camera = self.camera.revealing(card.extent(), self.screen);
            }
        }
        true
    }

    fn view(&self, context: &Context<Graph>) -> Html {
        self.scenery(context)
    }

    fn rendered(&mut self, context: &Context<Graph>, is_first: bool) {
        if is_first && let Some(frame) = self.frame.cast::<Element>() {
            let measure = context.link().callback(|()| Input::Measure);
            measure.emit(());
            self.watcher = SizeWatcher::new(&frame, measure);
        }
        if std::mem::take(&mut self.menu_needs_focus) {
            let _ = self.menu.cast::<HtmlElement>().map(|menu| menu.focus());
        }
    }
}

impl Graph {
    /// On a large screen the picture is laid out for a smaller one, and magnified.
    fn measure(&mut self, props: &GraphProps) -> bool {
        let Some(frame) = self.frame.cast::<Element>() else { return false };
        self.screen = point(frame.client_width() as f32, frame.client_height() as f32);
        let magnified_from = |usual: Point| {
            let by = (self.screen.x / usual.x).min(window_size().y / usual.y).max(1.0);
            (by, self.screen * (1.0 / by))
        };
        let size;
        (self.magnification, size) = match props.setting {
            Setting::Page => magnified_from(point(900.0, 800.0)),
            Setting::Projector => magnified_from(point(740.0, 540.0)),
            Setting::Article { .. } => (1.0, point(self.screen.x, ARTICLE_HEIGHTS.0)),
        };
        if size != point(props.view.width, props.view.height) {
            props.dispatch.emit(Action::Resize(size));
        }
        false
    }

    fn is_fitted(&self, drawing: &Drawing) -> bool {
        self.camera == Camera::fitting(drawing.bounds, self.screen, (0.0, self.magnification))
    }

    fn aim(&mut self, drawing: &Drawing, setting: Setting, is_new_step: bool) {
        let is_in_article = matches!(setting, Setting::Article { .. });
        if is_in_article && self.framing != Framing::Manual {
            let most = point(self.screen.x, ARTICLE_HEIGHTS.1);
            let camera = Camera::fitting(drawing.bounds, most, (0.0, 1.0));
            let foot = camera.to_screen(point(0.0, drawing.bounds.bottom())).y + 4.0;
            self.article_height = self.article_height.max(foot.ceil());
            self.screen.y = self.article_height;
        }
        // In an article a finger scrolls and cannot pan, so all must be in view.
        let keeps_size =
            self.framing == Framing::Auto && drawing.view.is_compact() && !is_in_article;
        let least = if keeps_size { self.magnification } else { 0.0 };
        if self.framing != Framing::Manual {
            self.camera = Camera::fitting(drawing.bounds, self.screen, (least, self.magnification));
        }
        if let Some(focus) = drawing.focus.filter(|_| is_new_step || keeps_size) {
            self.camera = self.camera.revealing(focus, self.screen);
        }
    }
}

fn rect(class: &'static str, Rect { x, y, width, height }: Rect, rx: &'static str) -> Html {
    html! { <rect {class} x={px(x)} y={px(y)} width={px(width)} height={px(height)} {rx} /> }
}

/// Makes a small thing large enough to press. It is centred on the origin.
fn hit_area(width: f32, height: f32) -> Html {
    rect("hit", Rect::around(Point::default(), width, height), "8")
}
