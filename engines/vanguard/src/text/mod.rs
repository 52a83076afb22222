//! Everything that a player reads, in each language. The sentences are Fluent messages in `locales/`.
//!
//! They belong to the build and not to the content, so that a new phrase cannot make stored content incomplete.

mod abilities;
mod nouns;
mod phrasebook;
mod refusals;

pub use abilities::Writer;
pub use phrasebook::Phrasebook;

use crate::content::Lang;

impl Lang {
    /// Takes a tag such as `ru` or `ru-RU`. A language that we lack falls back to English.
    pub fn of(tag: &str) -> Self {
        let language = tag.trim().split(['-', '_']).next().unwrap_or_default();
        let known = Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(language));
        known.unwrap_or(Self::En)
    }
}
