//! The reference files of the character, for whoever builds a client or reviews the art.

mod session;
mod sheet;
mod still;
mod storyboard;
mod svg;
mod vectors;

pub(crate) use self::still::Still;
use self::svg::{Svg, path_data};
use crate::Rig;
use crate::proto::BotState;

/// Each file's name and text.
pub fn files(rig: &Rig) -> Vec<(&'static str, String)> {
    vec![
        ("character.svg", layered(rig)),
        ("contact-sheet.svg", sheet::contact_sheet(rig)),
        ("app-icon.svg", app_icon(rig)),
        ("menu-bar-icon.svg", menu_bar_icon(rig)),
        ("storyboards.md", storyboard::tables(&rig.motion)),
        ("storyboards.svg", sheet::key_poses(rig)),
        ("sample-session.md", session::replay()),
        ("rig.json", rig.to_json()),
        ("vectors.json", vectors::to_json(rig)),
    ]
}

/// The neutral pose, with a group for each layer.
fn layered(rig: &Rig) -> String {
    let mut svg = Svg::default();
    svg.layers(&Still::of(rig, BotState::Idle).draw(120.0));
    svg.finish([-1.5, -1.5, 3.0, 3.0], [480.0, 480.0])
}

/// On the macOS grid: a rounded square of 824 in a canvas of 1,024.
fn app_icon(rig: &Rig) -> String {
    let mut svg = Svg::default();
    svg.rectangle([100.0, 100.0, 824.0, 824.0], 185.0, "#16171B");
    let smug = Still::of(rig, BotState::Idle).with("browSkew", 0.7).with("browRaise", 0.3);
    svg.place(&smug.with("es", 1.25).draw(1024.0), [512.0, 540.0], 295.0);
    svg.finish([0.0, 0.0, 1024.0, 1024.0], [1024.0, 1024.0])
}

/// A template image: one black path, which the system recolours.
fn menu_bar_icon(rig: &Rig) -> String {
    let pose = Still::of(rig, BotState::Idle).pose;
    let glyph = rig.figure.draw_nodes(&rig.figure.glyph, &pose, 16.0, None);
    let data: String = glyph.shapes.iter().map(|shape| path_data(&shape.path)).collect();
    let mut svg = Svg::default();
    svg.element(format!(r#"<path fill-rule="evenodd" d="{data}"/>"#));
    svg.finish([-1.2375, -0.9, 2.475, 1.8], [22.0, 16.0])
}
