//! Which moves may be made. The prompt is every candidate that passes the same check as a real move.

use crate::chronicle::{EQUIPPED_MAX, TEMPLATES_MAX};
use crate::content::COLUMNS;
use crate::proto::intent::Action;
use crate::proto::*;
use crate::refusal::Refusal;
use crate::state::{Building, Stage, State};
use crate::strike::Strike;

type Checked = Result<(), Refusal>;

fn ensure(holds: bool, otherwise: Refusal) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

pub fn check(state: &State, action: &Action) -> Checked {
    let phase = state.phase();
    match (phase, &state.stage, action) {
        (Phase::Ended, ..) => Err(Refusal::WrongPhase(phase)),
        (.., Action::NewGame(_) | Action::Unseal(_))
        | (Phase::Scene, _, Action::Next(_))
        | (Phase::Defended, _, Action::Surrender(_)) => Ok(()),
        (Phase::Ready, ..) => check_ready(state, action),
        (Phase::Building, Stage::Building(building), _) => check_building(state, building, action),
        (Phase::Plane, Stage::Struck(strike), _) => check_plane(state, strike, action),
        (Phase::Method, _, Action::ChooseMethod(choose)) => {
            ensure(choose.method() != Method::Unspecified, Refusal::NotOffered("method"))
        }
        (Phase::Crisis, _, Action::Recover(recover)) => {
            ensure(recover.recovery() != Recovery::Unspecified, Refusal::NotOffered("recovery"))
        }
        (Phase::ProtocolChoice, _, Action::PickProtocol(pick)) => {
            let offered = state.chronicle.protocols_offered();
            ensure(offered.contains(&pick.protocol()), Refusal::NotOffered("Protocol"))
        }
        (Phase::Finale, _, Action::ChooseFinale(choose)) => {
            let finale = state.finales().into_iter().find(|it| it.ending == choose.ending);
            ensure(finale.ok_or(Refusal::NotOffered("ending"))?.open, Refusal::FinaleNotEarned)
        }
        _ => Err(Refusal::WrongPhase(phase)),
    }
}

fn check_ready(state: &State, action: &Action) -> Checked {
    match action {
        Action::StageTick(_) => Ok(()),
        Action::YieldToOmen(_) => ensure(state.is_under_omen(), Refusal::NoOmen),
        Action::Initiative(initiative) => {
            ensure(!state.cycle.is_initiative_used, Refusal::InitiativeUsed)?;
            ensure(state.vitals.ticks > 0, Refusal::NoTicks)?;
            ensure(state.vitals.tension > 0, Refusal::NoTension)?;
            let locked = Refusal::ProtocolLocked("RELIEF is not equipped");
            ensure(!initiative.relief || state.runs(Protocol::Relief), locked)
        }
        Action::EquipProtocols(EquipProtocols { protocols }) => {
            let too_late = Refusal::ProtocolLocked("Protocols change only before the first tick");
            ensure(state.is_cycle_fresh(), too_late)?;
            ensure(protocols.len() <= EQUIPPED_MAX, Refusal::TooManyProtocols)?;
            let are_owned = protocols.iter().all(|it| state.chronicle.protocols.contains(it));
            ensure(are_owned, Refusal::ProtocolLocked("that Protocol is not in the Chronicle"))
        }
        _ => Err(Refusal::WrongPhase(Phase::Ready)),
    }
}

fn check_building(state: &State, building: &Building, action: &Action) -> Checked {
    let Building { law, draft, .. } = building;
    let templates = state.chronicle.templates.len();
    let whole = || law.missing_row(draft).map_or(Ok(()), |row| Err(Refusal::IncompletePhrase(row)));
    match action {
        Action::SetTerm(set) => {
            let row = set.row();
            let is_known = row != Row::Unspecified && set.column() < COLUMNS[row.index()];
            ensure(is_known, Refusal::UnknownTerm)?;
            let has_row = !set.chained || (draft.is_chain() && row != Row::Form);
            ensure(has_row && !law.columns(row).is_empty(), Refusal::RowLocked(row))?;
            let is_offered = set.column.is_none_or(|column| law.columns(row).contains(&column));
            ensure(is_offered, Refusal::TermNotOffered)
        }
        Action::SetLexeme(set) => ensure(
            Lexeme::try_from(set.lexeme).is_ok_and(|it| law.allows(it)),
            Refusal::LexemeLocked,
        ),
        Action::SaveTemplate(save) => {
            ensure(draft.first.terms().next().is_some(), Refusal::EmptyDraft)?;
            match save.slot {
                Some(slot) => ensure((slot as usize) < templates, Refusal::NoTemplate),
                None => ensure(templates < TEMPLATES_MAX, Refusal::TemplatesFull),
            }
        }
        Action::LoadTemplate(load) => ensure((load.slot as usize) < templates, Refusal::NoTemplate),
        Action::Preview(_) => whole(),
        Action::Confirm(confirm) => check_head(state, &confirm.head).and_then(|()| whole()),
        _ => Err(Refusal::WrongPhase(Phase::Building)),
    }
}

fn check_plane(state: &State, strike: &Strike, action: &Action) -> Checked {
    match action {
        Action::SelectPlane(select) => {
            ensure(select.plane() != Plane::Unspecified, Refusal::NotOffered("plane"))?;
            ensure(!strike.is_locked(), Refusal::PlaneLocked)
        }
        Action::Pivot(pivot) => {
            ensure(state.runs(Protocol::Pivot), Refusal::ProtocolLocked("PIVOT is not equipped"))?;
            ensure(strike.method != Method::Rift, Refusal::PlaneLocked)?;
            let axes = [pivot.first(), pivot.second()];
            let are_two = axes[0] != axes[1] && !axes.contains(&Axis::Unspecified);
            ensure(are_two, Refusal::NotOffered("pair of axes"))
        }
        Action::ConfirmDefence(confirm) => {
            check_head(state, &confirm.head)?;
            ensure(strike.plane.is_some(), Refusal::NoPlane)
        }
        _ => Err(Refusal::WrongPhase(Phase::Plane)),
    }
}

fn check_head(state: &State, head: &str) -> Checked {
    ensure(head == state.head_name(), Refusal::StaleRelic)
}

pub fn legal_actions(state: &State) -> Vec<Action> {
    let mut actions = candidates(state);
    actions.extend([Action::Unseal(Unseal {}), Action::NewGame(NewGame {})]);
    actions.retain(|action| check(state, action).is_ok());
    actions
}

fn candidates(state: &State) -> Vec<Action> {
    match (state.phase(), &state.stage) {
        (Phase::Ready, _) => ready_candidates(state),
        (Phase::Building, Stage::Building(building)) => building_candidates(state, &building.law),
        (Phase::Method, _) => {
            each(Method::ALL, |method| Action::ChooseMethod(ChooseMethod { method }))
        }
        (Phase::Plane, _) => {
            let mut actions = each(Plane::ALL, |plane| Action::SelectPlane(SelectPlane { plane }));
            let swaps = Plane::ALL.map(|plane| plane.open().map(i32::from));
            actions.extend(swaps.map(|[first, second]| Action::Pivot(Pivot { first, second })));
            actions.push(Action::ConfirmDefence(ConfirmDefence { head: state.head_name() }));
            actions
        }
        (Phase::Defended, _) => vec![Action::Surrender(Surrender {})],
        (Phase::Crisis, _) => each(Recovery::ALL, |recovery| Action::Recover(Recover { recovery })),
        (Phase::Scene, _) => vec![Action::Next(Next {})],
        (Phase::ProtocolChoice, _) => {
            each(Protocol::ALL, |protocol| Action::PickProtocol(PickProtocol { protocol }))
        }
        (Phase::Finale, _) => {
            each(Ending::FINALES, |ending| Action::ChooseFinale(ChooseFinale { ending }))
        }
        _ => Vec::new(),
    }
}

fn each(values: impl IntoIterator<Item: Into<i32>>, action: fn(i32) -> Action) -> Vec<Action> {
    values.into_iter().map(|value| action(value.into())).collect()
}

fn ready_candidates(state: &State) -> Vec<Action> {
    let mut actions = vec![Action::StageTick(StageTick {}), Action::YieldToOmen(Yield {})];
    actions.extend([false, true].map(|relief| Action::Initiative(Initiative { relief })));
    let owned = &state.chronicle.protocols;
    let mut equip = |protocols| actions.push(Action::EquipProtocols(EquipProtocols { protocols }));
    equip(Vec::new());
    for (index, &first) in owned.iter().enumerate() {
        equip(vec![first]);
        for &second in &owned[index + 1..] {
            equip(vec![first, second]);
        }
    }
    actions
}

fn building_candidates(state: &State, law: &Law) -> Vec<Action> {
    let mut actions = Vec::new();
    for chained in [false, true] {
        for &Offer { row, ref columns } in &law.offers {
            let columns = columns.iter().copied().map(Some).chain([None]);
            actions.extend(columns.map(|column| Action::SetTerm(SetTerm { row, column, chained })));
        }
    }
    let lexemes = law.lexemes().chain([Lexeme::Unspecified]);
    actions.extend(each(lexemes, |lexeme| Action::SetLexeme(SetLexeme { lexeme })));
    for slot in 0..state.chronicle.templates.len() as u32 {
        actions.push(Action::LoadTemplate(LoadTemplate { slot }));
        actions.push(Action::SaveTemplate(SaveTemplate { slot: Some(slot) }));
    }
    actions.extend([
        Action::SaveTemplate(SaveTemplate { slot: None }),
        Action::Preview(Preview {}),
        Action::Confirm(Confirm { head: state.head_name() }),
    ]);
    actions
}
