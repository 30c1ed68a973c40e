//! A secret stays hidden however a result, a log or a transcript spells it, and hides nothing else.
#![cfg(unix)]

mod browsers;
mod support;

use std::fs;

use browsers::{Browser, on_every_browser};
use support::*;
use tempfile::TempDir;

on_every_browser!(
    a_password_is_hidden_however_we_reshape_it,
    a_weak_password_garbles_neither_the_next_page_nor_another_task
);

const LOGIN: &str = r#"<form action=untitled.html accept-charset=windows-1252><label>Password <input id=p name=p type=password></label>
    <button>Send</button></form><p id=shown></p><a href=orders/admin.html>Orders</a>
    <button onclick="console.log(shown.textContent = 'Password: ' + p.value)">Show</button>"#;
const ORDERS: &str = "Order 91234 totals 1234, says admin. Some text was accepted.";

/// The requests that type the password and have the page show it.
fn showing(site: &Site, password: &str) -> Vec<Value> {
    site.page("untitled.html", "Sent");
    site.page("orders/admin.html", ORDERS);
    vec![
        json!({"kind": "navigate", "url": site.page("login.html", LOGIN)}),
        json!({"kind": "type", "target": {"label": "Password"}, "text": password}),
        click("Show"),
    ]
}

fn all_ok(run: &mut Run, requests: &[Value]) -> Vec<Reply> {
    requests.iter().map(|request| run.ok(request.clone())).collect()
}

/// A recorded run, with an evidence log.
struct Recorded {
    live: Vec<Reply>,
    replayed: Vec<Reply>,
    /// The log and the transcript.
    stored: String,
}

fn record(requests: &[Value]) -> Recorded {
    let (chromium, folder) = (Chromium::start(), TempDir::new().unwrap());
    let [log, transcript, again] = ["log", "t", "again"].map(|name| folder.path().join(name).display().to_string());
    let mut run = Run::on(&chromium, &["--evidence", &log, "--record", &transcript]);
    let live = all_ok(&mut run, requests);
    run.finish();
    let replayed = all_ok(&mut Run::start(&["--evidence", &again, "--replay", &transcript]), requests);
    let stored = [format!("{log}/evidence.jsonl"), transcript].map(|file| fs::read_to_string(file).unwrap()).concat();
    Recorded { live, replayed, stored }
}

#[track_caller]
fn assert_absent(secret: &str, text: &str) {
    let around = |at: usize| String::from_utf8_lossy(&text.as_bytes()[at.saturating_sub(150)..at + secret.len()]);
    assert_eq!(text.find(secret).map(around), None);
}

fn a_password_is_hidden_however_we_reshape_it(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    for password in ["Zq7*otter_2", " Zq7  otter2 ", &format!("Zq7{}", "0123456789".repeat(120)), "Zq7é€ 日/otter"]
    {
        let reading = ["read", "console"].map(|kind| json!({"kind": kind}));
        let leaving = [json!({"kind": "find", "text": "Password:"}), click("Send"), json!({"kind": "tabs"})];
        let replies = all_ok(&mut run, &[showing(&site, password), reading.into(), leaving.into()].concat());
        assert!(replies[2].text().contains("Password: [redacted]"), "{}", replies[2]);
        assert_absent("Zq7", &format!("{replies:?}"));
    }
}

fn a_weak_password_garbles_neither_the_next_page_nor_another_task(browser: &Browser) {
    let (site, mut run) = (Site::start(), browser.run(&[]));
    for password in ["admin", "1234"] {
        let replies = all_ok(&mut run, &[showing(&site, password), vec![click("Orders")]].concat());
        assert!(replies[2].text().contains("Password: [redacted]"), "{}", replies[2]);
        assert_eq!((replies[3].text(), replies[3].field("url")), (ORDERS, &*site.url("orders/admin.html")));
        assert_absent(&format!("Password: {password}"), &run.ok(json!({"kind": "console"})).to_string());
        assert_absent(password, run.ok(json!({"kind": "back"})).text());
        let sent = all_ok(&mut run, &[showing(&site, password), vec![click("Send")]].concat());
        assert!(sent[3].field("url").ends_with("?p=[redacted]"), "{}", sent[3]);
    }
    let url = site.url("orders/admin.html?role=admin");
    let other = run.ok(json!({"kind": "navigate", "url": url, "task_id": "other"}));
    assert_eq!((other.text(), other.field("url")), (ORDERS, &*url));
}

#[test]
#[ignore = "live"]
fn a_reshaped_password_reaches_neither_log_nor_transcript() {
    let later =
        [json!({"kind": "read"}), json!({"kind": "find", "text": "Password:"}), click("Send"), json!({"kind": "tabs"})];
    let site = Site::start();
    let recorded = record(&[showing(&site, &format!("Zq7*é  {}", "otter".repeat(30))), later.into()].concat());
    ["Zq7", "otterotter"].iter().for_each(|part| assert_absent(part, &recorded.stored));
}

#[test]
#[ignore = "live"]
fn tables_request_details_and_the_har_file_hide_their_own_tasks_password() {
    let (chromium, site, folder) = (Chromium::start(), Site::start(), TempDir::new().unwrap());
    let har = folder.path().join("a.har");
    let mut run = Run::on(&chromium, &["--har", har.to_str().unwrap()]);
    let url = site.page(
        "a.html",
        "<label>Password <input id=p type=password></label><table><tr><th>Who<th>What<tr><td>admin<td id=c></table>
        <button onclick=\"fetch('/echo', {method: 'POST', body: JSON.stringify({p: c.textContent = p.value})})\">Go</button>",
    );
    let table = |run: &mut Run, task: &str| {
        let reply = run.ok(json!({"kind": "table", "format": "csv", "task_id": task}));
        fs::read_to_string(reply.field("artifact")).unwrap()
    };
    for password in ["Zq7\"otter,2", "admin"] {
        run.open(&url);
        run.ok(json!({"kind": "type", "target": {"label": "Password"}, "text": password}));
        run.ok(click("Go"));
        let rows = table(&mut run, "");
        assert!(rows.contains(",\"[redacted]\""), "{rows}");
        run.open("about:blank");
        let rows = run.ok(json!({"kind": "requests"})).data()["requests"].clone();
        let sent = rows.as_array().unwrap().iter().rfind(|row| row["method"] == "POST").unwrap();
        let details = run.ok(json!({"kind": "requests", "request_id": sent["request_id"]})).to_string();
        ["Zq7", "admin"].iter().for_each(|password| assert_absent(password, &details));
    }
    run.ok(json!({"kind": "navigate", "url": url, "task_id": "other"}));
    assert!(table(&mut run, "other").contains("admin"));
    run.finish();
    let archived = fs::read_to_string(har).unwrap();
    assert_eq!(archived.matches(r#"{\"p\":\"[redacted]\"}"#).count(), 2, "{archived}");
}

#[test]
#[ignore = "live"]
fn credentials_in_addresses_reach_neither_log_nor_transcript() {
    let site = Site::start();
    let links = "<a href='/reset?token=Tk1'>Reset</a> <a href='http://ada:Tk2@a.test/'>Files</a>";
    let bare = site.page("a.html", links).replace("http://", "") + "?api_key=Tk3";
    let with_login = site.url("a.html").replace("://", "://ada:Tk4-otter@");
    let reading = ["read", "tabs", "requests"].map(|kind| json!({"kind": kind}));
    let visit = |url| [&[json!({"kind": "navigate", "url": url})], &reading[..]].concat();
    let recorded = record(&[visit(bare), visit(with_login)].concat());
    ["Tk1", "Tk2", "Tk3", "Tk4"].iter().for_each(|token| assert_absent(token, &recorded.stored));
    ["Tk2", "Tk4"].iter().for_each(|password| assert_absent(password, &format!("{:?}", recorded.live)));
    assert!(recorded.live[1].text().contains("/reset?token=Tk1"), "the caller can still follow the link");
}

#[test]
#[ignore = "live"]
fn an_ordinary_word_as_a_cookie_or_a_password_leaves_a_replay_readable() {
    let site = Site::start();
    let consent = site.url("echo?text=Hello&header=Set-Cookie:consent%3Daccepted");
    let requests = [vec![json!({"kind": "navigate", "url": consent})], showing(&site, "text"), vec![click("Orders")]];
    let recorded = record(&requests.concat());
    assert_absent("Password: text", &recorded.stored);
    assert_eq!((recorded.replayed[4].text(), &recorded.replayed[3]), (ORDERS, &recorded.live[3]));
}
