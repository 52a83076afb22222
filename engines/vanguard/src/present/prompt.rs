use crate::proto::{self, CardStats, Intent, Prompt, PromptKind, Purpose};
use crate::rules::{Board, is_abridged};
use crate::state::{CardId, Choice, Pile, Player, Question};
use crate::wire;

pub fn prompt(board: Board, player: Player) -> Option<Prompt> {
    let Board { catalogue, state } = board;
    let question = state.questions[player].as_ref()?;
    let id = state.prompt_ids[player];
    let mut intents = Vec::with_capacity(16);
    board.each_legal_action(player, question, |action| intents.push(Intent::answering(id, action)));
    let mut prompt = Prompt {
        id,
        kind: kind(question).into(),
        deadline: state.clocks[player].runs_out_at().map(proto::timestamp),
        intents,
        default_intent: Some(Intent::answering(id, board.default_action(player, question))),
        ..Prompt::default()
    };
    if let Some(resolving) = &state.resolving {
        let mut ability = wire::ability(catalogue, resolving.invocation);
        if resolving.invocation.player != player && state.unit(CardId(ability.card_id)).is_none() {
            ability.card_id = 0;
        }
        prompt.ability = Some(ability);
    }
    match question {
        Question::Cards(cards) => prompt.choice = Some(choice(board, cards)),
        Question::Circle(card) => prompt.card = Some(candidate(board, *card)),
        Question::TopCard => {
            let top = state.sides[player][Pile::Deck].last();
            prompt.card = top.map(|&card| wire::stats(catalogue, card));
        }
        _ => {}
    }
    Some(prompt)
}

fn kind(question: &Question) -> PromptKind {
    match question {
        Question::Ride => PromptKind::Ride,
        Question::Main => PromptKind::Main,
        Question::Attack => PromptKind::Attack,
        Question::Guard => PromptKind::Guard,
        Question::AbilityOrder => PromptKind::AbilityOrder,
        Question::OptionalAbility => PromptKind::OptionalAbility,
        Question::Cards(choice) => match choice.purpose {
            Purpose::FirstVanguard => PromptKind::FirstVanguard,
            Purpose::Mulligan => PromptKind::Mulligan,
            _ => PromptKind::ChooseCards,
        },
        Question::Circle(_) => PromptKind::ChooseCircle,
        Question::TopCard => PromptKind::TopCard,
        Question::DrawCount { .. } => PromptKind::DrawCount,
        Question::LessonDone => PromptKind::LessonDone,
    }
}

fn choice(board: Board, choice: &Choice) -> proto::Choice {
    proto::Choice {
        purpose: choice.purpose.into(),
        candidates: choice.candidates.iter().map(|&id| candidate(board, id)).collect(),
        min: choice.min as u32,
        max: choice.max as u32,
        abridged: is_abridged(choice),
    }
}

fn candidate(board: Board, id: CardId) -> CardStats {
    match board.state.find(id) {
        Some(found) if found.place != Pile::FaceDownDamage.into() => {
            wire::stats(board.catalogue, found.card)
        }
        _ => CardStats { id: id.0, ..CardStats::default() },
    }
}
