//! The vocabulary of `content/figure.yaml`.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::formula::Formula;
use super::outline::{Outline, Point};
use crate::colour::{Rgba, parse_colour};
use crate::motion::{Clip, Motion};

/// What a formula may name beside the pose's parameters.
const OTHER_SIGNALS: [&str; 4] = ["clock", "progress", "side", "small"];
const POSE_PAINTS: [&str; 3] = ["accent", "accent_dark", "tint"];

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    pub schema: u32,
    pub palette: BTreeMap<String, Paint>,
    #[serde(default, rename = "shared", skip_serializing)]
    _shared: IgnoredAny,
    pub character: Vec<Node>,
    pub mini: Vec<Node>,
    pub dot: Vec<Node>,
    pub glyph: Vec<Node>,
    pub particles: BTreeMap<String, Vec<Node>>,
}

/// The colours at the top and at the bottom of a shape.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "Vec<String>")]
pub struct Paint(pub Rgba, pub Rgba);

impl TryFrom<Vec<String>> for Paint {
    type Error = String;

    fn try_from(colours: Vec<String>) -> Result<Self, String> {
        match &colours[..] {
            [flat] => parse_colour(flat).map(|colour| Self(colour, colour)),
            [top, bottom] => Ok(Self(parse_colour(top)?, parse_colour(bottom)?)),
            _ => Err("a paint has one colour or two".into()),
        }
    }
}

/// A shape, a group, or both. It is scaled, turned, shifted and placed on the sphere, in that order.
#[derive(Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Node {
    /// The layer of everything in it.
    pub id: Option<String>,
    /// It is left out below this many points.
    pub from_size: f64,
    /// Signals for everything in it.
    pub set: BTreeMap<String, f64>,
    /// Its longitude and latitude on the face, which yaw, pitch and roll then turn.
    pub sphere: Option<Point>,
    pub shift: [Formula; 2],
    pub turn: Formula,
    pub scale: [Formula; 2],
    pub opacity: Formula,
    /// Whether it ends at the mask's edge. By default, as its group does.
    pub clipped: Option<bool>,

    pub shape: Option<Outline>,
    pub mask: bool,
    pub fill: Option<String>,
    pub stroke: Option<String>,
    pub width: f64,

    pub children: Vec<Self>,
    /// The look, such as `eyes`, that picks one of the cases.
    pub by: Option<String>,
    pub cases: BTreeMap<String, Vec<Self>>,
}

impl Default for Node {
    fn default() -> Self {
        Self {
            id: None,
            from_size: 0.0,
            set: BTreeMap::new(),
            sphere: None,
            shift: [0.0, 0.0].map(Formula::constant),
            turn: Formula::constant(0.0),
            scale: [1.0, 1.0].map(Formula::constant),
            opacity: Formula::constant(1.0),
            clipped: None,
            shape: None,
            mask: false,
            fill: None,
            stroke: None,
            width: 0.0,
            children: Vec::new(),
            by: None,
            cases: BTreeMap::new(),
        }
    }
}

impl Figure {
    fn nodes(&self) -> Vec<&Node> {
        let roots = [&self.character, &self.mini, &self.dot, &self.glyph];
        let mut nodes: Vec<_> =
            roots.into_iter().chain(self.particles.values()).flatten().collect();
        let mut next = 0;
        while let Some(&node) = nodes.get(next) {
            nodes.extend(node.children.iter().chain(node.cases.values().flatten()));
            next += 1;
        }
        nodes
    }

    /// Every shape that a look, such as `eyes`, can have.
    pub fn cases(&self, look: &str) -> Vec<&str> {
        let picking = self.nodes().into_iter().filter(|node| node.by.as_deref() == Some(look));
        let mut cases: Vec<_> =
            picking.flat_map(|it| it.cases.keys()).map(String::as_str).collect();
        cases.sort_unstable();
        cases.dedup();
        cases
    }

    pub(crate) fn check(&self, motion: &Motion) -> Result<(), String> {
        let is_paint = |name: &str| self.palette.contains_key(name) || POSE_PAINTS.contains(&name);
        let is_signal =
            |name: &str| motion.params.contains_key(name) || OTHER_SIGNALS.contains(&name);
        let mut unknown = Vec::new();
        for node in self.nodes() {
            let formulas = node.shift.iter().chain(&node.scale).chain([&node.turn, &node.opacity]);
            unknown.extend(formulas.flat_map(Formula::signals).filter(|name| !is_signal(name)));
            unknown.extend(node.fill.iter().chain(&node.stroke).filter(|name| !is_paint(name)));
            unknown.extend(node.by.iter().filter(|name| !motion.looks.contains_key(*name)));
        }
        for clip in motion.clips.values().flat_map(Clip::with_parts) {
            let undrawn =
                clip.looks.iter().filter(|(look, case)| !self.cases(look).contains(&case.as_str()));
            unknown.extend(undrawn.map(|(_, case)| case));
            unknown
                .extend(clip.particles.keys().filter(|kind| !self.particles.contains_key(*kind)));
        }
        unknown.first().map_or(Ok(()), |name| Err(format!("there is no `{name}`")))
    }
}
