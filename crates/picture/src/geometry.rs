//! Points, boxes and curves, in CSS pixels with y growing downwards.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

/// A coordinate as an attribute, to a tenth of a pixel. Formatting a float is slow and large.
pub fn px(value: f32) -> String {
    let tenths = (value.abs() * 10.0).round() as u32;
    let sign = if value < 0.0 { "-" } else { "" };
    format!("{sign}{}.{}", tenths / 10, tenths % 10)
}

/// As `f32::clamp`, whose panic message would bring float formatting into the small player.
pub fn between(value: f32, (least, most): (f32, f32)) -> f32 {
    value.max(least).min(most)
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn towards(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// As SVG reads it, to the nearest pixel.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x.round() as i32, self.y.round() as i32)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn at(corner: Point, width: f32, height: f32) -> Rect {
        Rect { x: corner.x, y: corner.y, width, height }
    }

    pub fn around(center: Point, width: f32, height: f32) -> Rect {
        Rect::at(center - point(width, height) * 0.5, width, height)
    }

    pub fn corner(self) -> Point {
        point(self.x, self.y)
    }

    pub fn center(self) -> Point {
        self.corner() + point(self.width, self.height) * 0.5
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn grown(self, by: f32) -> Rect {
        Rect::around(self.center(), self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub fn union(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Rect { x, y, width: right - x, height: bottom - y }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The area that the two share.
    pub fn overlap(self, other: Rect) -> f32 {
        let width = self.right().min(other.right()) - self.x.max(other.x);
        let height = self.bottom().min(other.bottom()) - self.y.max(other.y);
        width.max(0.0) * height.max(0.0)
    }
}

/// Three cubic Béziers end to end. Every arrow has this one form, so that a browser can tween any
/// arrow into any other.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Curve(pub [Point; 10]);

impl Curve {
    /// One cubic, cut into thirds.
    pub fn cubic(controls: [Point; 4]) -> Curve {
        Curve(std::array::from_fn(|index| {
            let (third, within) = (index / 3, index % 3);
            let at = |step: usize| (third + usize::from(step < within)) as f32 / 3.0;
            blossom(&controls, [at(0), at(1), at(2)])
        }))
    }

    /// `t` runs from 0 at the tail to 1 at the head.
    pub fn at(&self, t: f32) -> Point {
        let third = ((t * 3.0) as usize).min(2);
        blossom(&self.0[third * 3..], [t * 3.0 - third as f32; 3])
    }

    /// A little more than the true length.
    pub fn length(&self) -> f32 {
        self.0.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum()
    }

    /// Points about `spacing` apart, from the tail to the head.
    pub fn points(&self, spacing: f32) -> impl Iterator<Item = Point> + '_ {
        let thirds = (0..3).flat_map(move |third| {
            let controls = &self.0[third * 3..][..4];
            let length: f32 = controls.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
            let count = between((length / spacing).ceil(), (1.0, 48.0));
            (0..count as u32).map(move |index| blossom(controls, [index as f32 / count; 3]))
        });
        thirds.chain([self.0[9]])
    }

    /// The direction in which it arrives, as a vector of length 1.
    pub fn heading(&self) -> Point {
        let last = self.0[9] - self.at(0.985);
        last * (1.0 / last.length().max(f32::EPSILON))
    }
}

/// De Casteljau's construction, with a parameter of its own for each round.
fn blossom(controls: &[Point], [a, b, c]: [f32; 3]) -> Point {
    let first = |index: usize| controls[index].towards(controls[index + 1], a);
    first(0).towards(first(1), b).towards(first(1).towards(first(2), b), c)
}

/// SVG path data.
impl fmt::Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "M{}C", self.0[0])?;
        self.0[1..].iter().try_for_each(|point| write!(f, " {point}"))
    }
}
