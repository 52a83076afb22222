use std::collections::BTreeMap;
use std::f64::consts::PI;

use crate::Rig;
use crate::export::{self, Still};
use crate::motion::{Curve, Glance, Stage};
use crate::proto::{BotState, Clip, Cue, Outfit};

fn stage(cues: &[(Clip, u64)]) -> Stage {
    let cue = |&(clip, at_ms): &(Clip, u64)| Cue { clip: clip.into(), at_ms, ..Cue::default() };
    Stage { cues: cues.iter().map(cue).collect(), ..Stage::default() }
}

fn value(stage: &Stage, param: &str, at: f64) -> f64 {
    Rig::built_in().motion.pose(stage, at).values[param]
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

#[test]
fn the_published_figures_hold() {
    assert_near(Curve::Back.at(0.5), 1.0875, 1e-12);

    let slot = |at| value(&stage(&[(Clip::BoxNear, 0)]), "slotH", at) / 0.2;
    assert_near(slot(156.25), 1.0948, 5e-5);
    assert!(slot(156.2) < slot(156.25) && slot(156.3) < slot(156.25));

    let watching = Stage { cursor: vec![Glance { at: 0.0, x: 1.0, y: 0.0 }], ..stage(&[]) };
    assert_near(value(&watching, "yaw", 500.0) / 0.62, 0.95, 1e-9);

    let beat = 1000.0 * PI / Rig::built_in().motion.clips["dance"].waves["oy"].rate;
    assert_near(beat, 535.7, 0.05);
    let dancing = stage(&[(Clip::Dance, 0)]);
    assert_near(value(&dancing, "oy", 2.5 * beat), -0.2, 1e-9);
    assert_near(value(&dancing, "sy", 3.0 * beat), 0.94, 1e-6);
}

#[test]
fn each_tween_of_a_cue_reaches_each_of_its_keys_on_time() {
    let mut keys_met = 0;
    for clip in Clip::all() {
        for (param, keys) in &Rig::built_in().motion.clips[&clip.name()].tweens {
            let mut at = 0.0;
            for (index, key) in keys.iter().enumerate() {
                at += key.1;
                if keys.get(index + 1).is_none_or(|next| next.1 > 0.0) {
                    assert_near(value(&stage(&[(clip, 0)]), param, at), key.0, 1e-9);
                    keys_met += 1;
                }
            }
        }
    }
    assert!(keys_met > 50);
}

#[test]
fn a_clip_that_cuts_in_starts_from_where_the_last_one_was() {
    let cut_short = stage(&[(Clip::Question, 0), (Clip::Proud, 1_000), (Clip::Wink, 1_100)]);
    for param in ["tilt", "sy", "blush", "browSkew"] {
        assert_near(value(&cut_short, param, 1_100.0), value(&cut_short, param, 1_099.999), 1e-4);
    }
    assert_near(value(&cut_short, "tilt", 6_000.0), 0.17, 1e-6);
}

#[test]
fn the_gaze_is_the_same_whether_the_cursor_is_sampled_at_30_60_or_120_hz() {
    let [slow, usual, fast] = [30, 60, 120].map(|rate| {
        let glance = |frame| {
            let x = if frame < rate / 2 { 1.0 } else { -0.5 };
            Glance { at: f64::from(frame * 1000) / f64::from(rate), x, y: 0.3 }
        };
        let watching =
            Stage { cursor: (0..rate).map(glance).collect(), ..stage(&[(Clip::Idle, 0)]) };
        Rig::built_in().motion.pose(&watching, 700.0)
    });
    assert!(slow == usual && usual == fast && slow.values["yaw"] < 0.0);
}

#[test]
fn it_blinks_every_few_seconds_but_never_asleep() {
    let shut_at = |clip| -> Vec<f64> {
        let awake = stage(&[(clip, 0)]);
        let frames = (10..600).map(|frame| f64::from(frame) * 50.0);
        frames.filter(|&at| value(&awake, "open", at) < 0.65).collect()
    };
    let moments = shut_at(Clip::Thinking);
    let gaps = moments.windows(2).map(|pair| pair[1] - pair[0]).filter(|&gap| gap > 300.0);
    let gaps: Vec<_> = gaps.collect();
    assert!(gaps.len() >= 5 && gaps.iter().all(|gap| (1_800.0..5_500.0).contains(gap)), "{gaps:?}");
    assert!(shut_at(Clip::Sleeping).is_empty());
}

#[test]
fn the_states_differ_even_in_one_flat_colour() {
    let faces = BotState::all().into_iter().map(|state| {
        let looks = Still::of(Rig::built_in(), state).pose.looks;
        let drawing = Still::of(Rig::built_in(), state).flat(0x60_A5_FA).draw(24.0);
        assert!(drawing.shapes.len() <= 10, "{state:?}");
        (looks["eyes"].clone(), looks["mouth"].clone())
    });
    assert_eq!(faces.collect::<std::collections::BTreeSet<_>>().len(), 11);
}

#[test]
fn every_eye_and_outfit_is_drawn_within_the_budget_of_shapes() {
    let rig = Rig::built_in();
    assert_eq!(rig.figure.cases("eyes").len(), 13);
    for outfit in Outfit::all().into_iter().skip(2).map(Outfit::name) {
        for state in BotState::all() {
            let (bare, size) = (Still::of(rig, state), 120.0);
            let dressed = bare.clone().looking("outfit", &outfit).draw(size).shapes.len();
            assert!(
                (bare.draw(size).shapes.len() + 1..=40).contains(&dressed),
                "{outfit} {state:?}"
            );
        }
    }
}

#[test]
fn the_face_rolls_over_the_horizon_and_details_go_as_it_shrinks() {
    let idle = Still::of(Rig::built_in(), BotState::Idle);
    let has =
        |still: &Still, size, layer| still.draw(size).shapes.iter().any(|it| it.layer == layer);
    assert!(has(&idle, 120.0, "brow") && !has(&idle.clone().with("roll", PI), 120.0, "brow"));
    assert!(has(&idle, 44.0, "details") && !has(&idle, 43.0, "details"));
    assert!(has(&idle, 24.0, "mouth") && !has(&idle, 20.0, "mouth"));
    assert_eq!(idle.draw(6.0).shapes.len(), 1);
}

#[test]
fn the_export_has_every_layer_and_every_clip() {
    let files = BTreeMap::from_iter(export::files(Rig::built_in()));
    assert!(files["character.svg"].contains(r#"viewBox="-1.5 -1.5 3 3""#));
    for layer in
        "body shading brow eye-left eye-right mouth hand-left hand-right details".split(' ')
    {
        assert_eq!(files["character.svg"].matches(&format!(r#"<g id="{layer}">"#)).count(), 1);
    }
    for clip in Clip::all() {
        assert!(files["storyboards.md"].contains(&format!("## {}\n", clip.name())));
    }
    assert!(files["storyboards.md"].contains("| 450 | oy | 0 | back |"));
    assert!(files["sample-session.md"].contains(r#""behavior":"allow""#));
    assert!(files["sample-session.md"].contains(r#"dates use?":"UTC""#));
    assert!(files.values().all(|text| !text.contains("NaN")));
}

#[test]
fn a_misspelt_name_in_the_rig_is_caught() {
    let motion = include_str!("../../content/motion.yaml");
    let figure = include_str!("../../content/figure.yaml");
    let fault = |motion: &str, figure: &str| Rig::parse(motion, figure).err().unwrap();
    assert!(fault(&motion.replace("{physDy: 4}", "{fizzDy: 4}"), figure).contains("`fizzDy`"));
    assert!(fault(motion, &figure.replace("fill: tongue", "fill: tung")).contains("`tung`"));
}
