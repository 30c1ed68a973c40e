//! Whatever breaks: one typed result for each request, nothing done twice, nothing done unsaid, and nothing left.
//!
//! `FAULT_STEP=N` breaks only every Nth message. `SOAK_ACTIONS` is the length of the soak (10,000).
#![cfg(target_os = "linux")]

mod rig;
mod support;

use std::{
    env,
    io::{BufRead, BufReader, Write},
    process::Stdio,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use rig::*;
use rustix::process::Signal;
use support::*;

const DEADLINE: Duration = Duration::from_secs(2);
/// Far more than the executor takes, so that a busy machine does not fail the test.
const LATENESS: Duration = Duration::from_secs(5);

/// Each event reaches the server before the next thing happens in the page.
const SHOP: &str = "<script>function tell(what) { const request = new XMLHttpRequest(); \
    request.open('POST', '/echo?text=' + what, false); request.send(); }</script>\
    <input aria-label=Name oninput=\"if (value == 'Ada') tell('typed')\"><button onclick=tell('paid')>Pay</button>\
    <button onclick=\"fetch('/hang'); for (;;);\">Freeze</button>";

fn number_from(variable: &str, default: usize) -> usize {
    env::var(variable).map_or(default, |number| number.parse().unwrap())
}

fn times(site: &Site, event: &str) -> usize {
    site.visits_to("/echo").iter().filter(|visit| visit.url.query() == Some(&format!("text={event}"))).count()
}

fn click(text: &str) -> Value {
    json!({"kind": "click", "target": {"role": "button", "name": text}})
}

fn navigate(site: &Site) -> Value {
    json!({"kind": "navigate", "url": site.page("shop.html", SHOP)})
}

#[track_caller]
fn wait_until_no_tab_is_left(chromium: &Chromium) {
    let started = Instant::now();
    wait_until("our tabs to close", || chromium.tabs().len() == 1 || started.elapsed() > LATENESS * 2);
    let tabs: Vec<_> = chromium.tabs().iter().map(|tab| tab["url"].clone()).collect();
    assert_eq!(tabs, ["about:blank"], "only the operator's tab is left");
}

/// Why no message was broken.
#[derive(Debug, PartialEq)]
enum Unbroken {
    FlowIsShorter,
    /// It failed before the message came, as it does on a busy machine.
    FlowFailed(String),
}

/// Runs the flow with one message broken, and says what went wrong.
fn flow_with(chromium: &Chromium, message: usize, fault: Fault) -> Result<Vec<String>, Unbroken> {
    let (site, proxy) = (Site::start(), Proxy::to(chromium.port, Gate::default()));
    let mut run = Run::start(&["--cdp-url", &proxy.url]);
    let mut wrongs = Vec::new();
    proxy.break_at(message, fault);
    let steps = [navigate(&site), json!({"kind": "type", "target": {"label": "Name"}, "text": "Ada"}), click("Pay")];
    let replies = steps.map(|mut request| {
        request["timeout_ms"] = json!(DEADLINE.as_millis());
        let started = Instant::now();
        let reply = run.attempt(request);
        wrongs.extend((started.elapsed() > DEADLINE + LATENESS).then(|| format!("late: {reply}")));
        reply
    });
    let failed = replies.iter().find(|reply| !reply.is_ok()).map(Reply::to_string);
    let struck = proxy.mend().ok_or(failed.map_or(Unbroken::FlowIsShorter, Unbroken::FlowFailed))?;

    // A connection that is silently dead may cost one more action before it is given up.
    let elsewhere = json!({"kind": "navigate", "url": site.page("elsewhere.html", "Here"), "timeout_ms": 10_000});
    if !run.attempt(elsewhere.clone()).is_ok() {
        let again = run.attempt(elsewhere);
        wrongs.extend((!again.is_ok()).then(|| format!("no recovery: {again}")));
    }
    let ended = run.finish();
    wrongs.extend((!ended.stdout.is_empty()).then(|| format!("a result too many: {}", ended.stdout)));

    let counts = [site.visits_to("/shop.html").len(), times(&site, "typed"), times(&site, "paid")];
    for (reply, count) in replies.iter().zip(counts) {
        let possible = match (reply.is_ok(), reply.data()["may_have_acted"] == true) {
            (true, _) => 1..=1,
            (false, true) => 0..=1,
            (false, false) => 0..=0,
        };
        wrongs.extend((!possible.contains(&count)).then(|| format!("done {count} times: {reply}")));
    }
    Ok(wrongs.into_iter().map(|wrong| format!("{fault:?} at message {message}, {struck}\n    {wrong}")).collect())
}

/// `at_once` flows run together; the more of a flow is spent waiting for deadlines, the more there can be.
fn break_every_message(fault: Fault, at_once: usize) {
    const TRIES: usize = 10;
    let (chromium, next, step) = (Chromium::start(), AtomicUsize::new(0), number_from("FAULT_STEP", 1));
    let messages = || std::iter::repeat_with(|| next.fetch_add(step, Ordering::Relaxed));
    let (flows, put_off) = (Mutex::new(Vec::new()), Mutex::new(Vec::new()));
    let work = || {
        for message in messages() {
            match flow_with(&chromium, message, fault) {
                Ok(wrongs) => flows.lock().unwrap().push(wrongs),
                Err(_) => return put_off.lock().unwrap().push(message),
            }
        }
    };
    thread::scope(|scope| (0..at_once).for_each(|_| drop(scope.spawn(work))));

    // What company kept from being broken is run alone.
    let (mut flows, mut put_off) = (flows.into_inner().unwrap(), put_off.into_inner().unwrap());
    put_off.sort();
    let alone = |message| {
        let mut tries = (1..).map(|number| (number, flow_with(&chromium, message, fault)));
        let (_, flow) =
            tries.find(|(number, flow)| *number == TRIES || !matches!(flow, Err(Unbroken::FlowFailed(_))))?;
        flow.inspect_err(|why| assert_eq!(*why, Unbroken::FlowIsShorter, "at message {message}")).ok()
    };
    flows.extend(put_off.into_iter().chain(messages()).map_while(alone));
    println!("{fault:?}: {} flows", flows.len());
    assert!(flows.len() * step > 10, "the flow ended before its messages were broken");
    assert!(flows.concat().is_empty(), "{}", flows.concat().join("\n"));
    wait_until_no_tab_is_left(&chromium);
}

#[test]
#[ignore = "live"]
fn a_cut_at_any_message_is_answered_truthfully() {
    break_every_message(Fault::Cut, 2);
}

#[test]
#[ignore = "live"]
fn a_stall_at_any_message_is_answered_truthfully() {
    break_every_message(Fault::Stall, 10);
}

#[test]
#[ignore = "live"]
fn a_message_that_comes_after_the_deadline_is_answered_truthfully() {
    break_every_message(Fault::Delay(DEADLINE + DEADLINE / 4), 7);
}

#[test]
#[ignore = "live"]
fn a_dead_connection_is_given_up_however_short_the_deadlines() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let proxy = Proxy::to(chromium.port, Gate::default());
    let mut run = Run::start(&["--cdp-url", &proxy.url]);
    run.ok(navigate(&site));
    proxy.break_at(proxy.messages() + 1, Fault::Stall);
    let snapshot = json!({"kind": "snapshot", "timeout_ms": 200});
    wait_until("the connection to count as lost", || run.attempt(snapshot.clone()).code() == "backend_unavailable");
    run.ok(navigate(&site));
    run.finish();
    wait_until_no_tab_is_left(&chromium);
}

/// Starts a click whose handler never returns, and waits until the page has it.
fn freeze(calls: &Calls, site: &Site) -> Run {
    calls.ok(navigate(site));
    let before = site.visits_to("/hang").len();
    let call = calls.begin(click("Freeze"));
    wait_until("the click", || site.visits_to("/hang").len() > before);
    call
}

#[track_caller]
fn failed_after_acting(mut call: Run, code: &str) {
    let [reply]: [Reply; 1] = call.wait().replies().try_into().unwrap();
    assert_eq!(reply.data()["may_have_acted"], true, "{reply}");
    reply.refused(code);
}

/// Of the browser that was started with `flag`.
fn renderers_of(flag: &str) -> Vec<u32> {
    let is_browser = |(_, args): &(u32, String)| args.contains("--remote-debugging-port") && !args.contains("--type=");
    let (browser, _) = processes_naming(flag).into_iter().find(is_browser).unwrap();
    let renderers = processes_naming("--type=renderer").into_iter().map(|(pid, _)| pid);
    renderers.filter(|pid| process_field(*pid, "pgid") == browser.to_string()).collect()
}

#[test]
#[ignore = "live"]
fn a_new_tab_whose_process_dies_as_it_opens_is_replaced() {
    let (chromium, site) = (Chromium::with_flags(&["--user-agent=doomed-spare"]), Site::start());
    let mut run = Run::on(&chromium, &[]);
    let new_tab = json!({"kind": "navigate", "url": navigate(&site)["url"], "new_tab": true});
    for _ in 0..5 {
        run.ok(new_tab.clone());
        let renderers = renderers_of("doomed-spare");
        // That of a closed tab may have gone since.
        let signal_all = |signal| {
            let pids = renderers.iter().filter_map(|pid| rustix::process::Pid::from_raw(*pid as i32));
            for pid in pids {
                let _ = rustix::process::kill_process(pid, signal);
            }
        };
        // A stopped process is still handed to the next tab, which it cannot outrun.
        signal_all(Signal::STOP);
        let ids = || chromium.tabs().iter().map(|tab| tab["id"].clone()).collect::<Vec<_>>();
        let before = ids();
        run.send(new_tab.clone());
        wait_until("the new tab", || ids().iter().any(|id| !before.contains(id)));
        signal_all(Signal::KILL);
        run.receive().ok();
        run.ok(json!({"kind": "close"}));
    }
}

#[test]
#[ignore = "live"]
fn a_tab_that_is_killed_in_a_click_is_a_typed_failure_and_navigate_recovers() {
    let (chromium, site) = (Chromium::with_flags(&["--user-agent=doomed-renderer"]), Site::start());
    let calls = Calls::to(&chromium.url);
    let call = freeze(&calls, &site);
    renderers_of("doomed-renderer").into_iter().for_each(|pid| signal(pid, Signal::KILL));
    failed_after_acting(call, "tab_crashed");

    calls.ok(navigate(&site));
    calls.ok(click("Pay"));
    assert_eq!((times(&site, "paid"), site.visits_to("/hang").len()), (1, 1));
    calls.says(&["stop"]);
    wait_until_no_tab_is_left(&chromium);
}

#[test]
#[ignore = "live"]
fn a_browser_that_is_killed_in_a_click_is_a_typed_failure_and_its_successor_is_used() {
    let (mut chromium, site) = (Chromium::start(), Site::start());
    let proxy = Proxy::to(chromium.port, Gate::default());
    let calls = Calls::to(&proxy.url);
    let call = freeze(&calls, &site);
    chromium.kill();
    failed_after_acting(call, "backend_unavailable");
    assert_eq!(calls.attempt(navigate(&site)).refused("backend_unavailable").data()["may_have_acted"], Value::Null);

    let successor = Chromium::start();
    proxy.lead_to(successor.port);
    calls.ok(navigate(&site));
    calls.says(&["stop"]);
    wait_until_no_tab_is_left(&successor);
}

#[test]
#[ignore = "live"]
fn a_daemon_that_is_killed_in_a_click_says_so_and_the_click_is_not_repeated() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let calls = Calls::to(&chromium.url);
    let call = freeze(&calls, &site);
    signal(calls.daemon(), Signal::KILL);
    failed_after_acting(call, "backend_unavailable");

    calls.attempt(click("Pay")).refused("no_page");
    calls.ok(json!({"kind": "navigate", "url": site.cross}));
    assert_eq!((times(&site, "paid"), site.visits_to("/hang").len()), (0, 1));
    calls.says(&["stop"]);
    wait_until_no_tab_is_left(&chromium);
}

#[test]
#[ignore = "live"]
fn a_full_artifact_disk_fails_the_screenshot_and_nothing_else() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let calls = Calls::to(&chromium.url);
    let setup = "mkdir -p home/artifacts && mount -t tmpfs -o size=4k full home/artifacts && \
        head -c 4096 /dev/zero > home/artifacts/filler";
    let mut run = Run::spawn(with_private_mounts(&calls, setup).args(["run", "--evidence", "home/artifacts/log"]));
    assert!(run.ok(navigate(&site)).data()["evidence_error"].is_string());
    let refused = run.refused(json!({"kind": "vision"}), "screenshot_failed");
    assert!(refused.message().contains("space") && refused.field("artifact").is_empty(), "{refused}");
    run.ok(click("Pay"));
    assert_eq!(times(&site, "paid"), 1);
    run.finish();
    wait_until_no_tab_is_left(&chromium);
}

#[test]
#[ignore = "live"]
fn once_stdout_is_closed_nothing_more_is_done() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let calls = Calls::to(&chromium.url);
    let mut run = calls.command().arg("run").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = run.stdin.take().unwrap();
    writeln!(input, "{}", versioned(navigate(&site))).unwrap();
    Reply::parse(&BufReader::new(run.stdout.take().unwrap()).lines().next().unwrap().unwrap()).ok();
    input.write_all(format!("{}\n", versioned(click("Pay"))).repeat(5).as_bytes()).unwrap();

    assert_eq!(wait_for("run to end", || run.try_wait().unwrap()).code(), Some(1));
    assert!(times(&site, "paid") <= 1);
    wait_until_no_tab_is_left(&chromium);
}

#[test]
#[ignore = "live"]
fn thirty_two_calls_at_once_each_act_once() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let calls = Calls::to(&chromium.url);
    let at_once = |request: Value| {
        let call = |id: usize| {
            let mut request = request.clone();
            (request["id"], request["task_id"]) = (json!(id), json!(format!("task{}", id % 4)));
            calls.begin(request)
        };
        for (id, mut call) in (0..32).map(call).collect::<Vec<_>>().into_iter().enumerate() {
            let [reply]: [Reply; 1] = call.wait().replies().try_into().unwrap();
            assert_eq!(reply.ok()["id"], id);
        }
    };
    at_once(navigate(&site));
    at_once(click("Pay"));
    assert_eq!((site.visits_to("/shop.html").len(), times(&site, "paid"), chromium.tabs().len()), (32, 32, 5));

    let daemon = calls.daemon();
    calls.says(&["stop"]);
    wait_for_exit(daemon);
    wait_until_no_tab_is_left(&chromium);
}

#[test]
#[ignore = "live"]
fn memory_stays_flat_over_a_soak_of_eight_tasks() {
    const TASKS: usize = 8;
    const ROUNDS: usize = 6;
    let (chromium, site) = (Chromium::start(), Site::start());
    let mut run = Run::on(&chromium, &["--jobs", "8"]);
    let round = [
        json!({"kind": "type", "target": {"label": "Name"}, "text": "Ada"}),
        click("Pay"),
        json!({"kind": "console", "expression": "console.log('x'.repeat(100))"}),
        json!({"kind": "snapshot"}),
    ];
    let cycle: Vec<_> = [navigate(&site)].iter().chain([&round; ROUNDS].into_iter().flatten()).cloned().collect();
    let cycles = number_from("SOAK_ACTIONS", 10_000).div_ceil(TASKS * cycle.len());
    let resident_kib: Vec<usize> = (0..cycles)
        .map(|_| {
            for (mut request, task) in cycle.iter().flat_map(|request| (0..TASKS).map(|task| (request.clone(), task))) {
                request["task_id"] = json!(format!("task{task}"));
                run.send(request);
            }
            (0..TASKS * cycle.len()).for_each(|_| drop(run.receive().ok()));
            process_field(run.pid(), "rss").parse().unwrap()
        })
        .collect();

    // Each task's list of its last 200 requests fills during the first third.
    let (warm, last) = (resident_kib[cycles / 2], resident_kib[cycles - 1]);
    println!("{} actions: {warm} KiB resident after half of them, {last} KiB after all", cycles * TASKS * cycle.len());
    assert!(last <= warm + 1024, "{resident_kib:?}");
    assert_eq!((times(&site, "typed"), times(&site, "paid")), (cycles * TASKS * ROUNDS, cycles * TASKS * ROUNDS));
    run.finish();
    wait_until_no_tab_is_left(&chromium);
}
