//! Files that people write: deck lists and codes, sheets and scenarios.

use std::sync::LazyLock;

use croupier_engine::{Seed, Timestamp};
use croupier_tournament::SQUAD_SIZE;
use croupier_tournament::sheet::{Results, read_roster};
use croupier_vanguard::meta::Cards;
use croupier_vanguard::{Vanguard, scenario};
use data_encoding::BASE32_NOPAD;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::damage::Damaged;
use crate::fuzz;

static GAME: LazyLock<Vanguard> = LazyLock::new(Vanguard::new);

/// Each text as UTF-8, and as two kinds of file that Windows saves.
fn as_saved(texts: &[&str]) -> Vec<Vec<u8>> {
    let encodings = |text: &&str| {
        let utf_16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        [text.as_bytes().to_vec(), utf_16, encoding_rs::WINDOWS_1251.encode(text).0.into()]
    };
    texts.iter().flat_map(encodings).collect()
}

/// True if it has no faults. The cards of such a list survive the trip through a deck code.
fn read_list(file: &[u8]) -> bool {
    let list = GAME.read_list(file, "ru", &Cards::new());
    GAME.check_deck("classic", &list.cards, "ru", Timestamp::default()).unwrap();
    let code = GAME.deck_code(&list.cards).expect("a list holds only known printings");
    if list.cards.values().all(|count| *count < 100) {
        assert_eq!(GAME.read_list(code.as_bytes(), "en", &Cards::new()).cards, list.cards);
    }
    list.problems.is_empty()
}

#[test]
fn deck_lists() {
    let samples = as_saved(&[
        "Spring cup 2\n\nGrade 1:\n4x Wingal # the dog\n2. Blaster Blade x3\n- 1 TD01/001EN\n",
        "№;Карта;Кол-во\r\n1;\"Wingal\";4,0\r\n2;TD02/001EN;=\"2\"\r\n",
        "Wingal\t4\nBT01/001EN King of Knights, Alfred | 1\n",
    ]);
    fuzz(400, |random| Damaged::of(&samples, random), |file| read_list(file));
}

/// Sealed after the damage, or the checksum would stop nearly all of it.
#[test]
fn deck_codes() {
    let code = GAME.deck_code(&GAME.trial_deck("TD01").unwrap()).unwrap();
    let bytes = BASE32_NOPAD.decode(&code.as_bytes()[3..]).unwrap();
    let seal = |Damaged(lines)| {
        let check = Sha256::digest(&lines);
        format!("VG1{}", BASE32_NOPAD.encode(&[&lines[..], &check[..2]].concat()))
    };
    let samples = [&bytes[..bytes.len() - 2]];
    fuzz(400, |random| seal(Damaged::of(&samples, random)), |code| read_list(code.as_bytes()));
}

#[test]
fn rosters() {
    let samples = as_saved(&[
        "name,login,squad\nKai,kai,Q4\n\"Sendou, Aichi\",,Q4\n,misaki,Q4\n",
        "Кубок;;\r\n№;Имя;Команда\r\n1;Айти;'=A\r\n2; Борис ;'=A\r\n3;Вера;'=A\r\n",
    ]);
    let read = |(file, has_squads): &(Damaged, bool)| {
        let Ok(entries) = read_roster(file, *has_squads) else { return false };
        let size = if *has_squads { SQUAD_SIZE } else { 1 };
        assert!(entries.iter().all(|entry| entry.players.len() == size));
        true
    };
    fuzz(1_000, |random| (Damaged::of(&samples, random), random.bool()), read);
}

#[test]
fn result_sheets() {
    let samples = as_saved(&[
        "round,player1,player2,result,games1,games2\n1,Kai,Ren,1,2,1\n1,Aichi,,bye,,\n2,Kai,Aichi,draw,1,1\n",
        "Тур;Игрок 1;Игрок 2;Итог\r\n1,0;Айти;Борис;2\r\n1;Вера;\"Глеб\";ничья\r\n2;Айти;Вера;double-loss\r\n",
    ]);
    let read = |file: &Damaged| {
        let Ok(results) = Results::read(file) else { return false };
        let (players, tables) =
            (results.standings().len(), results.next_round(|_| true, Seed::from_number(1)));
        assert!(players < 2 || tables.len() == players.div_ceil(2));
        true
    };
    fuzz(1_000, |random| Damaged::of(&samples, random), read);
}

#[test]
fn scenarios() {
    let content = concat!(env!("CARGO_MANIFEST_DIR"), "/engines/vanguard/content");
    let paths =
        WalkDir::new(content).sort_by_file_name().into_iter().map(|it| it.unwrap().into_path());
    let scenarios = paths.filter(|path| path.parent().unwrap().ends_with("scenarios"));
    let samples: Vec<_> = scenarios.map(|path| std::fs::read(path).unwrap()).collect();
    let is_read = |file: &Damaged| {
        scenario::run(&GAME, "fuzz.yaml", &file.text()).iter().any(|it| !it.name.is_empty())
    };
    fuzz(300, |random| Damaged::of(&samples, random), is_read);
}
