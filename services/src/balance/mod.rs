//! Keeping Vanguard fair: what players think, what the matches show, and which cards are banned.

pub mod ban_lists;
mod played;
pub mod polls;
pub mod reports;

use croupier_proto::v1::Translated;

fn translated([en, ru]: [&str; 2]) -> Translated {
    Translated { en: en.into(), ru: ru.into() }
}
