//! `conform`, against this executor and against scripts that get the contract wrong.

mod support;

use support::*;

fn conform(flags: &[&str], executor: &[&str], variables: &[(&str, &str)]) -> Ended {
    let home = tempfile::tempdir().unwrap();
    output(command(home.path()).arg("conform").args(flags).arg("--").args(executor).envs(variables.iter().copied()))
}

#[test]
fn this_executor_conforms_and_a_configured_browser_is_left_alone() {
    let site = Site::start();
    let ended = conform(&[], &[binary()], &[("CHROME_REMOTE_DEBUGGING_URL", &site.origin)]);
    assert_eq!((ended.code(), ended.stdout.as_str()), (0, "106 of 106 cases conform\n"));
    assert!(site.visits().is_empty());
}

#[test]
fn a_command_that_cannot_start_is_named() {
    let ended = conform(&[], &["./no-such-executor"], &[]);
    assert!(ended.code() == 1 && ended.stderr.contains("cannot run ./no-such-executor"), "{ended:?}");
}

#[cfg(unix)]
#[test]
fn each_difference_is_printed_with_its_case() {
    let script = r#"echo '{"schema_version":"gormes.browser.action.v1","evidence":"go_browser_harness_action_invalid",
        "message":"click requires ref"}'; exit 2"#;
    let ended = conform(&[], &["sh", "-c", script, "sh"], &[]);
    assert_eq!(ended.code(), 1);
    for part in [
        "kind_back\n  input: {",
        "  exit code: want 1, got 2\n",
        "  kind: want \"back\", got none\n",
        "  message: want \"type requires ref\", got \"click requires ref\"\n",
        "\n3 of 106 cases conform\n",
    ] {
        assert!(ended.stdout.contains(part), "{part}\n{}", ended.stdout);
    }
    assert!(!ended.stdout.contains("click_missing_ref"));
}

#[cfg(unix)]
#[test]
fn output_that_is_not_a_result_is_shown() {
    let ended = conform(&[], &["sh", "-c", "echo Starting up", "sh"], &[]);
    assert!(ended.stdout.contains("stdout: want one JSON object, got \"Starting up\\n\""), "{ended:?}");
}

#[cfg(unix)]
#[test]
fn an_executor_that_hangs_ends_the_check() {
    let ended = conform(&["--timeout-ms", "100"], &["sh", "-c", "exec sleep 600", "sh"], &[]);
    assert!(ended.code() == 1 && ended.stdout.starts_with("kind_navigate: did not end"), "{ended:?}");
}
