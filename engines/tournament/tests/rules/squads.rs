use croupier_tournament::*;

use crate::hall::*;

/// Players 1 to 3 against 4 to 6, with the round posted. Returns each side's captain too.
fn posted(absent: &[u32]) -> (Hall, [u32; 2]) {
    let mut hall = Hall::empty(Settings { has_squads: true, ..online() }, 1);
    for (name, players) in [("Q4", [1, 2, 3]), ("Foo Fighter", [4, 5, 6])] {
        let id = hall.event.apply(name, players.map(person).into()).unwrap();
        hall.event.join(id, user(players[0]), Vec::new()).unwrap();
        assert_eq!(reason(hall.event.check_in(user(players[0]), hall.now)), "SQUAD_INCOMPLETE");
        players[1..].iter().for_each(|&it| hall.event.join(id, user(it), Vec::new()).unwrap());
    }
    (1..=6)
        .filter(|it| !absent.contains(it))
        .for_each(|it| hall.event.check_in(user(it), hall.now).unwrap());
    hall.step();
    let captains = [0, 1].map(|side| 3 * hall.pairs()[0][side] - 2);
    (hall, captains)
}

fn score(hall: &Hall) -> Option<(Verdict, [u8; 2])> {
    hall.round().tables[0].score().map(|score| (score.verdict, score.games))
}

#[test]
fn a_captain_locks_the_order_once_and_one_who_does_not_gets_the_listed_one() {
    let (mut hall, [captain, _]) = posted(&[]);
    assert_eq!(reason(hall.event.lock_order(user(captain + 1), 1, vec![2, 0, 1])), "NOT_A_CAPTAIN");
    assert_eq!(reason(hall.event.lock_order(user(captain), 1, vec![2, 2, 1])), "BAD_FIELD");
    hall.event.lock_order(user(captain), 1, vec![2, 0, 1]).unwrap();
    assert_eq!(reason(hall.event.lock_order(user(captain), 1, vec![0, 1, 2])), "ORDER_LOCKED");
    hall.step();
    let members: Vec<_> = hall.round().boards().map(|board| board.members).collect();
    assert_eq!(members, [[2, 0], [0, 1], [1, 2]]);
}

#[test]
fn more_pair_wins_take_the_match_and_equal_ones_are_a_draw() {
    use Verdict::*;
    let cases = [
        ([First, Second, Second], (Second, [1, 2])),
        ([First, DoubleLoss, Second], (Draw, [1, 1])),
        ([DoubleLoss, DoubleLoss, First], (First, [1, 0])),
    ];
    for (boards, expected) in cases {
        let (mut hall, _) = posted(&[]);
        hall.step();
        for (board, verdict) in boards.into_iter().enumerate() {
            assert_eq!(score(&hall), None);
            hall.end_match(0, board, won_by(verdict));
        }
        assert_eq!(score(&hall), Some(expected));
    }
}

#[test]
fn a_no_show_forfeits_only_their_own_pair() {
    let (mut hall, captains) = posted(&[2]);
    hall.step();
    assert_eq!(hall.event.running_matches().len(), 2);
    hall.play(lower_number_wins);
    let expected =
        if captains[0] == 1 { (Verdict::First, [2, 1]) } else { (Verdict::Second, [1, 2]) };
    assert_eq!(score(&hall), Some(expected));
}

#[test]
fn nobody_is_admitted_with_two_squads() {
    let mut hall = Hall::empty(Settings { has_squads: true, ..paper() }, 1);
    let named = hall.event.apply("Q4", [1, 2, 3].map(person).into()).unwrap();
    hall.event.add("AL4", [3, 4, 5].map(person).into()).unwrap();
    assert_eq!(reason(hall.event.admit(named)), "ALREADY_ENTERED");
    assert_eq!(reason(hall.event.add("Black", [5, 6, 7].map(person).into())), "ALREADY_ENTERED");
}
