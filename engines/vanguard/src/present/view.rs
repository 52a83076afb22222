use croupier_engine::Viewer;

use crate::proto::{self, View};
use crate::rules::Board;
use crate::state::{Card, Circle, Clock, Located, Pile, Player};
use crate::wire;

pub fn view(board: Board, viewer: Viewer) -> View {
    let (state, seat) = (board.state, Player::of(viewer));
    let side = |owner| side(board, owner, seat == Some(owner) || viewer == Viewer::Operator);
    View {
        seat: seat.map(Player::number),
        turn: state.turn,
        turn_seat: state.turn_seat(),
        phase: state.phase.into(),
        sides: Player::BOTH.into_iter().map(side).collect(),
        battle: state.battle.map(Into::into),
        damage_face: state.settings.damage_face.into(),
        ending: state.ending.map(Into::into),
        lesson: None,
        opponent_muted: seat.is_some_and(|seat| state.manners[seat].mutes_opponent),
    }
}

fn side(board: Board, owner: Player, sees_hand: bool) -> proto::Side {
    let side = &board.state.sides[owner];
    let card = |&card: &Card| wire::card(board.catalogue, card);
    let open = |pile: Pile| side[pile].iter().map(card).collect();
    let private = |pile: Pile| if sees_hand { side[pile].as_slice() } else { &[] };
    let mut units = Vec::with_capacity(Circle::ALL.len());
    units.extend(side.units().map(|(circle, card)| unit(board, owner, circle, card)));
    proto::Side {
        deck_size: side[Pile::Deck].len() as u32,
        hand_size: side[Pile::Hand].len() as u32,
        hand: private(Pile::Hand).iter().map(|&it| wire::stats(board.catalogue, it)).collect(),
        units,
        guardians: open(Pile::Guardians),
        soul: open(Pile::Soul),
        drop_zone: open(Pile::Drop),
        face_up_damage: open(Pile::FaceUpDamage),
        face_down_damage_ids: side[Pile::FaceDownDamage].iter().map(|card| card.id.0).collect(),
        checked: side[Pile::Trigger].first().map(card),
        first_vanguard: private(Pile::FirstVanguard).first().map(card),
        clock: Some(clock(&board.state.clocks[owner])),
    }
}

fn unit(board: Board, owner: Player, circle: Circle, card: Card) -> proto::Unit {
    let mut modifiers = Vec::new();
    board.each_change(
        Located { owner, place: circle.into(), card },
        &mut |change, source, cause| {
            modifiers.push(wire::modifier(board.catalogue, change, source, cause));
        },
    );
    let printed = board.design(card);
    proto::Unit {
        card: Some(wire::stats(board.catalogue, card)),
        circle: circle.to_wire(),
        rested: card.rested,
        power: printed.power + modifiers.iter().map(|it| it.power).sum::<i32>(),
        critical: printed.critical + modifiers.iter().map(|it| it.critical).sum::<i32>(),
        modifiers,
    }
}

fn clock(clock: &Clock) -> proto::Clock {
    let is_stopped = clock.running_since.is_none();
    proto::Clock {
        turn_time_ends_at: clock.turn_time_ends_at().map(proto::timestamp),
        bank_ends_at: clock.runs_out_at().map(proto::timestamp),
        turn_time_left: is_stopped.then(|| proto::duration(clock.turn_time)),
        bank_left: is_stopped.then(|| proto::duration(clock.bank)),
        return_by: clock.return_by.map(proto::timestamp),
        paused: clock.is_paused,
        pause_ends_at: clock.pause_ends_at().map(proto::timestamp),
        pause_left: (is_stopped || !clock.is_paused).then(|| proto::duration(clock.pause_left)),
    }
}
