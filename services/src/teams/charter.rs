//! What a team's name, tag, icon and motto may be.

use std::ops::RangeInclusive;

use croupier_proto::v1::{Failure, TeamCharter};
use croupier_vanguard::meta::TeamRules;
use sqlx::PgConnection;
use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, MixedScript};
use uuid::Uuid;

use crate::accounts::skeleton_of;
use crate::failures::{Answer, Refusal, bad_field, one_line, unmet};

pub(super) const NAME_CHARS: RangeInclusive<usize> = 3..=32;
const TAG_CHARS: RangeInclusive<usize> = 2..=5;
const MOTTO_CHARS_MAX: usize = 140;
/// No brackets, so that a name cannot carry a second tag.
const NAME_MARKS: &str = " -_.'!&";

/// One that has been checked and tidied.
pub(super) struct Charter(TeamCharter);

fn is_letter(character: char) -> bool {
    character.is_alphanumeric() && character.identifier_allowed()
}

fn read_name(text: &str) -> Result<String, Failure> {
    let words: Vec<_> = text.split_whitespace().collect();
    let name: String = words.join(" ").nfkc().collect();
    let is_fit = NAME_CHARS.contains(&name.chars().count())
        && name.contains(is_letter)
        && name.chars().all(|each| is_letter(each) || NAME_MARKS.contains(each));
    let expected = "3 to 32 letters, digits, spaces and -_.'!&";
    is_fit.then_some(name).ok_or_else(|| bad_field("name", expected))
}

fn read_tag(text: &str) -> Result<String, Failure> {
    let tag = text.trim().nfkc().collect::<String>().to_uppercase();
    let is_fit = TAG_CHARS.contains(&tag.chars().count())
        && tag.chars().all(is_letter)
        && tag.is_single_script();
    let expected = "2 to 5 letters and digits of one script";
    is_fit.then_some(tag).ok_or_else(|| bad_field("tag", expected))
}

impl Charter {
    pub fn read(asked: &TeamCharter, rules: &TeamRules) -> Result<Self, Failure> {
        let (name, tag) = (read_name(&asked.name)?, read_tag(&asked.tag)?);
        let icon = rules.icons.iter().find(|&icon| asked.icon.is_empty() || *icon == asked.icon);
        let icon =
            icon.ok_or_else(|| bad_field("icon", format!("one of {}", rules.icons.join(", "))))?;
        let motto = match asked.motto.trim() {
            "" => "",
            motto => one_line("motto", motto, MOTTO_CHARS_MAX)?,
        };
        Ok(Self(TeamCharter {
            name,
            tag,
            icon: icon.clone(),
            motto: motto.into(),
            open: asked.open,
        }))
    }

    pub fn title(&self) -> String {
        format!("[{}] {}", self.0.tag, self.0.name)
    }

    /// Makes the team if it does not exist.
    pub async fn write(&self, db: &mut PgConnection, id: Uuid, now_ms: u64) -> Answer<()> {
        let TeamCharter { name, tag, icon, motto, open } = &self.0;
        let write = sqlx::query(include_str!("write_charter.sql")).bind(id).bind(name).bind(tag);
        let write = write.bind(skeleton_of(name)).bind(skeleton_of(tag)).bind(icon).bind(motto);
        write.bind(open).bind(now_ms.cast_signed()).execute(db).await.map(drop).map_err(taken)
    }
}

fn taken(error: sqlx::Error) -> Refusal {
    match error.as_database_error().and_then(|error| error.constraint()) {
        Some("teams_by_tag") => unmet("TAG_TAKEN", "another team has that tag, or one like it"),
        Some("teams_by_name") => unmet("NAME_TAKEN", "another team has that name, or one like it"),
        _ => error.into(),
    }
}
