//! The commands for people, with no browser.

mod support;

use support::*;

fn run(words: &[&str]) -> Ended {
    output(command(tempfile::tempdir().unwrap().path()).args(words))
}

#[test]
fn every_command_makes_a_request_that_decodes() {
    let commands = "navigate a.test --new-tab; snapshot; snapshot @e1 --full --format outline; read; read css=main; \
        click @e1; click Go --button right --count 2 --modifiers Control,Shift; type label=Age -5; press Enter; \
        type e1 a --mode append --then-press Enter; insert a; select-text a; select-text a e1 --nth 2; \
        mouse move=1,2 down up down=right wheel=0,-9; \
        hover 10,20; check e1; uncheck e1; select e1 a b; drag e1 e2; drag e1 role=list:Done; upload e1 a.txt; scroll; \
        scroll up e1; scroll --amount 300; scroll right e1 --amount end; scroll --until a; wait --quiet; table; \
        table e1 --max-rows 9 --format csv; read --no-links --page 2; \
        find a --nth 2; wait a; wait --gone a; wait --url a; wait --element e1; back; forward; reload; \
        dialog accept a; tabs; tabs switch t1; console; console 1 --observe diff; requests --clear; images; \
        screenshot a.png --full; pdf; viewport 800 600; save-state; load-state a; helper a {}; cdp A.b {}; close";
    for words in commands.split("; ") {
        let ended = run(&words.split(' ').chain(["--json"]).collect::<Vec<_>>());
        let codes: Vec<_> = ended.replies().iter().map(|reply| reply.code().to_owned()).collect();
        assert_eq!(codes, ["backend_unavailable"], "{words}: {ended:?}");
    }
}

#[test]
fn a_person_with_no_browser_is_told_how_to_get_one() {
    let ended = run(&["navigate", "a.test"]);
    assert_eq!((ended.code(), ended.stdout.as_str()), (1, ""));
    assert!(ended.stderr.contains("--launch") && ended.stderr.contains("connect"), "{ended:?}");
}

#[test]
fn the_help_has_examples_and_completions_know_the_commands() {
    assert!(run(&["--help"]).stdout.contains("gormes-browser click @e3"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&["completions", shell]).stdout.contains("screenshot"), "{shell}");
    }
}
