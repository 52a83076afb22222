//! The vocabulary of `content/motion.yaml`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::curves::{Curve, Glide};
use crate::colour::parse_colour;
use crate::proto;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Motion {
    pub schema: u32,
    pub params: BTreeMap<String, Param>,
    /// What is chosen rather than measured, such as the shape of the eyes.
    pub looks: BTreeMap<String, Look>,
    pub layers: Vec<String>,
    pub clips: BTreeMap<String, Clip>,
}

#[derive(Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Param {
    pub range: [f64; 2],
    /// Its target while no clip holds it.
    pub rest: f64,
    /// How it makes for its target.
    pub glide: Glide,
    /// What the cursor's x and y add to `rest`.
    pub gaze: Option<[f64; 2]>,
    /// What a greater value means.
    pub about: String,
}

impl Default for Param {
    fn default() -> Self {
        let glide = Glide::USUAL;
        Self { range: [0.0, 1.0], rest: 0.0, glide, gaze: None, about: String::new() }
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub rest: String,
    /// How long after its clip it changes.
    #[serde(default)]
    pub lag: f64,
}

/// An animation, or a part of one.
#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Clip {
    /// Only a clip with a layer can be cued. Its parts share it.
    pub layer: Option<String>,
    /// The delay from the start of the clip that this is a part of.
    pub at: f64,
    /// Repeats the part, with gaps of these lengths at least and at most.
    pub every: Option<[f64; 2]>,
    pub chance: Option<f64>,
    pub only: Option<Role>,
    /// How long its looks, holds and waves last, unless it is replaced first.
    pub lasts: Option<f64>,

    pub looks: BTreeMap<String, String>,
    /// Holds `red`, `green` and `blue`.
    pub colour: Option<String>,
    /// Targets for parameters to glide to.
    pub hold: BTreeMap<String, f64>,
    /// Multiplies each hold by a random number from -1 to 1.
    pub scatter: bool,
    /// Added to the gliding value.
    pub waves: BTreeMap<String, Wave>,
    /// How long the waves take to come and to go. Default: 200 each.
    pub fade: Option<[f64; 2]>,
    /// Adds the waves to tweens too.
    pub on_top: bool,
    /// These start from the present value, and override glides and waves.
    pub tweens: BTreeMap<String, Vec<Key>>,
    /// Added to the speed of a spring, in units a second.
    pub kicks: BTreeMap<String, f64>,
    /// How many of each kind.
    pub particles: BTreeMap<String, u32>,

    /// Another clip to play as a part.
    pub play: Option<String>,
    pub parts: Vec<Self>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Main,
    Mini,
}

/// A target, the time to reach it, and the way there.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Key(pub f64, pub f64, pub Curve);

/// `base + amp · form(rate · t)`.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wave {
    pub base: f64,
    pub amp: f64,
    pub rate: f64,
    pub form: Form,
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    #[default]
    Sine,
    Hop,
    /// Peaks between two hops.
    Landing,
}

impl Wave {
    pub fn after(self, seconds: f64) -> f64 {
        let sine = (self.rate * seconds).sin();
        let height = match self.form {
            Form::Sine => sine,
            Form::Hop => sine.abs(),
            Form::Landing => (1.0 - sine.abs()).powi(4),
        };
        self.base + self.amp * height
    }
}

impl Clip {
    /// This and its own parts, but not the clips that they play.
    pub fn with_parts(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.parts.iter().flat_map(Self::with_parts)).collect()
    }
}

impl Motion {
    /// Turns colours into holds, and checks every name.
    pub(crate) fn prepare(&mut self) -> Result<(), String> {
        for clip in self.clips.values_mut() {
            let colour = clip.colour.as_deref().map(parse_colour).transpose()?;
            let channels = ["red", "green", "blue"].map(String::from);
            clip.hold.extend(channels.into_iter().zip(colour.into_iter().flatten()));
        }
        for name in proto::Clip::all().into_iter().map(proto::Clip::name).chain(["mini".into()]) {
            let layer = self.clips.get(&name).and_then(|clip| clip.layer.as_ref());
            if layer.is_none_or(|layer| !self.layers.contains(layer)) {
                return Err(format!("there must be a clip `{name}`, in one of the layers"));
            }
        }
        for (name, clip) in &self.clips {
            let unknown = clip.with_parts().into_iter().find_map(|part| self.unknown_name(part));
            if let Some(unknown) = unknown {
                return Err(format!("`{name}` names `{unknown}`, which does not exist"));
            }
        }
        Ok(())
    }

    fn unknown_name<'a>(&self, clip: &'a Clip) -> Option<&'a String> {
        let moved = clip.hold.keys().chain(clip.waves.keys()).chain(clip.tweens.keys());
        let param = moved.chain(clip.kicks.keys()).find(|name| !self.params.contains_key(*name));
        let look = clip.looks.keys().find(|name| !self.looks.contains_key(*name));
        param.or(look).or(clip.play.as_ref().filter(|name| !self.clips.contains_key(*name)))
    }
}
