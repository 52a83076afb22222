use croupier_engine::{Rejection, Viewer};

use super::{prompt, view};
use crate::consult::{by_number, invalid};
use crate::content::Lang;
use crate::proto::answer::Reply;
use crate::proto::query::Question;
use crate::proto::{Answer, Intent, Query, Reason, Verdict};
use crate::refusal::Refusal;
use crate::rules::Board;
use crate::state::Player;

/// Says whether a player's intent would be accepted.
pub type Judge<'a> = &'a dyn Fn(Player, &Intent) -> Result<(), Refusal>;

pub fn answer(
    board: Board,
    viewer: Viewer,
    query: &Query,
    judge: Judge,
) -> Result<Answer, Rejection> {
    let lang = Lang::of(&query.lang);
    let reply = match &query.question {
        Some(Question::WhyNot(intent)) => {
            Reply::Verdict(verdict(board, viewer, intent, lang, judge))
        }
        Some(Question::Cards(asked)) if asked.printings.is_empty() => {
            let mut seen = in_sight(board, viewer);
            seen.sort_unstable();
            seen.dedup();
            Reply::Cards(by_number(board.catalogue, &seen, lang)?)
        }
        Some(Question::Cards(asked)) => {
            Reply::Cards(by_number(board.catalogue, &asked.printings, lang)?)
        }
        Some(_) => return Err(invalid("ask this of the catalogue, not of a match")),
        None => return Err(invalid("the query has no question")),
    };
    Ok(Answer { reply: Some(reply), lang: lang.code().into() })
}

fn verdict(board: Board, viewer: Viewer, intent: &Intent, lang: Lang, judge: Judge) -> Verdict {
    let judged = Player::of(viewer).ok_or(Refusal::from(Reason::NotAPlayer)).and_then(|player| {
        let mut intent = intent.clone();
        if intent.prompt_id == 0 {
            intent.prompt_id = board.state.prompt_ids[player];
        }
        judge(player, &intent)
    });
    match judged {
        Ok(()) => Verdict { legal: true, ..Verdict::default() },
        Err(refusal) => Verdict {
            legal: false,
            refusal: Some(refusal.details()),
            explanation: refusal.explain(lang),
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
