use croupier_tournament::sheet::*;
use croupier_tournament::*;

use crate::hall::*;

const CLEAN: &str = "round,player1,player2,result\n1,Айти,Kai,1\n1,\"Tokura, Misaki\",Kamui,draw\n1,Emi,,bye\n\
    2,Emi,Айти,double-loss\n2,Kamui,Kai,2\n2,\"Tokura, Misaki\",,bye\n";

fn read(file: &[u8]) -> Vec<(String, u32, Share)> {
    let results = Results::read(file).unwrap();
    let line = |it: Standing| (results.name(it.entrant).into(), it.points, it.opponents_match_win);
    results.standings().into_iter().map(line).collect()
}

#[test]
fn a_sheet_as_people_save_it_reads_like_a_clean_one() {
    let semicolons = CLEAN.replace(", ", "\0").replace(',', ";").replace('\0', ", ");
    let utf_16 = format!("\u{feff}{}", semicolons.replace(';', "\t").replace('\n', "\r\n"));
    let variants: [Vec<u8>; 9] = [
        format!("\u{feff}sep=;\r\n{}", semicolons.replace('"', "")).into(),
        encoding_rs::WINDOWS_1251.encode(&semicolons).0.into(),
        utf_16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("Friday cup,,,\n\n{CLEAN},,,\n").into(),
        semicolons.replace(';', "  ;  ").into(),
        CLEAN.replace("round,player1,player2,result", "Раунд,Player 1,PLAYER_2,Result").into(),
        CLEAN.replace("2,Kamui,Kai", "2.0,KAMUI,kai").replace("double-loss", "Double Loss").into(),
        CLEAN
            .replace(",,bye", ",BYE,")
            .replace("\n2,Emi", "\nround,player1,player2,result\n2,Emi")
            .into(),
        CLEAN.replace('\n', ",note\r").into(),
    ];
    let points: Vec<_> = read(CLEAN.as_bytes()).iter().map(|line| line.1).collect();
    assert_eq!(points, [4, 3, 3, 3, 1]);
    for variant in variants {
        assert_eq!(read(&variant), read(CLEAN.as_bytes()), "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn a_fault_is_told_with_its_row_and_its_cause() {
    let faults = [
        ("3,Kai,Emi,3", "the result is \"3\""),
        ("3,Kai,Emi,1-2", "the result is \"1-2\""),
        ("3,Kai,Emi,", "the result is missing"),
        ("three,Kai,Emi,1", "the round is \"three\""),
        ("2,Ren,kai,1", "\"kai\" already plays round 2, on row 7"),
        ("3,Kai,KAI,1", "\"KAI\" plays against themself"),
        ("3,Kai.,Emi,1", "\"Kai.\" looks like \"Kai\""),
        ("3,Kai,,1", "a player is missing"),
        ("3,Kai,Emi,bye", "a bye has exactly one player"),
        ("3,Tokura, Misaki,Kai,1", "it has more cells than the header"),
        ("3,\"Kai,Emi,1\n3,Ren,Kamui,2", "a cell runs over several lines"),
    ];
    for (row, cause) in faults {
        let error =
            Results::read(format!("Cup\n{CLEAN}\n{row}\n").as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("row 10: {cause}")), "{error}");
    }
    for (file, cause) in
        [(&b"1,Kai,Emi,1"[..], "no row names"), (b"PK\x03\x04", "this is a workbook")]
    {
        assert!(Results::read(file).unwrap_err().to_string().starts_with(cause));
    }
}

#[test]
fn an_export_has_no_formula_and_reads_back_to_the_same_standings() {
    let names =
        ["=SUM(A1)", "+7", "-x", "@cmd", "a;=1+1", "b,\"=2\"", "Мисаки", "'=quoted", "O'Neil"];
    let mut hall = Hall::empty(Settings { best_of: 3, cut: Some(0), ..paper() }, 1);
    for name in names {
        hall.event.add(name, vec![Person { name: name.into(), user: None }]).unwrap();
    }
    hall.play_out();
    for locale in [Locale::DecimalPoint, Locale::DecimalComma] {
        for sheet in [Sheet::Pairings, Sheet::Results, Sheet::Standings] {
            let text = String::from_utf8(export(&hall.event, sheet, locale)).unwrap();
            assert!(
                text.starts_with('\u{feff}') && text.ends_with("\r\n") && text.contains("Мисаки")
            );
            let mut cells =
                text.split([',', ';', '\n']).map(|cell| cell.trim_start_matches(['"', ' ']));
            assert_eq!(cells.find(|cell| cell.starts_with(['=', '+', '-', '@'])), None);
        }
        let results = Results::read(&export(&hall.event, Sheet::Results, locale)).unwrap();
        for standing in hall.event.standings() {
            let entrant = results.find(&hall.event.paired(standing.entrant).name).unwrap();
            assert!(results.standings().contains(&Standing { entrant, ..standing }));
        }
    }
}

#[test]
fn a_roster_groups_its_squads_and_names_a_short_one() {
    let roster = "Team;Имя;Login\nQ4;Aichi;aichi\nAL4;Ren;\nq4;Kai;\nQ4;;misaki\nAL4;Asaka;\n";
    let error = read_roster(roster.as_bytes(), true).unwrap_err().to_string();
    assert_eq!(error, "row 3: its squad has 2 players, and needs 3");
    let squads = read_roster(format!("{roster}AL4;Tetsu;").as_bytes(), true).unwrap();
    let rows = |squad: &RosterEntry| squad.players.iter().map(|it| it.row).collect::<Vec<_>>();
    assert_eq!(squads.iter().map(rows).collect::<Vec<_>>(), [[2, 4, 5], [3, 6, 7]]);

    let alone = read_roster(b"Name\nTokura, Misaki\n", false).unwrap();
    assert_eq!(alone[0].players[0].name.as_deref(), Some("Tokura, Misaki"));
}

#[test]
fn neither_a_total_nor_a_fence_becomes_a_guest() {
    let fenced = read_roster(b"```csv\nname\nTotal Recall\nKai\n```\n", false).unwrap();
    let names: Vec<_> = fenced.iter().map(|it| it.players[0].name.as_deref()).collect();
    assert_eq!(names, [Some("Total Recall"), Some("Kai")]);
    for summed in ["name,paid\nKai,5\nTotal,5\n", "Имя\nKai\nИтого: 1\n"] {
        let error = read_roster(summed.as_bytes(), false).unwrap_err().to_string();
        assert_eq!(error, "row 3: it looks like a total, not a player: delete it");
    }
}
