//! Asking a player to pick cards, and what becomes of the picks.

use std::ops::RangeInclusive;

use super::Play;
use super::checks::{TRIGGER_CRITICAL, TRIGGER_POWER};
use crate::content::Filter;
use crate::proto::Purpose;
use crate::state::{CardId, Choice, Located, Pile, Place, Player, Question, SeenBy};

impl Play<'_> {
    /// Asks for `wanted` of the candidates, or all of them if there are fewer. A forced choice among
    /// cards on the table is made at once; one in a hand is still asked, or its speed would tell.
    pub(super) fn offer(
        &mut self,
        player: Player,
        purpose: Purpose,
        mut candidates: Vec<Located>,
        wanted: RangeInclusive<usize>,
    ) {
        // The vanguard is the default, where it is a candidate.
        candidates.sort_by_key(|candidate| candidate.place != Place::VANGUARD);
        let is_secret = candidates.iter().any(|it| it.place.seen_by() == SeenBy::Owner);
        let candidates: Vec<_> = candidates.iter().map(|candidate| candidate.card.id).collect();
        let (min, max) =
            (candidates.len().min(*wanted.start()), candidates.len().min(*wanted.end()));
        if min == candidates.len() && !is_secret {
            self.take_choice(player, purpose, candidates);
        } else {
            self.ask(player, Question::Cards(Choice { purpose, candidates, min, max }));
        }
    }

    /// Gives ids to the matching cards of a deck, to at most `copies` of each printing.
    /// They are issued in catalogue order, so that they say nothing of the deck's.
    pub(super) fn search(&mut self, player: Player, filter: &Filter, copies: usize) -> Vec<CardId> {
        let board = self.board();
        let deck = self.state.pile(player, Pile::Deck).enumerate();
        let matching = deck.filter(|&(_, card)| board.matches(filter, card, None));
        let mut found: Vec<_> = matching.map(|(index, it)| (it.card.printing, index)).collect();
        found.sort_unstable();
        let offered = found.chunk_by(|a, b| a.0 == b.0).flat_map(|same| same.iter().take(copies));
        let issue = |&(_, index): &(_, usize)| {
            let id = self.state.ids.private(player);
            self.state.sides[player][Pile::Deck][index].id = id;
            id
        };
        offered.map(issue).collect()
    }

    pub(super) fn take_choice(&mut self, player: Player, purpose: Purpose, picks: Vec<CardId>) {
        match purpose {
            Purpose::FirstVanguard => self.send_all(&picks, Pile::FirstVanguard),
            Purpose::Mulligan => self.mulligan(player, &picks),
            Purpose::Cost => self.pay_with(&picks),
            Purpose::Target | Purpose::Search => self.resolution().chosen = picks,
            Purpose::TriggerPower => self.give_trigger_bonus(player, &picks, TRIGGER_POWER),
            Purpose::TriggerPowerFirst => self.order_trigger(player, &picks),
            Purpose::TriggerCritical => self.give_trigger_bonus(player, &picks, TRIGGER_CRITICAL),
            Purpose::TriggerStand => picks.into_iter().for_each(|id| self.set_rested(id, false)),
            Purpose::TriggerHeal => self.send_all(&picks, Pile::Drop),
            Purpose::Unspecified => unreachable!("every choice is made with a purpose"),
        }
    }
}
