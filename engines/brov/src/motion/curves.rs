//! The ways from one value to another, all in closed form, so that no frame rate can matter.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Curve {
    Out,
    InOut,
    /// Overshoots, and comes back.
    Back,
    Lin,
}

impl Curve {
    /// The share of the way that is covered after the share `u` of the time.
    pub fn at(self, u: f64) -> f64 {
        match self {
            Self::Out => 1.0 - (1.0 - u).powi(3),
            Self::InOut if u < 0.5 => 4.0 * u.powi(3),
            Self::InOut => 1.0 - 4.0 * (1.0 - u).powi(3),
            Self::Back => 1.0 + 2.7 * (u - 1.0).powi(3) + 1.7 * (u - 1.0).powi(2),
            Self::Lin => u,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(untagged)]
pub enum Glide {
    /// After a second, this share of the way is left.
    Follow { base: f64 },
    /// Arrives after this long, on the curve `out`.
    Ease { ms: f64 },
    /// Of unit mass, and underdamped.
    Spring { stiffness: f64, damping: f64 },
}

impl Glide {
    pub const USUAL: Self = Self::Follow { base: 0.0008 };

    /// The distance from the target and the speed, `ms` after they were `gap` and `speed`.
    pub fn after(self, gap: f64, speed: f64, ms: f64) -> (f64, f64) {
        let seconds = ms / 1000.0;
        match self {
            Self::Follow { base } => (gap * base.powf(seconds), 0.0),
            Self::Ease { ms: span } => (gap * (1.0 - Curve::Out.at((ms / span).min(1.0))), 0.0),
            Self::Spring { stiffness, damping } => {
                let decay = damping / 2.0;
                let rate = (stiffness - decay * decay).sqrt();
                let (sin, cos) = (rate * seconds).sin_cos();
                let left = (-decay * seconds).exp();
                (
                    left * (gap * cos + (speed + decay * gap) / rate * sin),
                    left * (speed * cos - (stiffness * gap + decay * speed) / rate * sin),
                )
            }
        }
    }
}

/// From 0 to 1, and always the same for the same arguments. It is plain enough to port to any client.
pub fn noise(seed: u32, moment: f64, salt: u32) -> f64 {
    let mut hash = seed;
    for word in [moment as i64 as u32, salt] {
        hash = (hash ^ word).wrapping_mul(0x9E37_79B1);
        hash = (hash ^ (hash >> 15)).wrapping_mul(0x85EB_CA6B);
        hash ^= hash >> 13;
    }
    f64::from(hash) / 4_294_967_296.0
}
