use croupier_engine::sim::simulate;

use super::*;

const TRIAL: Action = Action::AttemptTrial(AttemptTrial {});

#[test]
fn level_zero_is_a_preview_that_the_first_trial_opens() {
    let mut cores = Cores::at(0);
    assert_eq!(reason(cores.equip("R1", "lever")), "FEATURE_LOCKED");
    assert_eq!(cores.view().feature_lock, Some(level(0, 1)));

    assert_eq!(cores.send(OWNERS, TRIAL).unwrap(), ["level_raised"]);
    let open: Vec<_> =
        cores.view().slots.into_iter().filter(|it| it.lock.is_none()).map(|it| it.slot).collect();
    assert_eq!(open, [slot("R1"), slot("F1")]);
}

#[test]
fn a_failed_trial_names_its_shortfall() {
    let mut cores = Cores::at(1).with(&["lever"], &["ember"]);
    let demands = vec![Demand { stat: Stat::Power.into(), mark: 150, shortfall: 12 }];
    assert_eq!(details(cores.send(OWNERS, TRIAL)), Details::Trial(Trial { demands }));

    cores.create("R1", "F1").unwrap();
    cores.send(OWNERS, TRIAL).unwrap();
    assert_eq!(cores.view().level, 2);
    assert_eq!(reason(Cores::at(10).send(OWNERS, TRIAL)), "MAX_LEVEL");
}

#[test]
fn only_the_operator_sets_the_level_and_never_lowers_it() {
    let mut cores = Cores::at(3);
    assert_eq!(reason(cores.send(OWNERS, Action::SetLevel(SetLevel { level: 4 }))), "FORBIDDEN");
    assert_eq!(reason(cores.send(Viewer::Operator, TRIAL)), "FORBIDDEN");
    assert_eq!([2, 11].map(|level| reason(cores.set_level(level))), ["BAD_LEVEL"; 2]);
    assert_eq!(reason(cores.set_blocked("magic", true)), "UNKNOWN_LAW");
}

#[test]
fn hints_come_in_turn_and_never_return() {
    let hints = |cores: &Cores| cores.view().hints().collect::<Vec<_>>();
    let cores = Cores::at(1);
    assert_eq!(hints(&cores), [Hint::FirstLaw, Hint::Create]);
    let mut cores = cores.with(&["lever"], &["ember"]);
    assert_eq!(hints(&cores), [Hint::Create]);

    let dismiss = |hint| Action::DismissHint(DismissHint { hint });
    assert_eq!(reason(cores.send(OWNERS, dismiss(9))), "UNKNOWN_HINT");
    cores.send(OWNERS, dismiss(Hint::Create.into())).unwrap();
    assert_eq!(hints(&cores), []);
    cores.create("R1", "F1").unwrap();
    assert_eq!(hints(&cores), [Hint::MoveDelete]);

    cores.delete("R1");
    for law in ["lever", "ember"] {
        cores.set_blocked(law, true).unwrap();
    }
    assert_eq!(hints(&cores), []);
}

#[test]
fn random_runs_keep_the_invariants_and_the_solver_reaches_the_top() {
    let summary = simulate(&GAME, 4, 1, &mut || {});
    assert_eq!((summary.violations, summary.replay_mismatches), (0, 0), "{:?}", summary.faults);
    assert_eq!(summary.report["solver_level"], 10);
    let kinds = summary.report["events"].as_object().unwrap();
    assert_eq!(kinds.len(), 14, "every event happens: {kinds:?}");
}
