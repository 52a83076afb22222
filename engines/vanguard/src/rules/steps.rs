//! The steps of an ability. Each does as much as it can, and no check timing comes between them.

use super::Play;
use crate::content::{Group, Selection, Step, Who};
use crate::proto::{Purpose, TopCardSeen};
use crate::state::{CardId, Choice, Invocation, Pile, Player, Question, Task};

impl Play<'_> {
    pub(super) fn step(&mut self, index: u8) {
        let invocation @ Invocation { player, source, .. } = self.invocation();
        let Some(step) = self.script().steps.get(usize::from(index)) else {
            self.state.resolving = None;
            return;
        };
        self.schedule([Task::Step(index + 1)]);
        match step {
            Step::Choose(selection) => self.select(selection),
            Step::Give { to, gets, until } => self.for_each(*to, |play, unit| {
                for modifier in gets {
                    let change = play.board().evaluate(modifier, player, source.id);
                    play.modify(unit, change, *until, source.printing);
                }
            }),
            Step::Retire(who) | Step::Discard(who) => self.send_each(*who, Pile::Drop),
            Step::ToHand(who) => self.send_each(*who, Pile::Hand),
            Step::ToSoul(who) => self.send_each(*who, Pile::Soul),
            Step::ToDeck(who) => self.send_each(*who, Pile::Deck),
            Step::CounterCharge(who) => self.send_each(*who, self.state.fresh_damage()),
            Step::Stand(who) => self.for_each(*who, |play, unit| play.set_rested(unit, false)),
            Step::Call(who) => {
                self.for_each(*who, |play, card| play.schedule([Task::OfferCircle(card)]));
            }
            Step::Ride(who) => self.for_each(*who, Self::ride),
            Step::Reveal(who) => self.for_each(*who, Self::reveal),
            Step::Shuffle => self.shuffle(player),
            Step::Draw(count) => self.take_from_top(player, usize::from(*count), Pile::Hand),
            Step::DrawUpTo(max) => self.ask(player, Question::DrawCount { max: *max }),
            Step::SoulCharge(count) => self.take_from_top(player, usize::from(*count), Pile::Soul),
            Step::DeckTopToDrop(count) => {
                self.take_from_top(player, usize::from(*count), Pile::Drop)
            }
            Step::LookAtTop if self.state.sides[player][Pile::Deck].is_empty() => {}
            Step::LookAtTop => self.ask(player, Question::TopCard),
            Step::Later(delayed) => {
                self.state.delayed.push(Invocation { script: delayed.id, ..invocation });
            }
        }
    }

    /// Acts on each card that `who` means and that has not changed zone since.
    fn for_each(&mut self, who: Who, mut act: impl FnMut(&mut Self, CardId)) {
        let Invocation { player, source, .. } = self.invocation();
        let cards = match who {
            Who::This => vec![source.id],
            Who::Chosen => self.resolution().chosen.clone(),
            Who::Attacker => self.state.battle.iter().map(|battle| battle.attacker).collect(),
            Who::All(group) => self.board().members(player, group).map(|it| it.card.id).collect(),
        };
        for card in cards {
            if self.state.find(card).is_some() {
                act(self, card);
            }
        }
    }

    fn send_each(&mut self, who: Who, to: Pile) {
        self.for_each(who, |play, card| play.send(card, to));
    }

    fn select(&mut self, selection: &Selection) {
        let Invocation { player, source, .. } = self.invocation();
        let Selection { from, only, count, up_to } = selection;
        let count = usize::from(*count);
        if *from == Group::YourDeck {
            // Asked even when nothing matches: the opponent may not learn that.
            let candidates = self.search(player, only, count);
            let max = count.min(candidates.len());
            let choice = Choice { purpose: Purpose::Search, candidates, min: 0, max };
            return self.ask(player, Question::Cards(choice));
        }
        let board = self.board();
        let members = board.members(player, *from);
        let candidates = members.filter(|&it| board.matches(only, it, Some(source.id))).collect();
        let chooser = if *from == Group::OpponentHand { player.opponent() } else { player };
        let min = if *up_to { 0 } else { count };
        self.offer(chooser, Purpose::Target, candidates, min..=count);
    }

    pub(super) fn settle_top_card(&mut self, player: Player, moved_to_bottom: bool) {
        if moved_to_bottom {
            self.state.sides[player][Pile::Deck].rotate_right(1);
        }
        self.events.public(TopCardSeen { seat: player.number(), moved_to_bottom });
    }
}
