//! Nature's strike: four dice, a method that rearranges them, and a plane that closes two axes.

use serde::{Deserialize, Serialize};

use crate::proto::{Axis, Blow, Method, Plane, PlaneCost, numbers};

pub const DIE: i32 = 6;
/// What REFRACTION shows. A rift's X is always 1, so that would tell nothing.
pub const REFRACTED: Axis = Axis::Y;

/// X, Y, Z and W.
pub type Axes = [i32; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    pub rank: i32,
    /// Unspecified until it is chosen, and the dice are rolled.
    pub method: Method,
    pub axes: Axes,
    pub plane: Option<Plane>,
}

impl Strike {
    pub fn at(rank: i32) -> Self {
        Self { rank, method: Method::Unspecified, axes: Axes::default(), plane: None }
    }

    pub fn is_revealed(&self) -> bool {
        match self.method {
            Method::Unspecified => false,
            Method::Rift => self.plane.is_some(),
            Method::Throw | Method::Anchor => true,
        }
    }

    pub fn is_locked(&self) -> bool {
        self.method == Method::Rift && self.plane.is_some()
    }

    pub fn blow(&self, plane: Plane, guard: i32) -> Blow {
        let impact = self.rank + self.axes.iter().sum::<i32>();
        let damage = self.damage(&self.axes, plane, guard);
        Blow {
            method: self.method.into(),
            plane: plane.into(),
            open: numbers(&plane.open()),
            impact,
            absorbed: impact - damage,
            damage,
        }
    }

    fn damage(&self, axes: &Axes, plane: Plane, guard: i32) -> i32 {
        let [first, second] = plane.open();
        (self.rank + axes[first.index()] + axes[second.index()] - guard).max(1)
    }

    /// Over all the rolls that agree with what the player has been shown.
    pub fn costs(&self, guard: i32, is_refracted: bool) -> Vec<PlaneCost> {
        let shown = REFRACTED.index();
        let agrees = |axes: &Axes| !is_refracted || axes[shown] == self.axes[shown];
        let possible: Vec<_> = if self.is_revealed() {
            vec![self.axes]
        } else {
            rolls().map(|roll| self.method.arrange(roll)).filter(agrees).collect()
        };
        let cost = |plane: Plane| {
            let (mut least, mut most, mut sum) = (i32::MAX, 0, 0);
            for damage in possible.iter().map(|axes| self.damage(axes, plane, guard)) {
                (least, most, sum) = (least.min(damage), most.max(damage), sum + damage);
            }
            let mean_tenths = sum * 10 / possible.len() as i32;
            PlaneCost { plane: plane.into(), least, most, mean_tenths }
        };
        Plane::ALL.map(cost).into()
    }
}

/// Every roll of four dice.
pub fn rolls() -> impl Iterator<Item = Axes> {
    (0..DIE.pow(4)).map(|number| [0, 1, 2, 3].map(|place| number / DIE.pow(place) % DIE + 1))
}

impl Method {
    pub(crate) fn arrange(self, roll: Axes) -> Axes {
        let [x, y, z, w] = roll;
        match (self, (x + y + z + w) % 3) {
            (Self::Anchor, _) => [(x + y) / 2, (x + y + 1) / 2, (z + w) / 2, (z + w + 1) / 2],
            (Self::Rift, 0) => [1, x + y - 1, 1, z + w - 1],
            (Self::Rift, 1) => [1, 1, x + z - 1, y + w - 1],
            (Self::Rift, _) => [1, 1, y + z - 1, x + w - 1],
            (Self::Throw | Self::Unspecified, _) => roll,
        }
    }
}

impl Plane {
    pub(crate) fn open(self) -> [Axis; 2] {
        match self {
            Self::Xy | Self::Unspecified => [Axis::Z, Axis::W],
            Self::Xz => [Axis::Y, Axis::W],
            Self::Xw => [Axis::Y, Axis::Z],
            Self::Yz => [Axis::X, Axis::W],
            Self::Yw => [Axis::X, Axis::Z],
            Self::Zw => [Axis::X, Axis::Y],
        }
    }
}
