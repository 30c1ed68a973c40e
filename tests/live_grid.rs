//! A real Selenium Grid.
#![cfg(unix)]

mod browsers;
mod support;

use std::{collections::HashMap, net::TcpListener, thread, time::Duration};

use browsers::{Server, spare_port};
use support::{Reply, Run, Site, Value, json, wait_until};

const TASKS: [&str; 4] = ["a", "b", "c", "d"];
const PAGE: &str = "<script src=/report.js></script><button onclick='report(location.hash.slice(1))'>Go</button>";

/// Sends one action for each task at once, and matches the results by `id`.
fn for_each_task(run: &mut Run, request: impl Fn(&str) -> Value) -> HashMap<String, Reply> {
    for task in TASKS {
        let mut request = request(task);
        (request["task_id"], request["id"]) = (task.into(), task.into());
        run.send(request);
    }
    TASKS.map(|_| run.receive()).into_iter().map(|reply| (reply.field("id").to_owned(), reply)).collect()
}

fn sessions(server: &Server) -> Vec<Value> {
    let status = server.status();
    let nodes = status["nodes"].as_array().cloned().unwrap_or_else(|| vec![status["node"].clone()]);
    let slots = nodes.iter().flat_map(|node| node["slots"].as_array().unwrap());
    slots.map(|slot| slot["session"]["sessionId"].clone()).filter(Value::is_string).collect()
}

#[test]
#[ignore = "live"]
fn when_a_node_dies_only_its_tasks_fail() {
    let bus = format!(
        "--publish-events tcp://127.0.0.1:{} --subscribe-events tcp://127.0.0.1:{}",
        spare_port(),
        spare_port()
    );
    let hub = Server::selenium(&format!("hub {bus}"));
    // The nodes advertise sockets at an address where nothing answers, as those in containers do.
    let nowhere = TcpListener::bind("127.0.0.1:0").unwrap();
    let slots = "-I chrome --max-sessions 2 --override-max-sessions true --session-timeout 15";
    let node = || Server::selenium(&format!("node {bus} {slots} --grid-url http://{}", nowhere.local_addr().unwrap()));
    let (doomed, survivor) = (node(), node());
    wait_until("both nodes", || hub.status()["nodes"].as_array().is_some_and(|nodes| nodes.len() == 2));

    let site = Site::start();
    let page = site.page("go.html", PAGE);
    let mut run = hub.run("chrome", &["--jobs", "4"]);
    let open_all = |run: &mut Run| {
        for_each_task(run, |task| json!({"kind": "navigate", "url": format!("{page}#{task}"), "new_tab": true}))
    };
    let mut opened = open_all(&mut run);
    // On a busy machine, four browsers take longer to start than one action may.
    for _ in 0..3 {
        if opened.values().any(|reply| reply.code() == "timeout") {
            opened = open_all(&mut run);
        }
    }
    assert!(opened.values().all(|reply| reply.data()["webdriver"]["protocol"] == "cdp"), "{opened:?}");
    let on_doomed = sessions(&doomed);
    let is_doomed = |task: &str| on_doomed.contains(&opened[task].data()["webdriver"]["session_id"]);
    let (lost, kept): (Vec<_>, Vec<_>) = TASKS.into_iter().partition(|task| is_doomed(task));
    assert_eq!((lost.len(), kept.len()), (2, 2));

    // Longer than the nodes let a session be idle.
    thread::sleep(Duration::from_secs(20));
    drop(doomed);
    let clicked = for_each_task(&mut run, |task| json!({"kind": "click", "ref": opened[task].reference("Go")}));
    for task in TASKS {
        assert_eq!(clicked[task].code(), if is_doomed(task) { "backend_unavailable" } else { "" }, "{}", clicked[task]);
    }
    wait_until("the clicks", || site.reports().len() >= 2);
    let mut reports = site.reports();
    reports.sort();
    assert_eq!(reports, kept);

    // A lost task starts again on the node that is left.
    run.ok(json!({"kind": "close", "task_id": kept[0]}));
    let again = run.ok(json!({"kind": "navigate", "task_id": lost[0], "url": page}));
    assert!(sessions(&survivor).contains(&again.data()["webdriver"]["session_id"]));
    run.finish();
    assert!(sessions(&survivor).is_empty());
}

#[test]
#[ignore = "live"]
fn firefox_on_a_grid_is_driven_over_bidi() {
    let grid = Server::selenium("standalone -I firefox");
    wait_until("the node", || grid.status()["ready"] == true);
    let site = Site::start();
    let mut run = grid.run("firefox", &[]);
    let page = run.open(&(site.page("go.html", PAGE) + "#fox"));
    assert_eq!(page.data()["webdriver"]["protocol"], "bidi");
    run.ok(json!({"kind": "click", "ref": page.reference("Go")}));
    site.saw(&["fox"]);
    run.finish();
    wait_until("the slot to be free", || sessions(&grid).is_empty());
}

#[test]
#[ignore = "live"]
fn a_download_is_fetched_from_a_grid_that_manages_them() {
    let grid = Server::selenium("standalone -I chrome -I firefox --enable-managed-downloads true");
    wait_until("the node", || grid.status()["ready"] == true);
    let site = Site::start();
    let link = |text| format!("<a href='/download?name=r.csv&text={text}'>{text}</a> ");
    let url = site.page("a.html", &["one", "two"].map(link).concat());
    for browser in ["chrome", "firefox"] {
        let settings = grid.settings(browser);
        let given = settings.iter().find(|(name, _)| name.ends_with("CAPABILITIES")).unwrap();
        let mut capabilities: Value = serde_json::from_str(&given.1).unwrap();
        capabilities["se:downloadsEnabled"] = true.into();
        let mut run = grid.run(browser, &["--webdriver-capabilities", &capabilities.to_string()]);
        run.open(&url);
        for text in ["one", "two"] {
            let got = run.ok(support::click(text));
            let path = got.data()["downloads"][0]["path"].as_str().unwrap_or_else(|| panic!("{browser}: {got}"));
            assert_eq!(std::fs::read_to_string(path).unwrap(), text);
        }
        run.finish();
    }
}
