//! Inputs with their poses and shapes, against which another evaluator and renderer can be tested.

use serde::Serialize;

use super::still::START_MS;
use crate::Rig;
use crate::figure::Drawing;
use crate::motion::{Glance, Pose, Stage};
use crate::proto::{Clip, Cue, Outfit};

/// Times as large as real ones, where a careless port would lose precision.
const EPOCH_MS: u64 = 1_800_000_000_000;
const SAMPLES_MS: [f64; 6] = [35.0, 260.5, 700.0, 1_333.0, 2_900.0, 47_000.0];
const SIZES: [f64; 5] = [120.0, 66.0, 24.0, 20.0, 6.0];

#[derive(Serialize)]
struct Vector {
    stage: Stage,
    size: f64,
    colour: Option<u32>,
    samples: Vec<Sample>,
}

#[derive(Serialize)]
struct Sample {
    at: f64,
    pose: Pose,
    /// They are large, so only one sample of a vector has one.
    drawing: Option<Drawing>,
}

pub fn to_json(rig: &Rig) -> String {
    let (clips, outfits) = (Clip::all(), Outfit::all());
    let mut vectors = Vec::new();
    for (index, &clip) in clips.iter().enumerate() {
        for target in [0, 7] {
            let mut stage =
                Stage { target, seed: 0xC0FF_EE00 + index as u32, ..Stage::playing(clip) };
            let outfit = outfits[1 + index % (outfits.len() - 1)].into();
            stage.cues.insert(0, Cue { clip: Clip::Dress.into(), outfit, ..Cue::default() });
            // Another clip cuts in, so that replacing and overlapping are covered too.
            let other = clips[(index * 7 + 3) % clips.len()].into();
            stage.cues.push(Cue { clip: other, at_ms: START_MS + 1_000, ..Cue::default() });
            for cue in &mut stage.cues {
                (cue.target, cue.at_ms) = (target, cue.at_ms + EPOCH_MS);
            }
            let start = (EPOCH_MS + START_MS) as f64;
            let glances = [(-300.0, 0.8, -0.4), (150.0, -1.0, 0.6)];
            stage.cursor = glances.map(|(after, x, y)| Glance { at: start + after, x, y }).into();

            let (size, colour) = (SIZES[index % SIZES.len()], (target != 0).then_some(0x34_D3_99));
            let sample = |(step, after): (usize, f64)| {
                let pose = rig.motion.pose(&stage, start + after);
                let drawing = (step == 2).then(|| rig.figure.draw(&pose, size, colour));
                Sample { at: start + after, pose, drawing }
            };
            let samples = SAMPLES_MS.into_iter().enumerate().map(sample).collect();
            vectors.push(Vector { stage, size, colour, samples });
        }
    }
    serde_json::json!({"version": 1, "vectors": vectors}).to_string()
}
