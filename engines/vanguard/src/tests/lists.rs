//! Deck lists as people paste them, and deck codes.

use super::prelude::*;
use crate::content::{Lang, Named};
use crate::meta::{Cards, ReadList};

fn read(file: impl AsRef<[u8]>) -> ReadList {
    GAME.read_list(file.as_ref(), "en", &Cards::new())
}

fn cards(lines: &[(&str, u32)]) -> Cards {
    lines.iter().map(|&(code, count)| (code.into(), count)).collect()
}

#[track_caller]
fn assert_reads(file: impl AsRef<[u8]>, expected: &Cards) {
    let list = read(&file);
    let text = String::from_utf8_lossy(file.as_ref());
    assert_eq!((&list.cards, &list.problems[..]), (expected, &[][..]), "{text:?}");
}

fn faults(file: &str) -> Vec<(Option<u32>, String)> {
    read(file).problems.into_iter().map(|problem| (problem.line, problem.rule)).collect()
}

#[test]
fn every_card_reads_in_every_way_of_writing_its_line() {
    let forms = [
        "3 NAME",
        "3x NAME",
        "3 x NAME",
        "x3 NAME",
        "3×NAME",
        "3х NAME",
        "NAME x3",
        "NAME X 3",
        "NAME 3",
        "NAME 3x",
        "NAME (3)",
        "NAME - 3",
        "NAME: 3",
        "- 3 NAME",
        "* NAME x3",
        "7. 3x NAME",
        "7) NAME x3",
        "3 “NAME”",
        "3 «NAME» # the best",
        "3 NAME // core",
        "3,NAME",
        "NAME;3",
        "\"NAME\",\"3\"",
        "3\tNAME\t",
        "| 3 | NAME |",
        "3.0;NAME;a note",
        "2 NAME\nNAME",
    ];
    let printings = GAME.printings();
    for lang in Lang::ALL {
        let names = || GAME.catalogue.names().all(lang, Named::Card);
        let first = |id| printings.iter().find(|it| it.name_id == id).unwrap().code.clone();
        let expected: Cards = names().map(|(id, _)| (first(id), 3)).collect();
        for form in forms {
            let list: Vec<_> = names().map(|(_, name)| form.replace("NAME", name)).collect();
            assert_reads(list.join("\n"), &expected);
        }
        let list: Vec<_> = names().map(|(_, name)| format!("3x {name}")).collect();
        assert_reads(list.join("\n").to_uppercase(), &expected);
        assert_reads(list.join("\n").to_lowercase(), &expected);
    }
}

#[test]
fn a_code_picks_its_printing() {
    let lines = [
        "2 TD01/005EN",
        "2x td01/005",
        "TD01/005 x2",
        "TD01-005 2",
        "2 TD01/005 Blaster Blade",
        "2 Blaster Blade (TD01/005EN)",
        "Blaster Blade [TD01/005] x2",
        "TD01/005\nTD01/005",
        "TD01/005EN;Blaster Blade;2",
    ];
    for line in lines {
        assert_reads(line, &cards(&[("TD01/005EN", 2)]));
    }
    assert_eq!(faults("2 Wingal (TD01/005)"), [(Some(1), "NAME_AND_CODE_DIFFER".into())]);
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let plain = "4 Screamin' and Dancin' Announcer, Shout\n2 Blaster Blade\n1 Вингал\n";
    let expected = read(plain).cards;
    assert_eq!(expected.values().sum::<u32>(), 7);
    let curly = plain.replace('\'', "\u{2019}");
    assert_reads(
        format!("\u{feff}{}", curly.replace('\n', "\r\n").replace("Blade", "Blade\u{301}")),
        &expected,
    );
    assert_reads(plain.replace('\n', "\r").replace(' ', "\u{a0}"), &expected);
    assert_reads(encoding_rs::WINDOWS_1251.encode(&curly).0, &expected);
    for text in [plain.to_owned(), format!("\u{feff}{plain}")] {
        for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_reads(text.encode_utf16().flat_map(bytes_of).collect::<Vec<_>>(), &expected);
        }
    }
}

#[test]
fn titles_headings_and_comments_are_passed_over() {
    let list = "Aichi's cup deck 2\nRoyal Paladins\n\n# by me\nGrade 1 (4)\n4 Wingal\nГрейд 2\n2 Blaster Blade\n\
        -----\nMy finishers\n1 King of Knights, Alfred\nSpare ideas:\nTotal: 7 cards\n";
    let read = read(list);
    assert_eq!((read.cards.values().sum::<u32>(), &read.problems[..]), (7, &[][..]));
    assert_eq!(read.skipped_lines, [1, 2, 5, 7, 10, 12, 13]);
}

#[test]
fn a_sheet_is_read_by_its_header() {
    let expected = cards(&[("BT01/001EN", 1), ("TD01/005EN", 4)]);
    let sheet = "My deck,,,,\n,,,,\n#,Grade,Card name,Code,Qty\n1,3,\"King of Knights; Alfred\",,1\n\
        2,2,Blaster Blade,TD01/005,4\n3,1,Wingal,,0\n,,Total,,5\n";
    for separator in [",", ";", "\t", "|"] {
        assert_reads(sheet.replace(',', separator), &expected);
    }
    assert_reads("Кол-во,Название\n1,King of Knights, Alfred\n4,TD01/005", &expected);
    assert_eq!(faults("2;Blaster Blade;4"), [(Some(1), "WHICH_COUNT".into())]);
}

#[test]
fn an_unknown_name_gets_its_line_and_the_nearest_match() {
    let list = read("Blaster Blad\n4 Wingal\n\n2 Alfred\n1 Вингл\nNo Such Card\n3x TD01/099");
    let problems: Vec<_> = list.problems.iter().map(|it| (it.line.unwrap(), &*it.rule)).collect();
    assert_eq!(problems, [1, 4, 5, 6, 7].map(|line| (line, "UNKNOWN_CARD")));
    let nearest: Vec<_> =
        list.problems.iter().map(|it| it.suggestion.as_deref().unwrap()).collect();
    assert_eq!(nearest[..3], ["Blaster Blade", "King of Knights, Alfred", "Вингал"]);
    assert!(nearest[4].starts_with("TD01/"));
    assert!(list.problems[0].message.contains("Blaster Blade"));
}

#[test]
fn a_count_that_is_no_small_whole_number_is_never_guessed_at() {
    for line in ["-2 Wingal", "100 Wingal", "2.5 Wingal", "Wingal;-2", "Qty;Name\nfour;Wingal"] {
        let list = read(line);
        assert!(list.cards.is_empty() && list.problems.len() == 1, "{line}: {list:?}");
    }
}

#[test]
fn a_file_that_is_no_list_is_refused_whole() {
    assert_eq!(
        faults("PK\x03\x04\x14\0\x06\0[Content_Types].xml and more"),
        [(None, "NOT_TEXT".into())]
    );
    assert_eq!(faults(&"4 Wingal\n".repeat(7000)), [(None, "TOO_LARGE".into())]);
    let noise = faults(&"1 Nobody\n".repeat(500));
    assert_eq!((noise.len(), &*noise[50].1), (51, "TOO_MANY_FAULTS"));
}

#[test]
fn a_name_takes_the_printings_that_the_player_owns() {
    let owned = cards(&[("TD01/005EN", 2), ("BT01/S02EN", 1)]);
    let list = GAME.read_list(b"3 Blaster Blade\n1 TD01/005", "en", &owned);
    assert_eq!(list.cards, cards(&[("BT01/002EN", 1), ("BT01/S02EN", 1), ("TD01/005EN", 2)]));
}

#[test]
fn a_deck_code_reads_back_alone_or_in_a_link_and_notices_damage() {
    let deck = GAME.trial_deck("TD01").unwrap();
    // A released code must read for ever.
    let code = "VG12EHQIAIBAEBACBABAEAQGAIEAECACAQBAQAQIAIBAECACBABAQAQJ4HL";
    assert_eq!(GAME.deck_code(&deck).unwrap(), code);
    assert_reads(code.to_lowercase(), &deck);
    assert_reads(format!("Try this: https://cards.example/deck/{code}?from=chat"), &deck);
    assert_eq!(faults(&code[..code.len() - 8]), [(Some(1), "DAMAGED_CODE".into())]);
    assert_eq!(faults(&code.replacen("VG1", "VG2", 1)), [(Some(1), "NEWER_CODE".into())]);
}
