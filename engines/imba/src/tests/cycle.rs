//! The World, Nature, the Chronicle and the endings.

use croupier_engine::{Events, Game, Notice, SeatResult, Timestamp, Viewer};

use super::run::*;
use crate::game::PLAYER;
use crate::proto::answer::Reply;
use crate::proto::event::Kind;
use crate::proto::intent::Action;
use crate::proto::query::Question;
use crate::proto::*;
use crate::state::Stage;
use crate::strike::{Strike, rolls};

/// 4/4/2, of the coherence family under [`easy`].
const STEADY: &str = "WILL REVEAL ROAD";

fn easy() -> Law {
    open_law(1, [4, 3, 2])
}

fn struck(mut run: Run, rank: i32) -> Run {
    run.state.stage = Stage::Struck(Strike::at(rank));
    run
}

#[test]
fn the_worlds_answers_follow_their_table() {
    let before = Vitals { world_life: 50, reserve: 3, load: 19, ..Vitals::fresh() };
    let answer = |form| {
        let mut after = before;
        after.compensate(form, 5, &GAME.content.tuning);
        [after.world_life, after.world_life_max, after.shield, after.reserve, after.load]
    };
    assert_eq!(answer(Compensation::Regeneration), [58, 100, 0, 0, 21]);
    assert_eq!(answer(Compensation::Barrier), [50, 100, 7, 0, 20]);
    assert_eq!(answer(Compensation::Redistribution), [50, 100, 2, 13, 20]);
    assert_eq!(answer(Compensation::Scar), [50, 99, 10, 0, 22]);
    assert_eq!(answer(Compensation::Overload), [42, 100, 0, 6, 12]);
}

#[test]
fn an_overload_is_warned_of_before_the_spell_that_causes_it() {
    let mut run = Run::newcomer();
    run.vitals().load = 16;
    assert!(!run.view().outlook.unwrap().overload_warning);
    run.vitals().load = 17;
    assert!(run.view().outlook.unwrap().overload_warning);
    run.cast(easy(), "WILL RELEASE ROAD");
    assert_eq!(run.state.last_answer, Compensation::Overload);
}

#[test]
fn a_spell_cast_into_the_omen_is_intercepted_and_struck_at_the_cutoff() {
    let mut run = Run::newcomer();
    run.state.cycle.cutoff = 3;
    assert_eq!(run.refusal(YIELD), "NO_OMEN");
    assert!(run.cast(easy(), STEADY).contains(&Kind::OmenShown(OmenShown {})));

    let mut yielding = run.clone();
    yielding.play(YIELD);
    assert_eq!((yielding.view().defence.unwrap().rank, yielding.state.deeds.home), (2, 1));

    let before = *run.vitals();
    run.cast(easy(), STEADY);
    assert_eq!((run.view().defence.unwrap().rank, run.state.deeds.courage), (3, 1));
    assert_eq!(*run.vitals() - before, Vitals { guard: 1, ..Vitals::default() });
}

#[test]
fn the_third_hold_brings_nature_at_the_present_rank() {
    let mut run = Run::newcomer();
    run.cast(easy(), "WILL RELEASE ECHO");
    run.play(run.confirmation());
    assert_eq!((run.state.phase(), run.vitals().holds), (Phase::Building, 2));
    run.play(run.confirmation());
    assert_eq!((run.state.phase(), run.view().defence.unwrap().rank), (Phase::Method, 1));
}

#[test]
fn every_method_keeps_every_rolls_total_and_every_blow_adds_up() {
    for (roll, method) in rolls().flat_map(|roll| Method::ALL.map(|method| (roll, method))) {
        let strike = Strike { method, axes: method.arrange(roll), ..Strike::at(1) };
        assert_eq!(strike.axes.iter().sum::<i32>(), roll.iter().sum::<i32>());
        for blow in Plane::ALL.into_iter().flat_map(|it| [strike.blow(it, 0), strike.blow(it, 4)]) {
            assert!(blow.damage > 0 && blow.absorbed > 0);
            assert_eq!(blow.absorbed + blow.damage, blow.impact);
        }
    }
    assert_eq!(Method::Anchor.arrange([1, 6, 2, 2]), [3, 4, 2, 2]);
    assert_eq!(Method::Rift.arrange([1, 6, 2, 2]), [1, 1, 7, 2]);
}

#[test]
fn a_rift_is_locked_blind_unless_refraction_shows_one_axis() {
    let mut run = struck(Run::veteran(), 3);
    assert_eq!(run.view().defence.unwrap().axes, []);
    run.meet(Method::Rift);
    let blind = run.view().defence.unwrap();
    assert!(blind.axes.is_empty() && blind.planes.iter().all(|cost| cost.least < cost.most));
    run.state.equipped = vec![Protocol::Refraction];
    assert_eq!(run.view().defence.unwrap().axes.len(), 1);
    run.play(select(Plane::Zw));
    assert_eq!(run.view().defence.unwrap().axes.len(), 4);
    assert_eq!(run.refusal(select(Plane::Xy)), "PLANE_LOCKED");
}

#[test]
fn a_surrender_charges_the_open_axes_and_offers_the_first_protocol() {
    let mut run = Run::newcomer();
    run.cast(easy(), STEADY);
    let mut run = struck(run, 2);
    run.meet(Method::Throw);
    let confirm = Action::ConfirmDefence(ConfirmDefence { head: run.view().head });
    assert_eq!(run.refusal(confirm), "NO_PLANE");
    let promised = run.view().defence.unwrap().planes[0];
    let blow = run.defend(Plane::Xy);
    assert_eq!((blow.damage, run.vitals().raven_life), (promised.most, 100 - promised.most));

    run.play(Action::Surrender(Surrender {}));
    let (after, charge) = (*run.vitals(), 1 + blow.damage + 1);
    assert_eq!([after.tension, after.memory_z, after.memory_w, after.reflection], [charge; 4]);
    assert_eq!((after.rank, after.ticks, after.guard, run.view().cycle), (1, 0, 0, 2));
    let pick =
        |protocol: Protocol| Action::PickProtocol(PickProtocol { protocol: protocol.into() });
    assert_eq!(run.refusal(pick(Protocol::Horizon)), "NOT_OFFERED");
    run.play(pick(Protocol::Forecast));
    assert_eq!(run.refusal(equip(&[Protocol::Refraction])), "PROTOCOL_LOCKED");
}

#[test]
fn protocols_tell_nothing_until_they_can_no_longer_be_taken_off() {
    let mut run = Run::veteran();
    assert_eq!(run.refusal(equip(&Protocol::ALL[..3])), "TOO_MANY_PROTOCOLS");
    run.play(equip(&[Protocol::Forecast, Protocol::Horizon]));
    let outlook = run.view().outlook.unwrap();
    assert_eq!((outlook.cutoff, outlook.next_answer()), (None, Compensation::Unspecified));
    run.play(STAGE);
    let outlook = run.view().outlook.unwrap();
    run.cast(easy(), STEADY);
    assert_eq!((outlook.cutoff, outlook.next_answer()), (Some(9), run.state.last_answer));
    assert_eq!(run.refusal(equip(&[])), "PROTOCOL_LOCKED");
}

#[test]
fn keepsake_pivot_and_relief_each_open_a_move() {
    let mut run = Run::veteran();
    run.play(equip(&[Protocol::Keepsake, Protocol::Relief]));
    run.cast(open_law(1, [0, 0, 0]), "STORM REVEAL ROAD");
    run.play(Action::Initiative(Initiative { relief: true }));
    assert!(run.state.last_change[0].change.unwrap().load < 0);
    run.play(STAGE);
    assert!(run.building().law.is_offered(phrase("STORM").term(Row::Source).unwrap()));

    let mut run = struck(run, 2);
    run.meet(Method::Throw);
    let pivot = Action::Pivot(Pivot { first: Axis::X.into(), second: Axis::W.into() });
    assert_eq!(run.refusal(pivot.clone()), "PROTOCOL_LOCKED");
    run.state.equipped = vec![Protocol::Pivot];
    run.state.stage =
        Stage::Struck(Strike { method: Method::Throw, axes: [1, 2, 3, 4], ..Strike::at(2) });
    assert_eq!(run.play(pivot), [Kind::AxesRevealed(AxesRevealed { axes: vec![4, 2, 3, 1] })]);
}

#[test]
fn initiative_heals_the_lower_life_once_in_a_cycle_and_never_past_the_higher() {
    let mut run = Run::newcomer();
    assert_eq!(run.refusal(INITIATIVE), "NO_TICKS");
    run.vitals().ticks = 1;
    assert_eq!(run.refusal(INITIATIVE), "NO_TENSION");
    *run.vitals() = Vitals { tension: 40, raven_life: 70, world_life: 65, ..*run.vitals() };
    run.play(INITIATIVE);
    assert_eq!((run.state.vitals.raven_life, run.state.vitals.world_life), (70, 70));
    assert_eq!((run.state.deeds.heart, run.refusal(INITIATIVE)), (1, "INITIATIVE_USED"));
}

#[test]
fn a_crisis_lifts_the_lower_life_at_the_cost_chosen() {
    let mut run = struck(Run::newcomer(), 3);
    *run.vitals() = Vitals { raven_life: 30, rank: 3, ..Vitals::fresh() };
    run.meet(Method::Throw);
    run.defend(Plane::Xy);
    let low = run.vitals().raven_life;
    assert_eq!(run.refusal(Action::Surrender(Surrender {})), "WRONG_PHASE");
    run.play(Action::Recover(Recover { recovery: Recovery::Shadow.into() }));
    let after = *run.vitals();
    assert_eq!((after.raven_life, after.tension, after.rank), (low + (100 - low) / 2 + 8, 5, 1));
    assert_eq!(run.state.phase(), Phase::Defended);
}

#[test]
fn either_life_at_zero_loses_the_run_and_the_chronicle_stays() {
    let mut world = Run::newcomer();
    world.vitals().world_life = 1;
    world.cast(easy(), STEADY);
    let mut raven = struck(Run::newcomer(), 3);
    raven.vitals().raven_life = 1;
    raven.meet(Method::Anchor);
    raven.defend(Plane::Xy);
    for (run, ending) in [(world, Ending::WorldBroken), (raven, Ending::RavenReturned)] {
        let outcome = GAME.outcome(&run.state).unwrap();
        assert_eq!((outcome.results[0], &*outcome.reason), (SeatResult::Loss, ending.code()));
        assert_eq!(run.state.chronicle.endings().collect::<Vec<_>>(), [ending]);
        assert!(run.state.chronicle.storylets.contains(&ending.code().to_lowercase()));
    }
}

#[test]
fn the_last_layer_opens_only_the_finales_that_the_deeds_have_earned() {
    let mut run = Run::veteran();
    (run.state.masks, run.state.deeds) =
        ([0, 1, 0].into(), Deeds { mind: 0, heart: 6, courage: 8, home: 3 });
    run.cast(open_law(4, [7, 0, 6]), "WILL BIND RIFT OATH HOME PRISM");
    let choose = |ending: Ending| Action::ChooseFinale(ChooseFinale { ending: ending.into() });
    assert_eq!(run.refusal(choose(Ending::Liberator)), "FINALE_NOT_EARNED");
    assert_eq!(run.refusal(choose(Ending::WorldBroken)), "NOT_OFFERED");
    run.play(choose(Ending::ReturnHome));
    assert_eq!(GAME.outcome(&run.state).unwrap().results, [SeatResult::Win]);
}

#[test]
fn going_away_changes_nothing_and_a_new_game_keeps_the_chronicle() {
    let mut run = Run::newcomer();
    run.cast(easy(), STEADY);
    let (before, now) = (run.state.clone(), Timestamp::from_millis(u64::MAX));
    GAME.notice(&mut run.state, Notice::Disconnected(PLAYER), now, &mut Events::default());
    assert!(run.state == before && GAME.next_deadline(&run.state).is_none());
    GAME.notice(&mut run.state, Notice::Left(PLAYER), now, &mut Events::default());
    assert_eq!(GAME.outcome(&run.state).unwrap().reason, "NEW_GAME");

    let next = Run::begin(run.state.chronicle, 2).view();
    assert_eq!(next.chronicle.unwrap(), Chronicle { runs: 2, ..before.chronicle });
    let scene = next.scene.unwrap().storylet.unwrap();
    assert_eq!((&*scene.id, scene.lines.len()), ("scene_00", 4));
}

#[test]
fn the_seed_is_shown_only_to_a_player_who_unseals_it_and_no_storylet_before_it_is_seen() {
    let ask = |run: &Run, viewer, question| {
        GAME.query(&run.state, viewer, &Query { question: Some(question) }).map(|it| it.reply)
    };
    let seed = |run: &Run, viewer| match ask(run, viewer, Question::Audit(AskAudit {})) {
        Ok(Some(Reply::Audit(audit))) => audit.seed,
        other => panic!("{other:?}"),
    };
    let mut run = Run::newcomer();
    assert_eq!(seed(&run, ME), "");
    run.play(Action::Unseal(Unseal {}));
    assert!(run.view().audited && seed(&run, ME) == hex::encode(run.state.seed.0));
    assert_eq!(seed(&run, Viewer::Spectator), "");

    let recall = |id: &str| ask(&run, ME, Question::Storylet(AskStorylet { id: id.into() }));
    assert!(recall("").is_ok() && recall("the_road").is_ok());
    assert_eq!(recall("keeper").unwrap_err().reason, "NOT_SEEN");
}
