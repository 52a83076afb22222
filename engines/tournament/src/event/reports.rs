//! What players do at their table: lock an order, report a result, call a judge.

use croupier_engine::Timestamp;
use uuid::Uuid;

use super::{BoardAt, Cause, Event, JudgeCall, SQUAD_SIZE, Stage, Table};
use crate::refusal::{require, require_field};
use crate::{EntrantId, Refusal, Score, Verdict, names};

const NOTE_CHARS_MAX: usize = 200;

impl Event {
    /// A captain puts their members, by index, on the boards. It is final, and secret until the round begins.
    pub fn lock_order(
        &mut self,
        user: Uuid,
        round: usize,
        order: Vec<usize>,
    ) -> Result<(), Refusal> {
        let (id, member) = self.place_of(user)?;
        if member != 0 || !self.settings().has_squads {
            return Err(Refusal::forbidden(
                "NOT_A_CAPTAIN",
                "only a squad's captain sets its order",
            ));
        }
        let is_order = order.len() == SQUAD_SIZE && (0..SQUAD_SIZE).all(|it| order.contains(&it));
        require_field(is_order, "order", "0, 1 and 2, in any order")?;
        let is_posted = matches!(self.head.stage, Stage::Paired { .. });
        let (table, side) = self.own_table(id, round)?;
        require(is_posted, "ROUND_BEGUN", "the round has begun")?;
        require(table.orders[side].is_none(), "ORDER_LOCKED", "your order is locked already")?;
        table.orders[side] = Some(order);
        Ok(())
    }

    /// The same score from both sides decides the board, and two different ones are a dispute.
    /// Without `games`, the winner took them all. A side may change its report until the board is decided.
    pub fn report(
        &mut self,
        user: Uuid,
        round: usize,
        verdict: Verdict,
        games: Option<[u8; 2]>,
    ) -> Result<(), Refusal> {
        let message = "the server reports the results of its own matches";
        require(self.settings().is_paper, "REPORTED_BY_THE_SERVER", message)?;
        let score = self.checked_score(verdict, games)?;
        let (id, member) = self.place_of(user)?;
        let (table, side) = self.own_table(id, round)?;
        let board = table.boards.iter_mut().find(|board| board.members[side] == member);
        let board = board.ok_or_else(|| Refusal::unmet("NO_GAME", "you have no game under way"))?;
        if let Some(decision) = board.decision {
            return require(
                decision.score == score,
                "ALREADY_DECIDED",
                "call a judge to change it",
            );
        }
        board.reports[side] = Some(score);
        if board.reports[1 - side] == Some(score) {
            board.decide(score, Cause::Reported, [false, false]);
        }
        Ok(())
    }

    pub fn call_judge(&mut self, user: Uuid, note: &str, now: Timestamp) -> Result<(), Refusal> {
        let note = names::tidy(note);
        let is_fit = note.chars().count() <= NOTE_CHARS_MAX && !note.contains(char::is_control);
        require_field(is_fit, "note", &format!("text of up to {NOTE_CHARS_MAX} characters"))?;
        let (id, member) = self.place_of(user)?;
        let caller = self.entrant(id)?.members[member].name.clone();
        let (table, _) = self.own_table(id, self.rounds.len())?;
        require(table.call.is_none(), "JUDGE_CALLED", "a judge has been called to your table")?;
        table.call = Some(JudgeCall { caller, note, at: now });
        Ok(())
    }

    /// `round` counts from 1, and must be the present one: a late request must not land in the next.
    fn own_table(&mut self, id: EntrantId, round: usize) -> Result<(&mut Table, usize), Refusal> {
        let present = self.rounds.len();
        require(round == present, "WRONG_ROUND", &format!("the present round is {present}"))?;
        let found = self.rounds.last_mut().and_then(|round| {
            let (table, side) = round.table_of(id)?;
            Some((&mut round.tables[table], side))
        });
        found.ok_or_else(|| Refusal::unmet("NO_GAME", "you have no table in this round"))
    }

    pub(super) fn checked_score(
        &self,
        verdict: Verdict,
        games: Option<[u8; 2]>,
    ) -> Result<Score, Refusal> {
        let to_win = self.settings().games_to_win();
        let score = games.map_or(Score::clean(verdict, to_win), |games| Score { verdict, games });
        let is_possible =
            score.games.iter().all(|&won| won <= to_win) && score.games != [to_win; 2];
        let expected =
            format!("those of a best of {}, and agree with the verdict", self.settings().best_of);
        require_field(is_possible && score.is_consistent(), "the games won", &expected)?;
        Ok(score)
    }

    /// The member's board in the present round, and their side of it.
    pub fn board_of(&self, id: EntrantId, member: usize) -> Option<(BoardAt, usize)> {
        let last = self.rounds.last()?;
        let (table, side) = last.table_of(id)?;
        let board = last.tables[table].boards.iter().position(|it| it.members[side] == member)?;
        Some((BoardAt { round: self.rounds.len() - 1, table, board }, side))
    }
}
