use croupier_engine::Notice;

use super::*;

/// Two slots in each core, and one bridge.
fn lever_to_ember() -> Cores {
    Cores::at(2).with(&["lever", "lens"], &["ember", "ward"]).bridged("R1", "F1")
}

fn obstacle(cause: UndoObstacle) -> Details {
    Details::Obstacle(cause.into())
}

#[test]
fn the_sheet_has_the_published_numbers() {
    let pair = |real, fantasy| Cores::at(3).with(&[real], &[fantasy]);
    assert_eq!(pair("lever", "ember").bridged("R1", "F1").stats(), [161, 102, 102, 102, 102, 102]);
    assert_eq!(
        pair("lever", "tailwind").bridged("R1", "F1").stats(),
        [139, 102, 102, 138, 102, 102]
    );
    assert_eq!(pair("recoil", "ember").stats(), [156, 90, 100, 100, 100, 100]);
}

#[test]
fn a_resonance_spares_drawbacks_and_a_plain_fusion_gives_less_than_a_named_one() {
    let bridged = |real, fantasy| Cores::at(3).with(&[real], &[fantasy]).bridged("R1", "F1");
    // 154 × 144%, and 90 × 94%.
    assert_eq!(bridged("recoil", "wrath").stats()[..2], [221, 84]);
    // 120 × 111%, and 112 × 117%.
    assert_eq!(bridged("lever", "ward").stats()[..2], [133, 131]);

    let sheet = bridged("lever", "tailwind").view().sheet.unwrap();
    let names: Vec<_> = sheet.contributions.into_iter().map(|it| it.name.unwrap().en).collect();
    assert_eq!(names, ["Lever", "Tailwind", "Comet", "Concord"]);
}

#[test]
fn a_swipe_between_two_laws_creates_one_bridge() {
    let mut cores = Cores::at(1).with(&["lever"], &["ember"]);
    assert_eq!(cores.create("F1", "R1").unwrap(), ["bridge_created", "hint_done", "stats_changed"]);
    assert_eq!(cores.bridges(), ["lever-ember"]);
}

#[test]
fn a_bridge_is_refused_for_the_first_cause_in_order() {
    let mut cores = Cores::at(4).with(&["lever", "lens"], &["ember", "ward"]).bridged("R1", "F1");
    for (from, to, expected) in [
        ("R4", "F6", "UNKNOWN_SLOT"),
        ("R3", "F4", "SLOT_LOCKED"),
        ("R3", "R1", "SOURCE_EMPTY"),
        ("R1", "R2", "SOURCE_BRIDGED"),
        ("R2", "R3", "SAME_CORE"),
        ("R2", "F3", "TARGET_EMPTY"),
        ("R2", "F1", "TARGET_BRIDGED"),
    ] {
        assert_eq!(reason(cores.create(from, to)), expected, "{from} to {to}");
    }
    cores.create("R2", "F2").unwrap();
    for (anchor, to, expected) in [
        ("R1", "F0", "UNKNOWN_SLOT"),
        ("R3", "F4", "SLOT_LOCKED"),
        ("R3", "F1", "NO_BRIDGE"),
        ("R1", "R3", "SAME_CORE"),
        ("R1", "F3", "TARGET_EMPTY"),
        ("R1", "F2", "TARGET_BRIDGED"),
    ] {
        assert_eq!(reason(cores.shift(anchor, to)), expected, "{anchor} to {to}");
    }
}

#[test]
fn at_the_limit_a_bridge_moves_in_one_event_and_no_other_can_be_made() {
    let mut cores = lever_to_ember();
    assert_eq!(reason(cores.create("R2", "F2")), "BRIDGE_LIMIT");
    assert!(cores.view().slots[1].targets.iter().all(|target| !target.refusal.is_empty()));

    assert_eq!(cores.shift("R1", "F2").unwrap(), ["bridge_moved", "hint_done", "stats_changed"]);
    assert_eq!(cores.bridges(), ["lever-ward"]);
}

#[test]
fn a_move_onto_the_current_end_changes_nothing() {
    assert_eq!(reason(lever_to_ember().shift("R1", "F1")), "SAME_TARGET");
}

#[test]
fn a_deletion_can_be_undone_once_and_for_six_seconds() {
    let mut cores = lever_to_ember();
    let (sheet, token) = (cores.view().sheet, cores.delete("F1"));
    assert!(cores.bridges().is_empty());
    cores.wait(5_999);
    assert_eq!(cores.undo(token).unwrap(), ["bridge_restored", "stats_changed"]);
    assert_eq!(cores.view().sheet, sheet);
    assert_eq!(reason(cores.undo(token)), "NO_UNDO");

    let later = cores.delete("R1");
    assert_eq!(reason(cores.undo(token)), "NO_UNDO");
    cores.wait(6_000);
    assert_eq!(reason(cores.undo(later)), "NO_UNDO");
}

#[test]
fn an_outage_does_not_use_up_the_offer() {
    let mut cores = lever_to_ember();
    let (token, outage) = (cores.delete("R1"), Duration::from_secs(60));
    cores.now += outage;
    cores.instance.notice(Notice::Resumed { outage }, cores.now);
    cores.wait(5_999);
    cores.undo(token).unwrap();
}

#[test]
fn replacing_or_blocking_a_law_spoils_the_undo_for_good_and_moving_it_does_not() {
    let mut cores = lever_to_ember();
    let token = cores.delete("R1");
    cores.equip("R2", "lever").unwrap();
    cores.undo(token).unwrap();

    let token = cores.delete("R2");
    cores.equip("R2", "lens").unwrap();
    cores.equip("R2", "lever").unwrap();
    assert_eq!(details(cores.undo(token)), obstacle(UndoObstacle::LawReplaced));

    cores.create("R2", "F1").unwrap();
    let token = cores.delete("R2");
    cores.set_blocked("ember", true).unwrap();
    cores.set_blocked("ember", false).unwrap();
    cores.equip("F1", "ember").unwrap();
    assert_eq!(details(cores.undo(token)), obstacle(UndoObstacle::LawBlocked));
}

#[test]
fn an_undo_takes_neither_a_bridged_law_nor_a_bridge_too_many() {
    let mut cores = lever_to_ember();
    let token = cores.delete("R1");
    cores.create("R1", "F2").unwrap();
    assert_eq!(details(cores.undo(token)), obstacle(UndoObstacle::LawBridged));
    cores.shift("F2", "R2").unwrap();
    assert_eq!(details(cores.undo(token)), obstacle(UndoObstacle::BridgeLimit));
}

#[test]
fn a_target_that_is_blocked_in_mid_gesture_leaves_the_bridge_where_it_was() {
    let mut cores = lever_to_ember();
    let expected_revision = Some(cores.view().revision);
    cores.set_blocked("ward", true).unwrap();

    let action = Some(Action::MoveBridge(MoveBridge { anchor: slot("R1"), to: slot("F2") }));
    assert_eq!(reason(cores.send(OWNERS, Intent { expected_revision, action })), "STALE_REVISION");
    assert_eq!(reason(cores.shift("R1", "F2")), "TARGET_EMPTY");
    assert_eq!(cores.bridges(), ["lever-ember"]);
}

#[test]
fn a_retried_intent_has_the_receipt_of_the_first() {
    let mut cores = lever_to_ember();
    let body = pack(&Intent::from(Action::DeleteBridge(DeleteBridge { anchor: slot("R1") }))).value;
    let deletion = croupier_engine::Intent { sender: OWNERS, id: "lost".into(), body };
    let (_, receipt) = cores.instance.act(deletion.clone(), cores.now).unwrap();
    cores.create("R1", "F2").unwrap();
    assert_eq!(cores.instance.receipt(&deletion, 0), Ok(Some(receipt)));
}
