//! Tells a tap from a drag, and a drag from a pinch. Points are on the screen.

use heaplab_picture::geometry::Point;

use super::target::Target;

/// A finger that moves less than this has tapped.
const SLOP: f32 = 6.0;

#[derive(Default)]
pub struct Pointers {
    down: Vec<(i32, Point)>,
    press: Option<Press>,
}

#[derive(Clone)]
pub struct Press {
    pub target: Option<Target>,
    pub from: Point,
    is_drag: bool,
}

pub enum Motion {
    Drag { press: Press, by: Point },
    Pinch { factor: f32, pivot: Point, by: Point },
}

impl Pointers {
    pub fn press(&mut self, id: i32, at: Point, target: Option<Target>, is_first: bool) {
        if is_first {
            self.down.clear();
        }
        self.press = is_first.then_some(Press { target, from: at, is_drag: false });
        self.down.push((id, at));
    }

    pub fn travel(&mut self, id: i32, to: Point) -> Option<Motion> {
        let index = self.down.iter().position(|&(down, _)| down == id)?;
        let from = std::mem::replace(&mut self.down[index].1, to);
        if let [first, second] = self.down[..] {
            let other = if index == 0 { second.1 } else { first.1 };
            let factor = (to - other).length().max(1.0) / (from - other).length().max(1.0);
            return Some(Motion::Pinch {
                factor,
                pivot: to.towards(other, 0.5),
                by: (to - from) * 0.5,
            });
        }
        let press = self.press.as_mut()?;
        press.is_drag |= (to - press.from).length() > SLOP;
        press.is_drag.then(|| Motion::Drag { press: press.clone(), by: to - from })
    }

    /// The press, if this ends a drag.
    pub fn release(&mut self, id: i32) -> Option<Press> {
        self.down.retain(|&(down, _)| down != id);
        self.press.take().filter(|press| press.is_drag)
    }

    pub fn is_pressed(&self) -> bool {
        !self.down.is_empty()
    }

    pub fn is_moving(&self) -> bool {
        self.down.len() > 1 || self.press.as_ref().is_some_and(|press| press.is_drag)
    }
}
