//! Text that staff write in English and, if they like, in Russian.

use croupier_proto::v1::{Failure, Translated};

use crate::failures;

const LINE_CHARS_MAX: usize = 200;

type Check = for<'a> fn(&str, &'a str, usize) -> Result<&'a str, Failure>;

pub(crate) fn line(field: &str, text: Option<Translated>) -> Result<Translated, Failure> {
    checked(field, text, LINE_CHARS_MAX, failures::one_line)
}

pub(crate) fn prose(
    field: &str,
    text: Option<Translated>,
    chars_max: usize,
) -> Result<Translated, Failure> {
    checked(field, text, chars_max, failures::prose)
}

fn checked(
    field: &str,
    text: Option<Translated>,
    chars_max: usize,
    check: Check,
) -> Result<Translated, Failure> {
    let Translated { en, ru } = text.unwrap_or_default();
    let en = check(&format!("{field}.en"), &en, chars_max)?;
    let ru = if ru.trim().is_empty() { "" } else { check(&format!("{field}.ru"), &ru, chars_max)? };
    Ok(Translated { en: en.into(), ru: ru.into() })
}
