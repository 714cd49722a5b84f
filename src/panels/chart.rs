//! Occupancy over the steps of the run.

use heaplab_heap::message::Message;
use heaplab_picture::chart::{ChartPicture, HEIGHT, WIDTH};
use yew::prelude::*;

use crate::lab::Lab;
use crate::player::px;

/// Back to front, each with its class and its name's key.
const AREAS: [(&str, &str); 3] =
    [("eden", "space.eden"), ("survivor", "chart.survivor"), ("old", "space.old")];

pub fn view(lab: &Lab) -> Html {
    let (language, outline) = (lab.view().language, lab.outline());
    let (step, last) = (lab.step(), outline.last_step());
    let chart =
        ChartPicture::of(outline.chart(), step, last, if lab.view().predict { step } else { last });
    let scale = language.text(&Message::new("chart.scale").with("size", &chart.ceiling));
    html! {
        <div class="chart">
            <svg viewBox={format!("0 0 {} {}", px(WIDTH), px(HEIGHT))} preserveAspectRatio="none" role="img" aria-label={scale.clone()}>
                for ((class, _), area) in AREAS.into_iter().zip(chart.areas) { <path {class} d={area} /> }
                if let Some(line) = &chart.capacity { <path class="capacity" d={line.clone()} /> }
                <path class="now" d={format!("M{} 0V{}", px(chart.now), px(HEIGHT))} />
            </svg>
            <ul>for (class, key) in AREAS { <li {class}>{ language.word(key) }</li> }</ul>
            <p class="muted">{ scale }{ " " }{ chart.capacity.map(|_| language.word("chart.capacity")) }</p>
        </div>
    }
}
