//! A helper cannot run for ever, exhaust memory, or reach anything but the executor.

mod support;
mod workbench;

use support::*;
use workbench::{Workbench, call};

/// QuickJS never checks for an interrupt inside this call.
const NATIVE_LOOP: &str = "Array.prototype.reverse.call({length: 2 ** 53 - 1});";

/// How `body` is refused; the executor must go on working.
#[track_caller]
fn stopped(body: &str, timeout_ms: u64, code: &str) -> Reply {
    let bench = Workbench::new();
    bench.helper("wild", body);
    bench.helper("tame", "return 1;");
    let mut run = bench.run(&[]);
    let reply = run.refused(json!({"kind": "helper", "name": "wild", "timeout_ms": timeout_ms}), code);
    assert!(reply.data()["helper"]["sha256"].is_string(), "{reply}");
    assert_eq!(run.ok(call("tame")).data()["value"], 1);
    #[cfg(target_os = "linux")]
    wait_until("the engine to end", || engines(&run).is_empty());
    reply
}

/// The executor's live child processes.
#[cfg(target_os = "linux")]
fn engines(run: &Run) -> Vec<String> {
    let names = std::fs::read_dir("/proc").unwrap().flatten().flat_map(|entry| entry.file_name().into_string());
    names.filter(|pid| parent_if_alive(pid) == Some(run.pid())).collect()
}

#[cfg(target_os = "linux")]
fn parent_if_alive(pid: &str) -> Option<u32> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let mut fields = status.rsplit_once(") ")?.1.split(' ');
    fields.next().filter(|state| *state != "Z")?;
    fields.next()?.parse().ok()
}

#[test]
fn no_kind_of_loop_outlasts_the_deadline() {
    for body in [
        "for (;;) try { for (;;) {} } catch {}",
        "for (;;) await 1;",
        "for (;;) new Promise(() => { for (;;) {} });",
        "/(a+)+$/.test('a'.repeat(60) + '!');",
        "return {toJSON() { for (;;) {} }};",
        NATIVE_LOOP,
    ] {
        stopped(body, 300, "timeout");
    }
}

#[test]
fn a_loop_is_stopped_before_a_distant_deadline() {
    let reply = stopped("for (;;) {}", 600_000, "helper_failed");
    assert!(reply.message().contains("computing too long"), "{reply}");
}

#[test]
fn a_loop_inside_a_built_in_function_is_stopped_too() {
    assert!(stopped(NATIVE_LOOP, 600_000, "helper_failed").message().contains("computing too long"));
}

#[test]
fn a_promise_that_never_settles_fails_without_a_wait() {
    assert!(stopped("await new Promise(() => {});", 600_000, "helper_failed").message().contains("nothing can settle"));
}

#[test]
fn memory_stack_and_value_are_bounded() {
    for (body, code, words) in [
        ("const all = []; for (;;) all.push(new Uint8Array(1 << 20));", "helper_failed", "out of memory"),
        ("return new ArrayBuffer(100 << 20).byteLength;", "helper_failed", "out of memory"),
        ("(function deeper() { deeper(); })();", "helper_failed", "stack"),
        ("return 'a'.repeat(1 << 20);", "too_large", "1 MiB"),
        ("browser.press({key: 'a'.repeat(1 << 20)});", "helper_failed", "1 MiB"),
    ] {
        let reply = stopped(body, 50_000, code);
        assert!(reply.message().contains(words), "{reply}");
    }
}

#[test]
fn actions_logs_and_nesting_are_bounded() {
    let reply = stopped("for (;;) try { console.log('again'); browser.click({}); } catch {}", 50_000, "helper_failed");
    assert!(reply.message().contains("500 actions"), "{reply}");
    assert_eq!(reply.data()["logs"].as_array().unwrap().len(), 100);
    assert!(stopped("browser.helper({name: 'wild'});", 50_000, "helper_failed").message().contains("recursion"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_engine_ends_with_its_executor_and_holds_none_of_its_environment() {
    for signal in [rustix::process::Signal::TERM, rustix::process::Signal::KILL] {
        let bench = Workbench::new();
        bench.helper("wild", &format!("browser.finish_test({{status: 'failed'}}); {NATIVE_LOOP}"));
        let mut run = bench.run(&[]);
        run.send(call("wild"));
        wait_until("the helper to start", || {
            std::fs::metadata(bench.path("evidence/evidence.jsonl")).is_ok_and(|log| log.len() > 0)
        });
        let engine = engines(&run).remove(0);
        assert_eq!(std::fs::read(format!("/proc/{engine}/environ")).unwrap(), b"");
        run.signal(signal);
        wait_until("the engine to end", || parent_if_alive(&engine).is_none());
    }
}

#[test]
fn a_helper_has_no_imports_files_processes_or_network() {
    let bench = Workbench::new();
    bench.helper("other", "return 1;");
    let mut run = bench.run(&[]);
    for module in ["std", "os", "qjs:std", "node:fs", "./other.js", "workspace/helpers/other.js"] {
        bench.helper("a", &format!("await import('{module}');"));
        assert!(run.refused(call("a"), "helper_failed").message().contains("cannot import"), "{module}");
    }
    let names = "std os require process fetch XMLHttpRequest WebSocket Worker print scriptArgs setTimeout browser";
    bench.helper("a", &format!("return '{names}'.split(' ').filter((name) => name in globalThis);"));
    assert_eq!(run.ok(call("a")).data()["value"], json!([]));
}

#[test]
fn policy_holds_inside_a_helper() {
    let (bench, allowed, other) = (Workbench::new(), Site::start(), Site::start());
    bench.write("secret.txt", "secret");
    bench.helper("attempt", "browser.act(args);");
    let mut run = bench.run(&["--allow-origin", &allowed.origin]);
    let file = bench.path("secret.txt");
    for request in [
        json!({"kind": "navigate", "url": other.origin}),
        json!({"kind": "navigate", "url": url::Url::from_file_path(&file).unwrap().as_str()}),
        json!({"kind": "batch", "actions": [{"kind": "navigate", "url": other.origin}]}),
        json!({"kind": "cdp", "method": "Page.navigate", "params": {"url": other.origin}}),
        json!({"kind": "cdp", "method": "Fetch.disable"}),
        json!({"kind": "upload", "target": {"css": "input"}, "files": [file]}),
        json!({"kind": "workspace", "workspace_action": "read", "path": "../secret.txt"}),
        json!({"kind": "workspace", "workspace_action": "save", "path": "helpers/a.md", "content": "a"}),
    ] {
        let reply = run.refused(json!({"kind": "helper", "name": "attempt", "args": request}), "helper_failed");
        assert_eq!(reply.data()["cause"], "policy_denied", "{reply}");
    }
    assert!(other.visits().is_empty() && bench.endpoint.visits().is_empty());
}

#[test]
fn the_restricted_profile_runs_no_helper_even_in_a_batch() {
    let bench = Workbench::new();
    bench.helper("a", "return 1;");
    let mut run = bench.run(&["--profile", "restricted", "--workspace-access", "write"]);
    run.refused(call("a"), "policy_denied");
    run.refused(json!({"kind": "batch", "actions": [call("a")]}), "policy_denied");
    run.refused(json!({"kind": "workspace", "workspace_action": "list"}), "policy_denied");
}
