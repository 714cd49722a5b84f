//! Play, step and scrub.

use std::fmt::Write;

use heaplab_heap::message::Message;
use heaplab_picture::{Language, words};
use heaplab_timeline::step::Phase;
use heaplab_timeline::{Goal, Outline, PhaseSpan};
use yew::prelude::*;

use super::{Dispatch, choice, icon, relay, send};
use crate::browser::value_of;
use crate::lab::{Action, Lab, Move, Speed};

const PHASES_SHOWN: usize = 6;
/// The scrubber's track is drawn in this many parts, however long the run.
const TRACK: usize = 500;

pub fn view(lab: &Lab, dispatch: &Dispatch) -> Html {
    let (language, outline, playback) = (lab.view().language, lab.outline(), lab.playback());
    let last = outline.last_step();
    let step = lab.step().min(last);
    let go = |path, key, to| icon::button(path, language.word(key), send(dispatch, Action::Go(to)));
    let (path, key) = match playback.is_playing() {
        true => (icon::PAUSE, "timeline.pause"),
        false => (icon::PLAY, "timeline.play"),
    };
    // A caption has stopped the scene, and the reader must see how to go on.
    let is_caption = lab.drawing().is_some_and(|drawing| drawing.is_caption);
    let is_waiting = is_caption && step < last && !playback.is_playing();
    let phases = chapter(outline, step).iter().map(|span| phase(span, step, language, dispatch));
    let scrub = relay(dispatch, |event: InputEvent| {
        Some(Action::Go(Move::To(Goal::Step(value_of(&event).parse().ok()?))))
    });
    let speeds = Speed::ALL.map(|speed| (speed, speed.label()));
    let position = Message::new("timeline.position").with("step", step).with("steps", last);
    html! {
        <div class="timeline">
            <div class="transport">
                { go(icon::PHASE_BACK, "timeline.phase_back", Move::PhaseBack) }
                { go(icon::BACK, "timeline.back", Move::By(-1)) }
                <button
                    type="button"
                    class={classes!("play", is_waiting.then_some("cue"))}
                    aria-label={language.word(key)}
                    onclick={send(dispatch, Action::TogglePlay)}
                >
                    { icon::draw(path) }
                    if is_waiting { { language.word(key) } }
                </button>
                { go(icon::FORWARD, "timeline.forward", Move::By(1)) }
                { go(icon::PHASE_FORWARD, "timeline.phase_forward", Move::PhaseForward) }
            </div>
            <div class="phases">{ for phases }</div>
            <div class="scrubber">
                <svg viewBox={format!("0 0 {TRACK} 2")} preserveAspectRatio="none" aria-hidden="true">
                    <path d={collections(outline)} />
                </svg>
                // Made anew with each length, since the old `max` would clip the new value.
                <span>
                    <input
                        key={last}
                        type="range"
                        max={last.to_string()}
                        value={step.to_string()}
                        aria-label={language.word("timeline.scrub")}
                        aria-valuetext={language.text(&position)}
                        oninput={scrub}
                    />
                </span>
            </div>
            { choice(language.word("timeline.speed"), speeds, &playback.speed, dispatch.reform(Action::SetSpeed)) }
        </div>
    }
}

/// The phases around this step: one collection, and what leads up to it.
fn chapter(outline: &Outline, step: usize) -> &[PhaseSpan] {
    let closes = |span: &PhaseSpan| matches!(span.phase, Phase::Swap | Phase::Compact);
    let (phases, now) = (outline.phases(), outline.phase_at(step));
    let start = phases[..now].iter().rposition(closes).map_or(0, |closing| closing + 1);
    let onwards = &phases[now - (now - start) % PHASES_SHOWN..];
    let onwards = &onwards[..onwards.len().min(PHASES_SHOWN)];
    onwards.split_inclusive(closes).next().unwrap_or_default()
}

fn phase(span: &PhaseSpan, step: usize, language: Language, dispatch: &Dispatch) -> Html {
    let PhaseSpan { phase, steps } = span;
    let is_now = steps.contains(&step);
    html! {
        <button
            type="button"
            class={classes!("phase", (steps.end <= step).then_some("past"))}
            aria-current={is_now.then_some("step")}
            onclick={send(dispatch, Action::Go(Move::To(Goal::Step(steps.start))))}
        >
            { language.text(&words::phase(*phase)) }
            if is_now && steps.len() > 1 {
                <span>{ format!(" {}/{}", step + 1 - steps.start, steps.len()) }</span>
            }
        </button>
    }
}

/// Path data for the stretches of the track that lie in a collection.
fn collections(outline: &Outline) -> String {
    let collects = |part: &usize| {
        let step = ((part * 2 + 1) as u64 * outline.last_step() as u64).div_ceil(2 * TRACK as u64);
        outline.phases()[outline.phase_at(step as usize)].phase.is_collection()
    };
    let parts: Vec<usize> = (0..TRACK).filter(collects).collect();
    parts.chunk_by(|part, next| part + 1 == *next).fold(String::new(), |mut path, run| {
        let _ = write!(path, "M{} 1h{}", run[0], run.len());
        path
    })
}
