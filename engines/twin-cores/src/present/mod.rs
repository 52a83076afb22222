//! What a client is told. Every verdict in it comes from the same [`crate::rules::Judge`] as the rules' own.

mod catalogue;
mod view;

pub use catalogue::catalogue;
pub use view::{owners_view, prompt, spectators_view};

use crate::content::Law;
use crate::proto::LawFace;

fn face(law: &Law) -> LawFace {
    LawFace {
        id: law.id.clone(),
        name: Some(law.name.clone()),
        icon: law.icon.clone(),
        school: law.school.into(),
        rarity: law.rarity.into(),
    }
}
