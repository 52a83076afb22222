use super::*;

fn id(card: &Card) -> &str {
    &card.law.as_ref().unwrap().id
}

#[test]
fn equipping_is_refused_for_the_first_cause_in_order() {
    let mut cores = Cores::at(1).with(&["lever"], &[]);
    for (at, law, expected) in [
        ("R6", "magic", "UNKNOWN_SLOT"),
        ("R2", "magic", "UNKNOWN_LAW"),
        ("R2", "ember", "SLOT_LOCKED"),
        ("R1", "wrath", "WRONG_CORE"),
        ("R1", "recoil", "LAW_LOCKED"),
        ("R1", "lever", "ALREADY_EQUIPPED"),
    ] {
        assert_eq!(reason(cores.equip(at, law)), expected, "{law} in {at}");
    }
    assert_eq!(details(cores.equip("R1", "gravity")), Details::Condition(level(1, 7)));
    assert_eq!(details(cores.equip("R3", "lens")), Details::Condition(level(1, 4)));
}

#[test]
fn a_law_that_moves_takes_its_bridge_along() {
    let mut cores = Cores::at(2).with(&["lever", "lens"], &["ember"]).bridged("R1", "F1");
    cores.equip("R2", "lever").unwrap();
    let slots = cores.view().slots;
    assert_eq!((slots[0].state(), slots[1].partner), (SlotState::Empty, slot("F1")));
}

#[test]
fn replacing_a_bridged_law_needs_a_confirmation_and_offers_no_undo() {
    let mut cores = Cores::at(1).with(&["lever"], &["ember"]).bridged("R1", "F1");
    let bridge = Bridge { real_law: "lever".into(), fantasy_law: "ember".into() };
    assert_eq!(details(cores.equip("R1", "lens")), Details::Bridge(bridge));

    assert_eq!(
        cores.replace("R1", "lens").unwrap(),
        ["law_equipped", "bridge_deleted", "stats_changed"]
    );
    assert_eq!((cores.bridges().len(), cores.view().undo), (0, None));
}

#[test]
fn a_law_of_the_same_school_inherits_the_bridge_unless_it_has_one() {
    let mut cores = Cores::at(3).with(&["lever"], &["ember", "ward"]).bridged("R1", "F1");
    assert_eq!(
        cores.equip("R1", "recoil").unwrap(),
        ["law_equipped", "bridge_inherited", "stats_changed"]
    );
    assert_eq!(cores.bridges(), ["recoil-ember"]);

    cores.equip("R2", "lever").unwrap();
    cores.create("R2", "F2").unwrap();
    assert_eq!(reason(cores.equip("R1", "lever")), "CONFIRM_REQUIRED");
    cores.replace("R1", "lever").unwrap();
    assert_eq!(cores.bridges(), ["lever-ward"]);
}

#[test]
fn blocking_a_law_unequips_it_and_drops_its_bridge() {
    let mut cores = Cores::at(1).with(&["lever"], &["ember"]).bridged("R1", "F1");
    let events = cores.set_blocked("lever", true).unwrap();
    assert_eq!(events, ["law_block_changed", "bridge_deleted", "law_unequipped", "stats_changed"]);
    let withdrawn = Condition { key: "available".into(), current: 0, required: 1 };
    assert_eq!(details(cores.equip("R1", "lever")), Details::Condition(withdrawn));
}

#[test]
fn the_catalogue_lists_this_slot_then_the_free_then_the_equipped_then_the_locked() {
    let mut cores = Cores::at(2).with(&["lens", "lever"], &[]);
    cores.set_blocked("density", true).unwrap();
    let cards = cores.cards("R1");
    let listed: Vec<_> = cards.iter().map(|card| (id(card), card.button())).collect();
    let expected = [
        ("lens", Button::AlreadyEquipped),
        ("metabolism", Button::Equip),
        ("impulse", Button::Equip),
        ("variance", Button::Equip),
        ("lever", Button::MoveHere),
        ("density", Button::Locked),
        ("recoil", Button::Locked),
    ];
    assert_eq!((&listed[..7], listed.len()), (&expected[..], 18));
    assert_eq!((cards[4].equipped_in, &cards[6].lock), (slot("R2"), &Some(level(2, 3))));
}

#[test]
fn a_law_is_new_until_its_popup_is_opened_which_is_no_revision() {
    let mut cores = Cores::at(1);
    let revision = cores.view().revision;
    cores.send(OWNERS, Action::MarkSeen(MarkSeen { law: "ward".into() })).unwrap();
    let cards = cores.cards("F1");
    let new: Vec<_> = cards.iter().filter(|card| card.is_new).map(id).collect();
    assert_eq!(new, ["ember", "bloom", "tailwind", "third_eye", "charm"]);
    assert_eq!(cores.view().revision, revision);
}

#[test]
fn a_spectator_sees_the_slots_the_bridges_and_the_sheet_alone() {
    let cores = Cores::at(1).with(&["lever"], &["ember"]).bridged("R1", "F1");
    let View { slots, bridges, sheet, .. } = cores.view();
    let slots =
        slots.into_iter().map(|slot| SlotView { lock: None, targets: vec![], ..slot }).collect();
    assert_eq!(cores.view_of(Viewer::Spectator), View { slots, bridges, sheet, ..View::default() });
    let asked = cores.instance.query(Viewer::Spectator, &pack(&Query { catalogue: slot("R1") }));
    assert_eq!(asked.unwrap_err().reason, "FORBIDDEN");
}
