//! The catalogue, its languages, and formats with their legality lists.

use std::collections::BTreeSet;

use croupier_engine::{Events, Seed, Timestamp, unpack};

use super::prelude::*;
use crate::content::Lang;
use crate::proto::answer::Reply;
use crate::proto::query::Question;
use crate::proto::{
    CardFacts, CardType, DeckAnswer, DeckQuery, DeckRule, Entry, Options, Query, Reason,
    SearchAnswer, SearchQuery,
};
use crate::text::Phrasebook;

const YEAR_2030: Timestamp = Timestamp::from_millis(1_893_456_000_000);
const YEAR_2031: Timestamp = Timestamp::from_millis(1_924_992_000_000);
const BEFORE_2030: Timestamp = Timestamp::from_millis(YEAR_2030.millis() - 1);

fn ask(game: &crate::Vanguard, question: Question, lang: &str, now: Timestamp) -> Reply {
    let query = Query { question: Some(question), lang: lang.into() };
    game.consult(&query, now).unwrap().reply.unwrap()
}

fn search(query: SearchQuery, lang: &str) -> SearchAnswer {
    match ask(&GAME, Question::Search(query), lang, YEAR_2030) {
        Reply::Search(answer) => answer,
        other => panic!("{other:?}"),
    }
}

fn named(name: &str) -> SearchQuery {
    SearchQuery { name: name.into(), ..SearchQuery::default() }
}

fn card(name: &str, lang: &str) -> CardFacts {
    search(named(name), lang).cards.remove(0)
}

fn check_deck(
    game: &crate::Vanguard,
    entry: Entry,
    format: &str,
    lang: &str,
    now: Timestamp,
) -> DeckAnswer {
    let query = DeckQuery { entry: Some(entry), format: format.into() };
    match ask(game, Question::Deck(query), lang, now) {
        Reply::Deck(answer) => answer,
        other => panic!("{other:?}"),
    }
}

/// With a format `strict`, which has TD01's cards and a legality list for 2030.
fn with_strict_format() -> crate::Vanguard {
    let mut files = GAME.content();
    files.0.insert("formats/strict.yaml".into(), include_str!("strict.yaml").into());
    GAME.with_content(&files).unwrap()
}

#[test]
fn a_name_is_found_in_either_language_however_it_is_typed() {
    for name in ["blaster blade", "БЛАСТЕР", "Blaster-Blade"] {
        let codes: Vec<_> = search(named(name), "").cards.into_iter().map(|it| it.code).collect();
        assert_eq!(codes, ["BT01/002EN", "BT01/S02EN", "TD01/005EN"], "{name}");
    }
    assert_eq!(card("Screamin’ and", "").name_id, "screamin_and_dancin_announcer_shout");
    assert_eq!(card("звездный", "").name_id, "starlight_unicorn");
}

#[test]
fn filters_narrow_a_search() {
    let all = SearchQuery::default;
    for (query, total) in [
        (all(), 124),
        (SearchQuery { parallel: Some(true), ..all() }, 12),
        (SearchQuery { parallel: Some(false), set: "bt01".into(), ..all() }, 80),
        (SearchQuery { rarity: "RRR".into(), ..all() }, 8),
        (SearchQuery { clan: "megacolony".into(), grade: Some(0), ..all() }, 1),
        (SearchQuery { set: "TD01".into(), r#type: CardType::TriggerUnit.into(), ..all() }, 4),
        (SearchQuery { set: "TD02".into(), trigger: proto::Trigger::Heal.into(), ..all() }, 1),
    ] {
        assert_eq!(search(query.clone(), "").total, total, "{query:?}");
    }
}

#[test]
fn pages_cover_every_printing_once() {
    let (mut query, mut pages) = (SearchQuery::default(), Vec::new());
    while pages.is_empty() || !query.page_token.is_empty() {
        let page = search(query.clone(), "");
        query.page_token = page.next_page_token;
        pages.push(page.cards);
    }
    assert_eq!(pages.iter().map(Vec::len).collect::<Vec<_>>(), [50, 50, 24]);
    let images: BTreeSet<_> = pages.iter().flatten().map(|card| &card.image_key).collect();
    assert_eq!(images.len(), 124);
}

#[test]
fn a_bad_search_is_refused_with_its_cause() {
    let all = SearchQuery::default;
    for (query, cause) in [
        (SearchQuery { clan: "kagerou".into(), ..all() }, "choose from dark_irregulars"),
        (SearchQuery { format: "modern".into(), ..all() }, "choose from classic"),
        (SearchQuery { page_token: "next".into(), ..all() }, "page_token"),
        (SearchQuery { trigger: 9, ..all() }, "trigger"),
        (named(&"я".repeat(101)), "at most 100"),
    ] {
        let query = Query { question: Some(Question::Search(query)), ..Query::default() };
        let rejection = GAME.consult(&query, YEAR_2030).unwrap_err();
        assert!(rejection.message.contains(cause), "{rejection}");
    }
}

#[test]
fn a_language_that_we_lack_falls_back_to_english() {
    let names = ["", "de", "en-GB", "ru", "RU-ru"].map(|lang| card("wingal", lang).name);
    assert_eq!(names, ["Wingal", "Wingal", "Wingal", "Вингал", "Вингал"]);
}

#[test]
fn rules_text_has_the_right_cases_and_plurals() {
    for (name, lang, ability, part) in [
        (
            "blaster blade",
            "en",
            1,
            "you may pay the cost (Counter Blast 2). If you pay, choose 1 rear-guard of grade 2 or higher",
        ),
        (
            "blaster blade",
            "ru",
            1,
            "выберите 1 арьергард не ниже 2-го грейда на поле противника. Отправьте выбранный юнит в сброс.",
        ),
        ("milk", "en", 0, "boosts an Oracle Think Tank vanguard: if you hold at least 4 cards,"),
        ("apollon", "ru", 0, "возьмите 2 карты. Выберите 1 карту в вашей руке."),
        ("amaterasu", "ru", 2, "возьмите не более 5 карт."),
        ("vortex", "ru", 1, "не более 3 арьергардов на поле противника. Отправьте выбранные юниты"),
        ("conroe", "ru", 1, "не более 1 карты не выше 1-го грейда из клана «Кагэро»"),
        ("alfred", "ru", 1, "получает +2000 к силе за каждый арьергард"),
    ] {
        let text = card(name, lang).abilities.remove(ability).text;
        assert!(text.contains(part), "{text}");
    }
    assert!(card("alfred", "ru").abilities[2].template.contains("Цена: {cb} 3."));
}

#[test]
fn every_ability_has_a_whole_text_in_each_language() {
    for lang in ["en", "ru"] {
        let cards = search(SearchQuery { page_size: 200, ..SearchQuery::default() }, lang).cards;
        let texts: BTreeSet<_> =
            cards.iter().flat_map(|card| &card.abilities).map(|it| &it.text).collect();
        assert!(texts.len() > 50);
        for text in texts {
            println!("{text}");
            let is_foreign = lang == "ru" && text.contains(|it: char| it.is_ascii_alphabetic());
            let has_a_gap = text.contains(['{', '_']) || text.contains("  ");
            assert!(!is_foreign && !has_a_gap, "{text}");
        }
    }
}

#[test]
fn both_languages_have_every_phrase_and_every_reason() {
    let prefixes = "list- ability- body- zone- noun- filter- group- who- when- if- pay- then- until- gets status- term- meaning- reason- deck-";
    let [english, russian] = Lang::ALL.map(Phrasebook::of);
    for prefix in prefixes.split(' ') {
        assert!(english.keys(prefix).eq(russian.keys(prefix)), "{prefix}");
    }
    let Reply::Reasons(answer) = ask(&GAME, Question::Reasons(Default::default()), "ru", YEAR_2030)
    else {
        panic!("no reasons")
    };
    for reason in (0..200).filter_map(|number| Reason::try_from(number).ok()) {
        assert!(answer.reasons.iter().any(|it| it.id == reason.code()), "{reason:?}");
    }
}

#[test]
fn the_glossary_has_the_terms_of_the_templates_and_the_values_of_the_filters() {
    let Reply::Glossary(glossary) =
        ask(&GAME, Question::Glossary(Default::default()), "ru", YEAR_2030)
    else {
        panic!("no glossary")
    };
    let first: Vec<_> = glossary.terms[..4].iter().map(|term| term.id.as_str()).collect();
    assert_eq!(first, ["cb", "sb", "cc", "sc"]);
    assert_eq!((&*glossary.terms[0].name, glossary.clans.len()), ("Контрудар", 10));
    assert_eq!(glossary.sets, ["BT01", "TD01", "TD02"]);
}

#[test]
fn four_plain_and_four_parallel_copies_are_too_many_in_either_language() {
    let entry = Entry::list([
        ("BT01/002EN", 4),
        ("BT01/S02EN", 4),
        ("TD01/001EN", 4),
        ("TD01/004EN", 4),
        ("TD01/007EN", 4),
        ("TD01/012EN", 1),
    ]);
    let expected = [
        "В колоде 21 карта, а нужно ровно 50.",
        "В колоде 8 копий карты «Бластер Блейд» с учётом всех изданий, а можно не больше 4.",
        "В колоде 0 триггеров, а нужно ровно 16.",
    ];
    assert_eq!(check_deck(&GAME, entry.clone(), "", "ru", YEAR_2030).explanations, expected);

    let rejection = GAME.admit(&Options::default(), entry, YEAR_2030).unwrap_err();
    let details: proto::Refusal = unpack(&rejection.details.unwrap()).unwrap();
    let [english, russian] = &details.messages[..] else { panic!("{details:?}") };
    assert_eq!((&*english.lang, &english.text), ("en", &rejection.message));
    assert_eq!((&*russian.lang, &russian.text), ("ru", &expected.join(" ")));
}

#[test]
fn a_legality_list_holds_between_its_dates() {
    use DeckRule::{Banned, Limited, NotTogether};
    let game = with_strict_format();
    for (now, expected, counts) in [
        (BEFORE_2030, vec![], (0, 3)),
        (YEAR_2030, vec![Banned, Limited, NotTogether], (3, 0)),
        (YEAR_2031, vec![Limited, NotTogether], (2, 0)),
    ] {
        let answer = check_deck(&game, Entry::trial_deck("TD01"), "strict", "ru", now);
        assert_eq!(answer.faults.iter().map(|fault| fault.rule()).collect::<Vec<_>>(), expected);
        let Reply::Formats(listed) = ask(&game, Question::Formats(Default::default()), "", now)
        else {
            panic!("no formats")
        };
        let [classic, .., strict] = &listed.formats[..] else { panic!("{listed:?}") };
        assert_eq!((strict.restrictions.len(), strict.upcoming.len()), counts);
        assert!(classic.restrictions.is_empty());
    }
}

#[test]
fn a_ban_stops_admission_and_never_a_match_that_was_admitted() {
    let (game, entry) = (with_strict_format(), Entry::trial_deck("TD01"));
    let options = Options { format: "strict".into(), ..Options::default() };
    assert!(game.admit(&options, entry.clone(), BEFORE_2030).is_ok());
    let rejection = game.admit(&options, entry.clone(), YEAR_2030).unwrap_err();
    assert!(rejection.message.contains("“Wingal” is banned"), "{rejection}");
    let (seed, mut events) = (Seed::from_number(1), Events::default());
    assert!(game.start(&options, &[entry.clone(), entry], seed, YEAR_2030, &mut events).is_ok());
}

#[test]
fn a_pool_holds_its_cards_in_any_printing() {
    let entry = Entry::list([("BT01/S02EN", 1), ("BT01/003EN", 1)]);
    let faults = check_deck(&with_strict_format(), entry, "strict", "", YEAR_2030).faults;
    let outside = faults.iter().filter(|fault| fault.rule() == DeckRule::Pool);
    assert_eq!(outside.map(|fault| &fault.subject).collect::<Vec<_>>(), ["barcgal"]);
}

#[test]
fn a_mistake_in_a_format_has_its_line() {
    let mut files = GAME.content();
    let text = include_str!("strict.yaml").replace("TD01", "TD09").replace("wingal", "wingle");
    files.0.insert(
        "formats/strict.yaml".into(),
        text.replace("2030-01-01, rule: {l", "01.01.2030, rule: {l"),
    );
    let faults = GAME.with_content(&files).unwrap_err();
    assert_eq!(
        faults.iter().filter_map(|it| it.line).collect::<Vec<_>>(),
        [3, 7, 8],
        "{faults:#?}"
    );
}
