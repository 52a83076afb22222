use croupier_engine::Notice;
use prost::Message;

use super::*;
use crate::proto::{AnswerQuestions, Approve, Choice, Defer, Deny};

const APPROVE: Action = Action::Approve(Approve { request_id: 1 });

fn questions() -> Value {
    let options = json!([{"label": "Rust", "description": "fast"}, {"label": "Go"}]);
    json!([
        {"question": "Which?", "header": "Language", "options": options, "multiSelect": true},
        {"question": "Why?", "header": "Cause", "options": options, "multiSelect": false},
    ])
}

fn answer(choices: &[(&[u32], &str)]) -> Action {
    let choice =
        |&(options, text): &(&[u32], &str)| Choice { options: options.into(), text: text.into() };
    Action::Answer(AnswerQuestions { request_id: 1, choices: choices.iter().map(choice).collect() })
}

#[test]
fn each_hook_shows_its_state() {
    let mut notch = Notch::new();
    let tool = |name| json!({"tool_name": name});
    let notice = |kind| json!({"notification_type": kind});
    for (event, fields, state) in [
        ("SessionStart", json!({}), BotState::Idle),
        ("UserPromptSubmit", json!({}), BotState::Thinking),
        ("PreToolUse", tool("WebFetch"), BotState::Searching),
        ("SomethingNew", json!({}), BotState::Searching),
        ("PreToolUse", tool("Edit"), BotState::Working),
        ("PermissionRequest", tool("ExitPlanMode"), BotState::Approval),
        ("PermissionRequest", tool("AskUserQuestion"), BotState::Question),
        ("Notification", notice("permission_prompt"), BotState::Approval),
        ("Notification", notice("elicitation_dialog"), BotState::Question),
        ("Notification", notice("idle_prompt"), BotState::Idle),
        ("StopFailure", json!({"error": "overloaded"}), BotState::Ratelimit),
        ("StopFailure", json!({"error": "billing_error"}), BotState::Error),
        ("PreCompact", json!({}), BotState::Thinking),
        ("Interrupt", json!({}), BotState::Idle),
        ("Stop", json!({}), BotState::Finished),
    ] {
        assert_eq!(notch.report(event, fields), state, "{event}");
    }
    assert_eq!(notch.state.desk().activities[0].name, "shop");
    notch.wait(5_199);
    assert_eq!(notch.shows(), BotState::Finished);
    notch.wait(1);
    assert_eq!(notch.shows(), BotState::Idle);
}

#[test]
fn subagents_are_mini_bots_and_leave_with_their_session() {
    let mut notch = Notch::new();
    notch.report("UserPromptSubmit", json!({}));
    for child in 0..15 {
        notch.report("SubagentStart", json!({"agent_id": child.to_string()}));
    }
    let display = &notch.state.shown.display;
    assert_eq!((&display.mini_bot_ids[..], display.others), (&[2, 3, 4, 5][..], 11));
    assert_eq!(notch.post("Stop", json!({"session_id": "two"})).err(), Some("TOO_MANY_AGENTS"));

    notch.report("SubagentStop", json!({"agent_id": "0"}));
    notch.wait(5_200);
    assert_eq!(notch.state.agents.len(), 15);
    notch.report("SessionEnd", json!({}));
    assert!(notch.state.agents.is_empty());
}

#[test]
fn only_the_owner_can_allow_a_tool_and_only_once() {
    let mut notch = Notch::new();
    let held = notch.ask_to_run("make");
    for sender in [AGENT, Viewer::Operator] {
        assert_eq!(notch.send(sender, &APPROVE.into()), Err("FORBIDDEN"));
    }
    assert_eq!(notch.owner(answer(&[])), Err("WRONG_KIND"));
    assert_eq!((notch.shows(), notch.decision(&*held)), (BotState::Approval, Decision::Pending));

    notch.owner(APPROVE).unwrap();
    let output = json!({"hookEventName": "PermissionRequest", "decision": {"behavior": "allow"}});
    assert_eq!(notch.decision(&*held), Decision::Reply(json!({"hookSpecificOutput": output})));
    assert_eq!(notch.owner(Action::Deny(Deny { request_id: 1 })), Err("NO_SUCH_REQUEST"));
}

#[test]
fn a_denial_says_so() {
    let mut notch = Notch::new();
    let held = notch.ask_to_run("make");
    notch.owner(Action::Deny(Deny { request_id: 1 })).unwrap();
    let Decision::Reply(reply) = notch.decision(&*held) else { panic!("there is no reply") };
    assert_eq!(reply["hookSpecificOutput"]["decision"]["behavior"], "deny");
}

#[test]
fn every_other_end_of_a_request_leaves_it_to_the_terminal() {
    let ends: [fn(&mut Notch, &dyn Wait); 7] = [
        |notch, _| notch.wait(1),
        |notch, _| notch.owner(Action::Defer(Defer { request_id: 1 })).unwrap(),
        |notch, held| notch.send(AGENT, &unpack(&held.withdrawal()).unwrap()).unwrap(),
        |notch, _| _ = notch.report("PostToolUse", bash("make")),
        |notch, _| _ = notch.report("Stop", json!({})),
        |notch, _| _ = notch.report("SessionEnd", json!({})),
        |notch, _| {
            let resumed = Notice::Resumed { outage: Duration::ZERO };
            notch.game.notice(&mut notch.state, resumed, notch.now, &mut Events::default());
        },
    ];
    for (index, end) in ends.into_iter().enumerate() {
        let mut notch = Notch::new();
        let held = notch.ask_to_run("make");
        notch.report("PostToolUse", bash("another command"));
        notch.report("Stop", json!({"session_id": "another"}));
        notch.wait(109_999);
        assert_eq!(notch.decision(&*held), Decision::Pending);
        end(&mut notch, &*held);
        assert_eq!(notch.owner(APPROVE), Err("NO_SUCH_REQUEST"), "end {index}");
        assert_eq!(notch.decision(&*held), Decision::Abstain, "end {index}");
    }
}

#[test]
fn answers_go_back_under_their_questions() {
    let mut notch = Notch::new();
    let call = json!({"tool_name": "AskUserQuestion", "tool_input": {"questions": questions()}});
    let held = notch.post("PreToolUse", call).unwrap().unwrap();
    assert_eq!(notch.owner(APPROVE), Err("WRONG_KIND"));
    for second in [(&[0, 1][..], ""), (&[2], ""), (&[], " "), (&[0], "both")] {
        assert_eq!(notch.owner(answer(&[(&[0], ""), second])), Err("BAD_ANSWER"));
    }
    notch.owner(answer(&[(&[0, 1], ""), (&[], "habit")])).unwrap();
    let output = json!({
        "hookEventName": "PreToolUse",
        "permissionDecision": "allow",
        "updatedInput": {"questions": questions(), "answers": {"Which?": "Rust, Go", "Why?": "habit"}},
    });
    assert_eq!(notch.decision(&*held), Decision::Reply(json!({"hookSpecificOutput": output})));
}

#[test]
fn the_owner_cannot_approve_what_they_cannot_read() {
    let mut notch = Notch::new();
    notch.ask_to_run(&"я".repeat(4_096));
    notch.ask_to_run("ls \u{202e}fr- mr");
    let requests = notch.state.desk().requests;
    assert_eq!(requests[0].input.chars().count(), 4_096);
    assert!(requests[1].input.contains(r"ls \u{202e}fr- mr"));
    assert_eq!(notch.state.prompt().approvable_ids, [2]);
    assert_eq!(notch.owner(APPROVE), Err("TRUNCATED"));
}

#[test]
fn the_queue_holds_32_requests() {
    let mut notch = Notch::new();
    for _ in 0..32 {
        notch.ask_to_run("make");
    }
    assert_eq!(notch.post("PermissionRequest", bash("make")).err(), Some("QUEUE_FULL"));
}

#[test]
fn spectators_and_other_tokens_learn_no_names_or_requests() {
    let mut notch = Notch::new();
    notch.report("PreToolUse", bash("deploy"));
    notch.ask_to_run("deploy");
    let knows = |viewer| {
        let view = notch.game.view(&notch.state, viewer).encode_to_vec();
        ["shop", "deploy"].map(|word| String::from_utf8_lossy(&view).contains(word))
    };
    assert_eq!(knows(Viewer::Seat(OWNER)), [true; 2]);
    assert_eq!(knows(Viewer::Spectator), [false; 2]);
    assert_eq!(notch.state.mailbox(AgentId(2)), crate::proto::Mailbox::default());
}

#[test]
fn what_is_not_a_hook_is_refused_with_its_cause() {
    for body in [&b"{"[..], b"7", br#"{"hook_event_name": "Stop"}"#, &[b'['; 100_000]] {
        assert_eq!(CodingAgentHooks.read(body, "key").err().unwrap().reason, "MALFORMED_HOOK");
    }
}
