use time::{Date, Month};

use super::*;
use crate::proto::*;
use crate::rules::wardrobe::auto_outfit;

const SLAP: Action = Action::Slap(Slap {});

fn expanded() -> Notch {
    let mut notch = Notch::new();
    notch.owner(Action::SetMode(SetMode { mode: Mode::Expanded.into() })).unwrap();
    notch
}

fn slap_at(notch: &mut Notch, gaps: [u64; 3]) {
    for gap in gaps {
        notch.wait(gap);
        notch.owner(SLAP).unwrap();
    }
}

#[test]
fn three_slaps_within_1700_ms_make_it_dizzy() {
    for (third_gap, state) in [(900, BotState::Dizzy), (901, BotState::Idle)] {
        let mut notch = expanded();
        slap_at(&mut notch, [0, 800, third_gap]);
        assert_eq!(notch.shows(), state);
    }
}

#[test]
fn dizziness_hides_a_request_for_3300_ms_and_leaves_it_answerable() {
    let mut notch = Notch::new();
    notch.ask_to_run("one");
    notch.ask_to_run("two");
    slap_at(&mut notch, [0; 3]);
    assert_eq!(notch.owner(SLAP), Err("DIZZY"));
    notch.owner(Action::Approve(Approve { request_id: 1 })).unwrap();
    notch.wait(3_299);
    assert_eq!(notch.shows(), BotState::Dizzy);
    notch.wait(1);
    assert_eq!(notch.shows(), BotState::Approval);
}

#[test]
fn a_request_outranks_the_focus_and_the_focus_a_busy_agent() {
    let mut notch = Notch::new();
    notch.report("PreToolUse", bash("make"));
    assert_eq!(notch.report("PreCompact", json!({"session_id": "two"})), BotState::Working);
    notch.owner(Action::Focus(Focus { agent_id: 2 })).unwrap();
    assert_eq!(notch.shows(), BotState::Thinking);
    notch.ask_to_run("make");
    assert_eq!(notch.shows(), BotState::Approval);
    assert_eq!(notch.owner(Action::Focus(Focus { agent_id: 9 })), Err("UNKNOWN_AGENT"));
}

#[test]
fn it_yawns_after_ten_quiet_minutes_and_greets_whoever_wakes_it() {
    let mut notch = Notch::new();
    notch.report("PreToolUse", bash("a long build"));
    notch.wait(30 * 60_000 - 1);
    assert_eq!(notch.shows(), BotState::Working);
    notch.wait(1);
    assert!(notch.state.agents.is_empty());

    notch.wait(10 * 60_000);
    assert!(notch.just_played(Clip::Yawn));
    notch.wait(1_800);
    assert_eq!(notch.shows(), BotState::Sleeping);
    notch.owner(Action::Hover(Hover { on: true })).unwrap();
    assert!(notch.shows() == BotState::Idle && notch.just_played(Clip::Greet));
    notch.wait(1_900);
    assert!(notch.just_played(Clip::Love));
}

#[test]
fn it_collapses_after_a_minute_unless_a_request_is_open() {
    let mut notch = Notch::new();
    assert_eq!(notch.owner(SLAP), Err("HIDDEN"));
    notch.ask_to_run("make");
    notch.wait(100_000);
    assert_eq!(notch.state.shown.mode, Mode::Expanded);
    notch.report("StopFailure", json!({}));
    notch.wait(60_000);
    assert_eq!((notch.shows(), notch.state.shown.mode), (BotState::Error, Mode::Compact));
    notch.owner(Action::Dismiss(Dismiss { agent_id: 1 })).unwrap();
    assert_eq!((notch.shows(), notch.state.shown.mode), (BotState::Idle, Mode::Hidden));
}

#[test]
fn the_box_swallows_one_file_at_a_time() {
    let mut notch = Notch::new();
    let drop = || Action::FileDrop(FileDrop { name: "plan.pdf".into(), size: 9 });
    let progress = |percent| Action::UploadProgress(UploadProgress { percent });
    assert_eq!(notch.owner(drop()), Err("NO_UPLOAD"));
    notch.owner(Action::FileOver(FileOver {})).unwrap();
    assert_eq!(notch.owner(SLAP), Err("BUSY"));
    notch.owner(drop()).unwrap();
    assert_eq!(notch.owner(Action::FileNear(FileNear {})), Err("BUSY"));
    notch.owner(progress(60)).unwrap();
    assert_eq!(notch.owner(progress(59)), Err("PROGRESS_BACKWARDS"));
    notch.owner(progress(100)).unwrap();
    assert!(notch.state.upload.is_none() && notch.just_played(Clip::Happy));

    notch.owner(Action::FileNear(FileNear {})).unwrap();
    notch.owner(drop()).unwrap();
    notch.wait(30_000);
    assert_eq!(notch.owner(progress(1)), Err("NO_UPLOAD"));
}

#[test]
fn cues_that_still_show_outlive_any_number_of_passing_ones() {
    let mut notch = expanded();
    notch.owner(Action::SetMusic(SetMusic { playing: true })).unwrap();
    for _ in 0..100 {
        notch.owner(Action::Emote(Emote { emotion: Emotion::Wink.into() })).unwrap();
    }
    let clips: Vec<_> = notch.state.cues.iter().map(Cue::clip).collect();
    assert_eq!((clips.len(), &clips[..3]), (64, &[Clip::Idle, Clip::Dress, Clip::Dance][..]));
}

#[test]
fn each_season_has_its_outfit() {
    for (year, month, days, outfit) in [
        (2027, Month::January, 1..=2, Outfit::PartyHat),
        (2027, Month::January, 3..=31, Outfit::None),
        // Easter Sunday is 28 March 2027, and 25 April 2038, the latest that it can be.
        (2027, Month::March, 1..=25, Outfit::None),
        (2027, Month::March, 26..=29, Outfit::BunnyEars),
        (2027, Month::March, 30..=31, Outfit::None),
        (2038, Month::April, 23..=26, Outfit::BunnyEars),
        (2027, Month::June, 1..=20, Outfit::None),
        (2027, Month::June, 21..=30, Outfit::Sunglasses),
        (2027, Month::August, 1..=31, Outfit::Sunglasses),
        (2027, Month::October, 1..=31, Outfit::WitchHat),
        (2027, Month::December, 1..=26, Outfit::SantaHat),
        (2027, Month::December, 27..=30, Outfit::None),
        (2027, Month::December, 31..=31, Outfit::PartyHat),
    ] {
        for date in days.map(|day| Date::from_calendar_date(year, month, day).unwrap()) {
            assert_eq!(auto_outfit(date), outfit, "{date}");
        }
    }
}

#[test]
fn the_outfit_changes_at_the_owners_midnight() {
    let mut notch = Notch::new();
    let offset = |utc_offset_minutes| Action::SetOffset(SetOffset { utc_offset_minutes });
    assert_eq!(notch.owner(offset(841)), Err("BAD_OFFSET"));
    notch.owner(offset(180)).unwrap();
    // It is 11:00 there, and Good Friday is 70 days on.
    notch.wait((70 * 24 - 11) * 3_600_000 - 1);
    assert_eq!(notch.state.shown.outfit, Outfit::None);
    notch.wait(1);
    assert_eq!(notch.state.shown.outfit, Outfit::BunnyEars);
    assert_eq!(notch.owner(Action::SetOutfit(SetOutfit { outfit: 99 })), Err("UNKNOWN_OUTFIT"));
}
