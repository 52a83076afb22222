use std::collections::BTreeSet;

use croupier_engine::{Rejection, Viewer};

use super::{prompt, view};
use crate::content::{Ability, Catalogue, PrintingId};
use crate::proto::answer::Reply;
use crate::proto::query::Question;
use crate::proto::{
    self, AbilityKind, Answer, CardFacts, CardsAnswer, Intent, Query, Reason, Verdict,
};
use crate::refusal::{Refusal, rejection};
use crate::rules::Board;
use crate::state::Player;

const PRINTINGS_MAX: usize = 200;

pub fn answer(board: Board, viewer: Viewer, query: &Query) -> Result<Answer, Rejection> {
    let reply = match &query.question {
        Some(Question::WhyNot(intent)) => Reply::Verdict(verdict(board, viewer, intent)),
        Some(Question::Cards(asked)) if asked.printings.len() > PRINTINGS_MAX => {
            return Err(invalid(format!("a query may name at most {PRINTINGS_MAX} printings")));
        }
        Some(Question::Cards(asked)) if asked.printings.is_empty() => {
            Reply::Cards(cards(board.catalogue, &in_sight(board, viewer))?)
        }
        Some(Question::Cards(asked)) => Reply::Cards(cards(board.catalogue, &asked.printings)?),
        None => return Err(invalid("the query has no question".into())),
    };
    Ok(Answer { reply: Some(reply) })
}

fn invalid(message: String) -> Rejection {
    rejection(Reason::InvalidQuery, message)
}

fn verdict(board: Board, viewer: Viewer, intent: &Intent) -> Verdict {
    let judged = Player::of(viewer).ok_or(Refusal::from(Reason::NotAPlayer)).and_then(|player| {
        let mut intent = intent.clone();
        if intent.prompt_id == 0 {
            intent.prompt_id = board.state.prompt_ids[player];
        }
        board.judge(player, &intent).map(drop)
    });
    match judged {
        Ok(()) => Verdict { legal: true, ..Verdict::default() },
        Err(refusal) => Verdict {
            legal: false,
            refusal: Some(refusal.details()),
            explanation: refusal.to_string(),
        },
    }
}

/// Read from the viewer's own view and prompt, so that it cannot name anything else.
fn in_sight(board: Board, viewer: Viewer) -> Vec<u32> {
    let mut seen = Vec::new();
    for side in view(board, viewer).sides {
        let units = side.units.iter().filter_map(|unit| unit.card.as_ref());
        seen.extend(units.chain(&side.hand).map(|card| card.printing));
        seen.extend(side.units.iter().flat_map(|unit| &unit.modifiers).map(|it| it.printing));
        let piles = [side.guardians, side.soul, side.drop_zone, side.face_up_damage];
        let cards = piles.into_iter().flatten().chain(side.checked).chain(side.first_vanguard);
        seen.extend(cards.map(|card| card.printing));
    }
    if let Some(prompt) = Player::of(viewer).and_then(|player| prompt(board, player)) {
        let candidates = prompt.choice.into_iter().flat_map(|choice| choice.candidates);
        seen.extend(candidates.chain(prompt.card).map(|card| card.printing));
        seen.extend(prompt.ability.map(|ability| ability.printing));
    }
    seen.retain(|&printing| printing != 0);
    seen
}

fn cards(catalogue: &Catalogue, numbers: &[u32]) -> Result<CardsAnswer, Rejection> {
    let find = |&number: &u32| {
        catalogue
            .with_number(number)
            .ok_or_else(|| invalid(format!("there is no printing {number}")))
    };
    let printings: BTreeSet<_> = numbers.iter().map(find).collect::<Result<_, _>>()?;
    Ok(CardsAnswer { cards: printings.into_iter().map(|id| facts(catalogue, id)).collect() })
}

fn facts(catalogue: &Catalogue, id: PrintingId) -> CardFacts {
    let (printing, design) = (catalogue.printing(id), catalogue.design(id));
    let kind = |ability: &Ability| match ability {
        Ability::Cont(_) => AbilityKind::Continuous,
        Ability::Act(_) => AbilityKind::Activated,
        Ability::Auto(_) => AbilityKind::Automatic,
    };
    CardFacts {
        printing: printing.number,
        code: printing.code.clone(),
        name_id: design.name_id.clone(),
        name: design.name.clone(),
        clan: design.clan.clone(),
        race: design.race.clone(),
        grade: design.grade.into(),
        power: design.power,
        shield: design.shield,
        critical: design.critical,
        skill: proto::Skill::from(design.skill).into(),
        trigger: design.trigger.map(proto::Trigger::from).unwrap_or_default().into(),
        sentinel: design.sentinel,
        rarity: printing.rarity.code().into(),
        parallel_of: printing.parallel_of.clone().unwrap_or_default(),
        abilities: design.abilities.iter().map(|ability| kind(ability).into()).collect(),
    }
}
