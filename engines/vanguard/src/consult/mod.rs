//! The catalogue: answers that need no match.

mod cards;
mod formats;
mod search;

use std::collections::BTreeSet;

use croupier_engine::{Rejection, Timestamp};

pub use cards::by_number;

use crate::content::{Catalogue, Lang, Named};
use crate::proto::answer::Reply;
use crate::proto::query::Question;
use crate::proto::{Answer, GlossaryAnswer, Query, Reason, ReasonsAnswer, Term};
use crate::refusal::rejection;
use crate::text::Phrasebook;

pub fn answer(catalogue: &Catalogue, query: &Query, now: Timestamp) -> Result<Answer, Rejection> {
    let lang = Lang::of(&query.lang);
    let reply = match &query.question {
        Some(Question::Cards(asked)) if asked.printings.is_empty() => {
            return Err(invalid("outside a match, `cards` must name its printings"));
        }
        Some(Question::Cards(asked)) => Reply::Cards(by_number(catalogue, &asked.printings, lang)?),
        Some(Question::Search(asked)) => Reply::Search(search::search(catalogue, asked, lang)?),
        Some(Question::Glossary(_)) => Reply::Glossary(glossary(catalogue, lang)),
        Some(Question::Formats(_)) => Reply::Formats(formats::list(catalogue, lang, now)),
        Some(Question::Deck(asked)) => {
            Reply::Deck(formats::check_deck(catalogue, asked, lang, now)?)
        }
        Some(Question::Reasons(_)) => Reply::Reasons(reasons(lang)),
        Some(Question::WhyNot(_)) => return Err(invalid("`why_not` needs a match")),
        None => return Err(invalid("the query has no question")),
    };
    Ok(Answer { reply: Some(reply), lang: lang.code().into() })
}

pub fn invalid(message: impl Into<String>) -> Rejection {
    rejection(Reason::InvalidQuery, message)
}

fn sets(catalogue: &Catalogue) -> Vec<String> {
    let codes: BTreeSet<_> = catalogue.printings().map(|id| &catalogue.printing(id).set).collect();
    codes.into_iter().cloned().collect()
}

fn glossary(catalogue: &Catalogue, lang: Lang) -> GlossaryAnswer {
    let book = Phrasebook::of(lang);
    let term = |id: &str| Term {
        id: id.into(),
        name: book.say(&format!("term-{id}"), &[]),
        meaning: book.say(&format!("meaning-{id}"), &[]),
    };
    let named = |kind| {
        let names = catalogue.names().all(lang, kind);
        names
            .map(|(id, name)| Term { id: id.into(), name: name.into(), ..Term::default() })
            .collect()
    };
    GlossaryAnswer {
        terms: book.keys("term-").map(term).collect(),
        clans: named(Named::Clan),
        races: named(Named::Race),
        nations: named(Named::Nation),
        sets: sets(catalogue),
    }
}

fn reasons(lang: Lang) -> ReasonsAnswer {
    let book = Phrasebook::of(lang);
    let term = |code: &str| Term {
        id: code.into(),
        name: book.say(&format!("reason-{code}"), &[]),
        ..Term::default()
    };
    ReasonsAnswer { reasons: book.keys("reason-").map(term).collect() }
}
