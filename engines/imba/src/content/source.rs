//! One file of the content, and the lines of its faults.

use croupier_engine::{ContentFault, ContentFiles};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_saphyr::{MessageFormatter, Spanned, UserMessageFormatter};

use crate::proto::Text;

const SCHEMA: u32 = 1;

pub struct Source<'a> {
    pub path: &'a str,
    /// The same however the file was saved. Empty if there is no such file.
    pub text: String,
}

#[derive(Deserialize)]
struct Header {
    schema: u32,
}

impl<'a> Source<'a> {
    pub fn of(files: &ContentFiles, path: &'a str) -> Self {
        let text = files.0.get(path).map_or("", |text| text.trim_start_matches('\u{feff}'));
        Self { path, text: text.trim_end().replace("\r\n", "\n") }
    }

    pub fn read<T: DeserializeOwned>(&self, faults: &mut Vec<ContentFault>) -> Option<T> {
        self.check_schema().and_then(|()| self.parse()).map_err(|fault| faults.push(fault)).ok()
    }

    fn check_schema(&self) -> Result<(), ContentFault> {
        if self.text.is_empty() {
            return Err(self.fault(None, "this file is missing or empty"));
        }
        match self.parse::<Header>()?.schema {
            SCHEMA => Ok(()),
            other => {
                Err(self
                    .fault(None, format!("it has schema {other}, and this build reads {SCHEMA}")))
            }
        }
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, ContentFault> {
        serde_saphyr::from_str(&self.text).map_err(|error| {
            let line = error.location().map(|location| location.line() as u32);
            self.fault(line, UserMessageFormatter.format_message(error.without_snippet()))
        })
    }

    pub fn fault(&self, line: Option<u32>, cause: impl Into<String>) -> ContentFault {
        ContentFault { file: self.path.into(), line, cause: cause.into() }
    }

    /// A fault of the list entry that has this id.
    pub fn blame(&self, id: &Spanned<String>, cause: &str) -> ContentFault {
        self.fault(Some(id.referenced.line() as u32), format!("{}: {cause}", id.value))
    }
}

pub const UNTRANSLATED: &str = "a text is empty in one language";

pub fn is_translated(text: &Text) -> bool {
    !text.en.trim().is_empty() && !text.ru.trim().is_empty()
}
