//! A Markdown table of keys for every clip.

use crate::motion::{Clip, Form, Key, Motion, Role, Wave};
use crate::proto;

const TABLE_HEAD: &str = "| t, ms | Parameter | Value | Curve | Note |\n|---|---|---|---|---|";

pub fn tables(motion: &Motion) -> String {
    let mut lines = vec!["# BroV's storyboards\n\nstoryboards.svg shows the poses.\n".to_owned()];
    lines.push("| Parameter | Range | At rest | More means |\n|---|---|---|---|".into());
    for (name, param) in &motion.params {
        let [least, most] = param.range.map(round);
        lines.push(format!("| {name} | {least} to {most} | {} | {} |", param.rest, param.about));
    }
    for (name, clip) in &motion.clips {
        let cued = proto::Clip::all().into_iter().find(|cued| cued.name() == *name);
        let sound = cued.map(proto::Clip::sound).filter(|sound| !sound.is_empty());
        let sound = sound.map_or_else(|| "none".into(), |sound| format!("{sound}, at 0 ms"));
        let length = length_ms(motion, clip);
        lines.push(format!("\n## {name}\n\nLength: {length} ms. Sound: {sound}.\n\n{TABLE_HEAD}"));
        let mut rows = Vec::new();
        add_rows(motion, clip, 0.0, clip.lasts, &mut rows);
        lines.extend(rows.iter().map(|row| format!("| {} |", row.join(" | "))));
    }
    lines.join("\n") + "\n"
}

/// Until all that happens once is over. Holds and waves may go on.
pub fn length_ms(motion: &Motion, clip: &Clip) -> f64 {
    let tweens = clip.tweens.values().map(|keys| keys.iter().map(|key| key.1).sum());
    let played = clip.play.iter().map(|name| &motion.clips[name]);
    let parts = played.chain(&clip.parts).filter(|part| part.every.is_none());
    let parts = parts.map(|part| part.at + length_ms(motion, part));
    tweens.chain(parts).chain(clip.lasts).fold(0.0, f64::max)
}

fn add_rows(
    motion: &Motion,
    clip: &Clip,
    start: f64,
    end: Option<f64>,
    rows: &mut Vec<[String; 5]>,
) {
    let span = format!("{start}..{}", end.map_or_else(|| "∞".into(), |end| end.to_string()));
    let mut row = |time: &str, param: &str, value: String, curve: &str, note: &str| {
        rows.push([time.into(), param.into(), value, curve.into(), note.into()]);
    };
    for (look, case) in &clip.looks {
        row(&span, look, case.clone(), "", "");
    }
    for (param, value) in &clip.hold {
        let sign = if clip.scatter { "±" } else { "" };
        row(&span, param, format!("{sign}{value}"), "glide", "held");
    }
    for (param, wave) in &clip.waves {
        row(&span, param, formula(*wave), "", "added");
    }
    for (param, keys) in &clip.tweens {
        let mut at = start;
        for &Key(target, ms, curve) in keys {
            at += ms;
            let curve = serde_json::to_string(&curve).unwrap_or_default();
            row(
                &at.to_string(),
                param,
                round(target).to_string(),
                curve.trim_matches('"'),
                &format!("over {ms} ms"),
            );
        }
    }
    for (param, speed) in &clip.kicks {
        row(&start.to_string(), param, format!("{speed:+}/s"), "spring", "a push");
    }
    for (kind, count) in &clip.particles {
        row(&start.to_string(), "particles", format!("{count} {kind}"), "", "140 ms apart");
    }

    for part in clip.play.iter().map(|name| &motion.clips[name]).chain(&clip.parts) {
        let repeat = part.every.map(|[least, most]| format!("every {least} to {most} ms"));
        let chance = part.chance.map(|chance| format!("{}% of the time", chance * 100.0));
        let role = part.only.map(|it| if it == Role::Mini { "mini-bots" } else { "not mini-bots" });
        let conditions: Vec<_> =
            [repeat, chance, role.map(String::from)].into_iter().flatten().collect();
        if conditions.is_empty() {
            let start = start + part.at;
            add_rows(motion, part, start, part.lasts.map(|lasts| start + lasts).or(end), rows);
            continue;
        }
        let what = part.play.iter().chain(part.particles.keys()).chain(part.hold.keys());
        let what = what.map(String::as_str).collect::<Vec<_>>().join(", ");
        rows.push([span.clone(), "repeats".into(), what, String::new(), conditions.join(", ")]);
    }
}

fn formula(Wave { base, amp, rate, form }: Wave) -> String {
    let sine = format!("sin({}t)", round(rate));
    let wave = match form {
        Form::Sine => format!("{amp}·{sine}"),
        Form::Hop => format!("{amp}·abs({sine})"),
        Form::Landing => format!("{amp}·(1 − abs({sine}))⁴"),
    };
    match (base == 0.0, amp == 0.0) {
        (true, _) => wave,
        (_, true) => base.to_string(),
        _ => format!("{base} + {wave}"),
    }
}

fn round(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}
