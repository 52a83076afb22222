//! Swiss pairing, as a maximum-weight matching.
//!
//! In order of importance, a round has the fewest rematches, gives its bye to someone with the fewest so far,
//! gives it to the lowest standing among those, and has the smallest differences in points. Lots decide the rest.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::convert::Infallible;

use croupier_engine::Dice;
use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::{NodeIndex, UnGraph};

use crate::{EntrantId, Meeting, Standing};

/// Each outweighs all that the lesser ones can add up to in a round.
const REMATCH_COST: i128 = 1 << 100;
const EARLIER_BYE_COST: i128 = 1 << 80;
const BYE_PLACE_COST: i128 = 1 << 60;
const POINT_GAP_COST: i128 = 1 << 30;
/// The matching maximises, so an edge weighs this less its cost.
const FULL_WEIGHT: i128 = 1 << 110;

/// In a large field, each player is at first offered only this many of those who follow them.
const FIRST_REACH: usize = 16;
/// Up to this many players, every pair is considered at once.
const SMALL_FIELD: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// The higher in the standings.
    pub first: EntrantId,
    /// `None` for the bye.
    pub second: Option<EntrantId>,
    pub is_rematch: bool,
}

/// Enough for one undefeated winner.
pub fn default_rounds(field: u32) -> u32 {
    field.next_power_of_two().ilog2().max(1)
}

/// Pairs `ranked`, who are those still playing, best first. The top table comes first, and the bye last.
pub fn pair(ranked: &[Standing], meetings: &[Meeting], dice: &mut Dice) -> Vec<Pairing> {
    let field = Field::new(ranked, meetings, dice);
    let mut reach = if ranked.len() <= SMALL_FIELD { ranked.len() } else { FIRST_REACH };
    let mut tables = field.best_tables(reach);
    while reach < ranked.len() && !field.is_flawless(&tables) {
        reach *= 4;
        tables = field.best_tables(reach);
    }
    tables.sort_by_key(|&(first, second)| (second == field.bye(), first));
    let pairing = |(first, second): Places| Pairing {
        first: ranked[first].entrant,
        second: ranked.get(second).map(|it| it.entrant),
        is_rematch: field.is_rematch((first, second)),
    };
    tables.into_iter().map(pairing).collect()
}

/// Two places in the standings, the higher first. The place after the last is the bye.
type Places = (usize, usize);

struct Field<'a> {
    ranked: &'a [Standing],
    /// Places, by points and then by lot.
    drawn: Vec<usize>,
    met: BTreeSet<(EntrantId, EntrantId)>,
}

impl<'a> Field<'a> {
    fn new(ranked: &'a [Standing], meetings: &[Meeting], dice: &mut Dice) -> Self {
        let mut drawn: Vec<_> = (0..ranked.len()).collect();
        dice.shuffle(&mut drawn);
        drawn.sort_by_key(|&place| Reverse(ranked[place].points));
        let met = meetings.iter().filter_map(|it| Some(in_order(it.first, it.second?)));
        Self { ranked, drawn, met: met.collect() }
    }

    fn bye(&self) -> usize {
        self.ranked.len()
    }

    fn is_rematch(&self, (first, second): Places) -> bool {
        let has_met = |other: &Standing| {
            self.met.contains(&in_order(self.ranked[first].entrant, other.entrant))
        };
        self.ranked.get(second).is_some_and(has_met)
    }

    fn bye_cost(&self, place: usize) -> i128 {
        let places_below = (self.ranked.len() - 1 - place) as i128;
        EARLIER_BYE_COST * i128::from(self.ranked[place].byes) + BYE_PLACE_COST * places_below
    }

    fn table_cost(&self, places: Places) -> i128 {
        let gap = i128::from(self.ranked[places.0].points.abs_diff(self.ranked[places.1].points));
        REMATCH_COST * i128::from(self.is_rematch(places)) + POINT_GAP_COST * gap * gap
    }

    /// No wider search could spare a rematch, or find someone more due for the bye.
    fn is_flawless(&self, tables: &[Places]) -> bool {
        let most_due = (0..self.ranked.len()).min_by_key(|&place| self.bye_cost(place));
        let is_sound = |&(first, second): &Places| {
            !self.is_rematch((first, second)) && (second != self.bye() || Some(first) == most_due)
        };
        tables.len() == self.ranked.len().div_ceil(2) && tables.iter().all(is_sound)
    }

    fn best_tables(&self, reach: usize) -> Vec<Places> {
        let mut graph = UnGraph::<(), i128>::default();
        let nodes: Vec<NodeIndex> = (0..=self.bye()).map(|_| graph.add_node(())).collect();
        for (index, &one) in self.drawn.iter().enumerate() {
            for (distance, &other) in (0..).zip(self.drawn[index + 1..].iter().take(reach)) {
                let cost = self.table_cost((one, other)) + distance;
                graph.add_edge(nodes[one], nodes[other], FULL_WEIGHT - cost);
            }
            if self.ranked.len() % 2 == 1 {
                graph.add_edge(nodes[one], nodes[self.bye()], FULL_WEIGHT - self.bye_cost(one));
            }
        }
        let Ok(matching) =
            max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);
        matching.into_iter().map(|(one, other)| in_order(one, other)).collect()
    }
}

fn in_order<T: Ord>(one: T, other: T) -> (T, T) {
    if one < other { (one, other) } else { (other, one) }
}
