use super::bunker::{Bunker, GAME};
use crate::meters::Meter;
use crate::proto::Tool::*;
use crate::proto::intent::Action;
use crate::proto::{
    Command, Confidence, Duty, Ending, Entry, Halt, Intent, Profile, Recommendation, Report,
    SignalType, Tool,
};
use crate::rules::scoring::score;

/// A report of the first signal that is right in all but its facts.
fn form(bunker: &Bunker, facts: &[Tool]) -> Report {
    let signal = &bunker.shift.signals[0];
    Report {
        signal: 1,
        r#type: SignalType::Glint.into(),
        column: signal.column,
        row: signal.row,
        onset_second: signal.onset.second(),
        confidence: Confidence::High.into(),
        recommendation: Recommendation::Observe.into(),
        facts: facts.iter().map(|&tool| tool.into()).collect(),
    }
}

#[test]
fn each_axis_is_marked_by_its_formula() {
    let bunker = Bunker::at(2, 47);
    let marks = |report: Report| {
        let signal = &bunker.shift.signals[0];
        let it = score(&report, signal, &GAME.story.signals[signal.script]);
        [it.accuracy, it.completeness, it.calibration, it.consistency, it.total]
    };
    let best = form(&bunker, &[SunAngle, HeatCurve, Altitude]);
    assert_eq!(marks(best.clone()), [100, 100, 100, 100, 100]);
    let (column, onset_second) = (best.column ^ 1, best.onset_second + 30);
    assert_eq!(marks(Report { column, onset_second, ..best.clone() }), [80, 100, 100, 100, 92]);
    let (confidence, recommendation) = (Confidence::Low.into(), Recommendation::Strike.into());
    assert_eq!(marks(Report { confidence, recommendation, ..best }), [100, 100, 50, 50, 80]);
    // The tail in the zoom conflicts with the heat curve, unless the sun's angle explains it.
    assert_eq!(marks(form(&bunker, &[Zoom, HeatCurve])), [100, 33, 0, 50, 56]);
    assert_eq!(marks(form(&bunker, &[Zoom, HeatCurve, SunAngle])), [100, 66, 50, 100, 83]);
    let (r#type, confidence) = (SignalType::Unknown.into(), Confidence::Low.into());
    assert_eq!(marks(Report { r#type, confidence, ..form(&bunker, &[]) })[4], 44);
}

#[test]
fn a_report_needs_two_channels_and_is_final() {
    let mut bunker = Bunker::at(2, 47);
    let file = |bunker: &Bunker, facts: &[Tool]| Action::FileReport(form(bunker, facts));
    assert_eq!(bunker.act(Intent::inspect(1, Grid)).refusal(Intent::inspect(1, Zoom)), "BUSY");
    bunker.pass(10).act(Intent::inspect(1, SunAngle)).pass(10);
    assert_eq!(bunker.refusal(file(&bunker, &[Grid])), "NEED_TWO_CHANNELS");
    bunker.act(Intent::inspect(1, HeatCurve)).pass(10);
    assert_eq!(bunker.refusal(file(&bunker, &[Altitude])), "FACT_NOT_HELD");
    assert_eq!(bunker.refusal(file(&bunker, &[Grid, Grid])), "TOO_MANY_FACTS");
    let off_the_map = Report { row: 8, ..form(&bunker, &[]) };
    assert_eq!(bunker.refusal(Action::FileReport(off_the_map)), "BAD_FORM");

    let report = file(&bunker, &[SunAngle, HeatCurve]);
    assert_eq!(bunker.act(report.clone()).pass(20).meter(Meter::Command), 6);
    assert_eq!(bunker.refusal(report), "ALREADY_REPORTED");
    assert_eq!(bunker.view().score, None);
}

#[test]
fn one_signal_shows_scores_and_stops_when_nobody_is_watching() {
    let entry = Entry { duty: Duty::OneSignal.into(), ..Entry::default() };
    let mut bunker = Bunker::enter(entry, &Profile::default()).unwrap();
    bunker.follow(Ending::Silence, |shift| shift.signals[0].number == 4);
    assert_eq!(bunker.view().score.unwrap().total, 100);
    assert_eq!(bunker.pass(9_000).view().halt(), Halt::Suspended);
    assert_eq!(bunker.act(Command::Resume).view().signals[0].number, 5);
    assert!(bunker.act(Command::EndPractice).shift.is_over());
}
