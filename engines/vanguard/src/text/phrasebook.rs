//! The messages of one language.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::content::Lang;

/// The terms that rules text names in braces, so that a client can draw an icon in their place.
const ICON_TERMS: [&str; 4] = ["cb", "sb", "cc", "sc"];

macro_rules! sources {
    ($lang:literal) => {
        [
            include_str!(concat!("../../locales/", $lang, "/abilities.ftl")),
            include_str!(concat!("../../locales/", $lang, "/glossary.ftl")),
            include_str!(concat!("../../locales/", $lang, "/refusals.ftl")),
        ]
    };
}

static ENGLISH: LazyLock<Phrasebook> = LazyLock::new(|| Phrasebook::new(Lang::En, sources!("en")));
static RUSSIAN: LazyLock<Phrasebook> = LazyLock::new(|| Phrasebook::new(Lang::Ru, sources!("ru")));

pub struct Phrasebook {
    pub lang: Lang,
    bundle: FluentBundle<FluentResource>,
    sources: [&'static str; 3],
}

impl Phrasebook {
    pub fn of(lang: Lang) -> &'static Self {
        match lang {
            Lang::En => &ENGLISH,
            Lang::Ru => &RUSSIAN,
        }
    }

    fn new(lang: Lang, sources: [&'static str; 3]) -> Self {
        let locale = lang.code().parse().expect("a language's code is a valid tag");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Both languages run left to right, and game fonts draw the isolating marks as boxes.
        bundle.set_use_isolating(false);
        for source in sources {
            let resource = FluentResource::try_new(source.into()).map_err(|(_, errors)| errors);
            let resource = resource.expect("the messages are tested to parse");
            bundle.add_resource(resource).expect("the messages are tested to be distinct");
        }
        Self { lang, bundle, sources }
    }

    /// The message with this id, or the id itself if there is none.
    pub fn say(&self, id: &str, values: &[(&str, FluentValue)]) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let Some(pattern) = pattern else { return id.into() };
        let values: FluentArgs = values.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }

    /// The ids that begin with `prefix`, without it, in the order of their files.
    pub fn keys(&self, prefix: &str) -> impl Iterator<Item = &'static str> {
        let lines = self.sources.into_iter().flat_map(str::lines);
        let entries = lines.filter(|line| line.starts_with(char::is_alphabetic));
        entries.filter_map(move |line| line.split_once(" =")?.0.strip_prefix(prefix))
    }

    /// Joins all but the last with commas, and the last with the message `list-{conjunction}`.
    pub fn list(&self, conjunction: &str, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<_> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        let values = [("most", items.join(", ").into()), ("last", last.into())];
        self.say(&format!("list-{conjunction}"), &values)
    }

    pub fn quoted(&self, text: &str) -> String {
        self.say("quoted", &[("text", text.into())])
    }

    /// Puts the glossary's words in the place of `{cb}` and the like.
    pub fn spell_out(&self, template: &str) -> String {
        ICON_TERMS.iter().fold(template.into(), |text: String, key| {
            text.replace(&format!("{{{key}}}"), &self.say(&format!("term-{key}"), &[]))
        })
    }
}
