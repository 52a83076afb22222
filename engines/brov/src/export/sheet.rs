//! Rows of labelled poses on black.

use super::still::Still;
use super::storyboard::length_ms;
use super::svg::Svg;
use crate::Rig;
use crate::proto::{BotState, Clip, Emotion, Outfit};

const COLUMNS: usize = 11;
const CELL: [f64; 2] = [124.0, 156.0];
const MARGIN: f64 = 16.0;
const HEADING_HEIGHT: f64 = 26.0;
const USUAL_SIZE: f64 = 120.0;
const FLAT_COLOUR: u32 = 0x60_A5_FA;

/// A label, a pose, and its size in points.
type Cell<'a> = (String, Still<'a>, f64);

pub fn contact_sheet(rig: &Rig) -> String {
    let idle = || Still::of(rig, BotState::Idle);
    let usual = |label: String, still| (label, still, USUAL_SIZE);
    let states = |size, colour: Option<u32>| -> Vec<Cell> {
        let cell = |state: BotState| {
            let still = Still::of(rig, state);
            (state.name(), if let Some(colour) = colour { still.flat(colour) } else { still }, size)
        };
        BotState::all().into_iter().map(cell).collect()
    };
    let cases = |look| -> Vec<Cell> {
        let cell = |case: &str| usual(case.into(), idle().looking(look, case));
        rig.figure.cases(look).into_iter().map(cell).collect()
    };
    let emote = |it: Emotion| usual(it.name(), Still::at(rig, it.into(), 620.0).with("open", 1.0));
    let worn = Outfit::all().into_iter().filter(|outfit| *outfit != Outfit::Auto);
    let outfit = |it: Outfit| usual(it.name(), idle().looking("outfit", &it.name()));
    let turns = [("yaw", -0.65), ("yaw", 0.65), ("pitch", 0.5), ("pitch", -0.5)];
    let turns =
        turns.map(|(param, value)| usual(format!("{param} {value}"), idle().with(param, value)));
    let moves =
        [(Clip::BoxNear, 900.0), (Clip::BoxOver, 900.0), (Clip::Gulp, 200.0), (Clip::Gulp, 700.0)];
    let moves = moves.into_iter().chain([
        (Clip::Greet, 850.0),
        (Clip::SecondSlap, 400.0),
        (Clip::Dance, 800.0),
    ]);
    let moves = moves.map(|(clip, after_ms)| usual(clip.name(), Still::at(rig, clip, after_ms)));
    let sizes =
        [6.0, 20.0, 24.0, 44.0, 66.0, 120.0].map(|size| (format!("{size} pt"), idle(), size));
    lay_out(vec![
        ("States".into(), states(USUAL_SIZE, None)),
        ("States in one flat colour".into(), states(66.0, Some(FLAT_COLOUR))),
        ("States at 24 pt".into(), states(24.0, None)),
        ("Emotes".into(), Emotion::all().into_iter().map(emote).collect()),
        ("Eyes".into(), cases("eyes")),
        ("Mouths".into(), cases("mouth")),
        ("Turns, the box and moves".into(), turns.into_iter().chain(moves).collect()),
        ("Outfits".into(), worn.map(outfit).collect()),
        ("Sizes".into(), sizes.into()),
    ])
}

/// Every clip that can be cued, at even steps through its length.
pub fn key_poses(rig: &Rig) -> String {
    let strip = |clip: Clip| {
        let length = length_ms(&rig.motion, &rig.motion.clips[&clip.name()]).max(1_000.0);
        let frame = |step: usize| {
            let after_ms = (length * (step + 1) as f64 / COLUMNS as f64).round();
            (format!("{after_ms} ms"), Still::at(rig, clip, after_ms), 90.0)
        };
        (clip.name(), (0..COLUMNS).map(frame).collect())
    };
    lay_out(Clip::all().into_iter().map(strip).collect())
}

fn lay_out(sections: Vec<(String, Vec<Cell>)>) -> String {
    let row_height = |row: &[Cell]| {
        CELL[1] - USUAL_SIZE + row.iter().map(|(_, _, size)| *size).fold(0.0, f64::max)
    };
    let rows = sections.iter().flat_map(|(_, cells)| cells.chunks(COLUMNS));
    let headings = HEADING_HEIGHT * sections.len() as f64;
    let height = 2.0 * MARGIN + headings + rows.map(row_height).sum::<f64>();
    let width = 2.0 * MARGIN + CELL[0] * COLUMNS as f64;

    let mut svg = Svg::default();
    svg.rectangle([0.0, 0.0, width, height], 0.0, "#000");
    let mut bottom = MARGIN;
    for (heading, cells) in &sections {
        bottom += HEADING_HEIGHT;
        svg.label(heading, [MARGIN, bottom - 6.0], "start", 15);
        for row in cells.chunks(COLUMNS) {
            bottom += row_height(row);
            for (column, (label, still, size)) in row.iter().enumerate() {
                let (drawing, x) = (still.draw(*size), MARGIN + CELL[0] * (column as f64 + 0.5));
                svg.place(&drawing, [x, bottom - 34.0 - 0.36 * size], 0.3 * size);
                svg.label(label, [x, bottom - 18.0], "middle", 12);
                svg.label(
                    &format!("{} shapes", drawing.shapes.len()),
                    [x, bottom - 6.0],
                    "middle",
                    9,
                );
            }
        }
    }
    svg.finish([0.0, 0.0, width, height], [width, height])
}
