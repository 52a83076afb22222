//! The renderer: from a pose to a list of filled and stroked Bézier paths, in units of R.
//!
//! `web/src/brov/rig/` does the same in TypeScript, and is tested against `export`'s vectors.

mod formula;
mod node;
mod outline;

use std::collections::BTreeMap;

use serde::Serialize;

pub use self::node::{Figure, Node, Paint};
use self::outline::{Outline, RADII};
pub use self::outline::{Point, points_of};
use crate::motion::Pose;

/// At this many points and below, only a dot is left.
const DOT_SIZE: f64 = 6.0;
/// Below this, the signal `small` is 1.
const FULL_SIZE: f64 = 44.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Drawing {
    /// From back to front.
    pub shapes: Vec<Shape>,
    /// The body's outline, at which clipped shapes end.
    pub mask: Path,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Path {
    pub verbs: String,
    pub points: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Shape {
    pub layer: String,
    pub path: Path,
    pub fill: Option<Paint>,
    /// Round, and in the paint's top colour.
    pub stroke: Option<Paint>,
    pub width: f64,
    pub opacity: f64,
    pub clipped: bool,
}

impl Figure {
    /// The character `size` points across, or with a `colour` of 0xRRGGBB its mini-bot.
    pub fn draw(&self, pose: &Pose, size: f64, colour: Option<u32>) -> Drawing {
        let nodes = match colour {
            Some(_) => &self.mini,
            None if size <= DOT_SIZE => &self.dot,
            None => &self.character,
        };
        self.draw_nodes(nodes, pose, size, colour)
    }

    pub fn draw_nodes(
        &self,
        nodes: &[Node],
        pose: &Pose,
        size: f64,
        colour: Option<u32>,
    ) -> Drawing {
        let accent = match colour {
            Some(colour) => [16, 8, 0].map(|shift| f64::from((colour >> shift) & 0xFF)),
            None => ["red", "green", "blue"].map(|channel| pose.values[channel]),
        };
        let mut values = pose.values.clone();
        values.insert("small".into(), f64::from(size < FULL_SIZE));
        let mut pen = Pen { figure: self, pose, size, accent, drawing: Drawing::default() };
        let whole = Frame { matrix: IDENTITY, opacity: 1.0, clipped: false, layer: "" };
        nodes.iter().for_each(|node| pen.draw(node, whole, &values));
        for particle in pose.particles.iter().filter(|_| size > DOT_SIZE) {
            let matrix = IDENTITY.then([particle.x, particle.y], particle.turn, [1.0, 1.0]);
            let frame = Frame { matrix, opacity: particle.opacity, layer: "particles", ..whole };
            self.particles[&particle.kind].iter().for_each(|node| pen.draw(node, frame, &values));
        }
        pen.drawing
    }
}

/// What a node takes from its group.
#[derive(Clone, Copy)]
struct Frame<'a> {
    matrix: Matrix,
    opacity: f64,
    clipped: bool,
    layer: &'a str,
}

struct Pen<'a> {
    figure: &'a Figure,
    pose: &'a Pose,
    size: f64,
    accent: [f64; 3],
    drawing: Drawing,
}

type Values = BTreeMap<String, f64>;

impl Pen<'_> {
    fn draw(&mut self, node: &Node, group: Frame, values: &Values) {
        let own_values: Values;
        let values = if node.set.is_empty() {
            values
        } else {
            own_values = values.clone().into_iter().chain(node.set.clone()).collect();
            &own_values
        };
        let opacity = group.opacity * node.opacity.of(values).min(1.0);
        let is_shown = self.size >= node.from_size && opacity >= 0.01;
        let placed =
            node.sphere.map_or(Some(group.matrix), |at| on_sphere(group.matrix, at, values));
        let Some(placed) = placed.filter(|_| is_shown) else { return };
        let [shift, scale] = [&node.shift, &node.scale].map(|[x, y]| [x.of(values), y.of(values)]);
        let frame = Frame {
            matrix: placed.then(shift, node.turn.of(values), scale),
            opacity,
            clipped: node.clipped.unwrap_or(group.clipped),
            layer: node.id.as_deref().unwrap_or(group.layer),
        };
        if let Some(outline) = &node.shape {
            self.add(node, trace(outline, frame.matrix, values), frame);
        }
        let case = node.by.as_ref().and_then(|look| node.cases.get(&self.pose.looks[look]));
        for child in node.children.iter().chain(case.into_iter().flatten()) {
            self.draw(child, frame, values);
        }
    }

    fn add(&mut self, node: &Node, path: Path, frame: Frame) {
        if node.mask {
            self.drawing.mask = path.clone();
        }
        self.drawing.shapes.push(Shape {
            layer: frame.layer.into(),
            path,
            fill: node.fill.as_deref().map(|name| self.paint(name)),
            stroke: node.stroke.as_deref().map(|name| self.paint(name)),
            width: node.width * frame.matrix.magnification(),
            opacity: frame.opacity,
            clipped: frame.clipped,
        });
    }

    fn paint(&self, name: &str) -> Paint {
        let [red, green, blue] = self.accent;
        let accent = |shade: f64, alpha| [red * shade, green * shade, blue * shade, alpha];
        match name {
            "accent" => Paint(accent(1.0, 1.0), accent(1.0, 1.0)),
            "accent_dark" => Paint(accent(0.3, 1.0), accent(0.3, 1.0)),
            "tint" => Paint(accent(1.0, 0.0), accent(1.0, 1.0)),
            _ => self.figure.palette[name],
        }
    }
}

/// `None` behind the horizon. The box's face is flat, so nothing on it is foreshortened.
fn on_sphere(matrix: Matrix, [longitude, latitude]: Point, values: &Values) -> Option<Matrix> {
    let (across, up) = (longitude + values["yaw"], latitude + values["pitch"] + values["roll"]);
    let place = [RADII[0] * up.cos() * across.sin(), -RADII[1] * up.sin()];
    let scale = [across.cos(), up.cos()].map(|cos| cos + (1.0 - cos) * values["morph"]);
    (across.cos() * up.cos() > 0.0).then(|| matrix.then(place, 0.0, scale))
}

fn trace(outline: &Outline, matrix: Matrix, values: &Values) -> Path {
    let place = |(index, &point): (usize, &Point)| {
        let bend = |[x, y]: Point, (signal, moves): (&String, &Vec<Point>)| {
            [x + moves[index][0] * values[signal], y + moves[index][1] * values[signal]]
        };
        matrix.apply(outline.bends.iter().fold(point, bend))
    };
    let points = outline.points.iter().enumerate().map(place).collect();
    Path { verbs: outline.verbs.clone(), points }
}

/// An affine map, in the order of SVG's `matrix`.
#[derive(Clone, Copy)]
struct Matrix([f64; 6]);

const IDENTITY: Matrix = Matrix([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);

impl Matrix {
    fn then(self, shift: Point, turn: f64, [sx, sy]: Point) -> Self {
        let ([a, b, c, d, ..], [e, f]) = (self.0, self.apply(shift));
        let (sin, cos) = turn.sin_cos();
        let (right, down) =
            ([a * cos + c * sin, b * cos + d * sin], [c * cos - a * sin, d * cos - b * sin]);
        Self([right[0] * sx, right[1] * sx, down[0] * sy, down[1] * sy, e, f])
    }

    fn apply(self, [x, y]: Point) -> Point {
        let [a, b, c, d, e, f] = self.0;
        [a * x + c * y + e, b * x + d * y + f]
    }

    /// Of its more stretched axis, so that a squashed stroke does not vanish.
    fn magnification(self) -> f64 {
        let [a, b, c, d, ..] = self.0;
        a.hypot(b).max(c.hypot(d))
    }
}
