//! Shapes, as they are written and as Bézier paths.
//!
//! A shape is a run of words. `M`, `L`, `Q`, `C` and `Z` are as in SVG, with absolute coordinates. There are also
//! `ellipse CX CY RX RY`, `star RADIUS`, `spiral RADIUS` and `body`, and a leading `brow` makes a path bend like one.

use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};

use serde::{Deserialize, Serialize};

pub type Point = [f64; 2];

/// The body's half-width and half-height.
pub const RADII: Point = [1.14, 0.88];
const BOX_RADII: Point = [1.0, 0.94];
const BOX_CORNER: f64 = 0.42;
const BODY_POINTS: u32 = 28;
const BROW_HALF_WIDTH: f64 = 0.75;

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Outline {
    /// `M` and `L` take one point, `Q` two, `C` three and `Z` none.
    pub verbs: String,
    pub points: Vec<Point>,
    /// How far each point moves when a signal is 1.
    pub bends: BTreeMap<String, Vec<Point>>,
}

pub fn points_of(verb: char) -> usize {
    match verb {
        'M' | 'L' => 1,
        'Q' => 2,
        'C' => 3,
        _ => 0,
    }
}

impl TryFrom<String> for Outline {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (mut outline, mut words) = (Self::default(), text.split_whitespace());
        while let Some(word) = words.next() {
            let mut number = || {
                let number = words.next().and_then(|word| word.parse::<f64>().ok());
                number.ok_or_else(|| format!("`{word}` lacks a number in `{text}`"))
            };
            match word {
                "M" | "L" | "Q" | "C" | "Z" => {
                    outline.verbs.push_str(word);
                    for _ in 0..word.chars().map(points_of).sum() {
                        outline.points.push([number()?, number()?]);
                    }
                }
                "ellipse" => outline.ellipse([number()?, number()?], [number()?, number()?]),
                "star" => outline.star(number()?),
                "spiral" => outline.spiral(number()?),
                "body" if text == word => outline = Self::body(),
                "brow" => {}
                _ => return Err(format!("`{word}` is no part of a shape")),
            }
        }
        if text.starts_with("brow") {
            outline.bend_as_brow();
        }
        Ok(outline)
    }
}

impl Outline {
    fn push(&mut self, verb: char, points: &[Point]) {
        self.verbs.push(verb);
        self.points.extend(points);
    }

    fn ellipse(&mut self, [cx, cy]: Point, [rx, ry]: Point) {
        // With its handles this long, a cubic is a quarter circle to within 0.03%.
        const HANDLE: f64 = 0.552_284_75;
        let place = |[x, y]: Point| [cx + rx * x, cy + ry * y];
        let mut quarter = [[1.0, HANDLE], [HANDLE, 1.0], [0.0, 1.0]];
        self.push('M', &[place([1.0, 0.0])]);
        for _ in 0..4 {
            self.push('C', &quarter.map(place));
            quarter = quarter.map(|[x, y]| [-y, x]);
        }
        self.push('Z', &[]);
    }

    fn star(&mut self, radius: f64) {
        for corner in 0..10 {
            let reach = if corner % 2 == 0 { radius } else { radius * 0.48 };
            let point = polar(reach, f64::from(corner) * PI / 5.0 - PI / 2.0);
            self.push(if corner == 0 { 'M' } else { 'L' }, &[point]);
        }
        self.push('Z', &[]);
    }

    /// 2.2 turns.
    fn spiral(&mut self, radius: f64) {
        let point = |step: i32| {
            let share = f64::from(step) / 18.0;
            polar(radius * share, share * 2.2 * TAU)
        };
        self.push('M', &[point(0)]);
        (0..18).for_each(|step| self.smooth([-1, 0, 1, 2].map(|near| point(step + near))));
    }

    /// The Catmull–Rom segment between the middle two points.
    fn smooth(&mut self, [before, from, to, after]: [Point; 4]) {
        let handle = |at: Point, ahead: Point, behind: Point| {
            [0, 1].map(|axis| at[axis] + (ahead[axis] - behind[axis]) / 6.0)
        };
        self.push('C', &[handle(from, to, before), handle(to, from, after), to]);
    }

    /// A superellipse that narrows to 82% at the top, and a rounded box when `morph` is 1.
    fn body() -> Self {
        let mut body = Self::around(|[x, y]| {
            let width = 1.0 - 0.18 * ((0.3 - y / RADII[1]) / 1.3).max(0.0);
            (x / RADII[0] / width).abs().powf(2.3) + (y / RADII[1]).abs().powf(2.3) < 1.0
        });
        let boxed = Self::around(|point| {
            let [x, y] = [0, 1].map(|axis| point[axis].abs() - BOX_RADII[axis] + BOX_CORNER);
            x.max(0.0).hypot(y.max(0.0)) < BOX_CORNER
        });
        let moves = boxed.points.iter().zip(&body.points);
        let moves = moves.map(|(to, from)| [to[0] - from[0], to[1] - from[1]]).collect();
        body.bends.insert("morph".into(), moves);
        body
    }

    /// Traces a convex shape about the origin, with the same number of points whatever it is.
    fn around(contains: impl Fn(Point) -> bool) -> Self {
        let edge = |step: u32| {
            let angle = f64::from(step % BODY_POINTS) / f64::from(BODY_POINTS) * TAU;
            let (mut inside, mut outside) = (0.0, 2.0);
            for _ in 0..20 {
                let middle = f64::midpoint(inside, outside);
                *(if contains(polar(middle, angle)) { &mut inside } else { &mut outside }) = middle;
            }
            polar(inside, angle)
        };
        let mut outline = Self::default();
        outline.push('M', &[edge(1)]);
        (0..BODY_POINTS)
            .for_each(|step| outline.smooth([0, 1, 2, 3].map(|near| edge(step + near))));
        outline.push('Z', &[]);
        outline
    }

    fn bend_as_brow(&mut self) {
        let lower = |by: fn(f64) -> f64| {
            self.points.iter().map(|[x, _]| [0.0, by(x / BROW_HALF_WIDTH)]).collect()
        };
        // The ends go the other way, which makes a frown of what would only be a sag.
        let angle = lower(|across| 0.16 - 0.26 * across.abs());
        let skew = lower(|across| if across > 0.0 { -0.2 * across } else { -0.08 * across });
        self.bends = BTreeMap::from([("browAngle".into(), angle), ("browSkew".into(), skew)]);
    }
}

fn polar(reach: f64, angle: f64) -> Point {
    [reach * angle.cos(), reach * angle.sin()]
}
