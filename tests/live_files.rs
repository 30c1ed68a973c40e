//! Uploads, downloads and login state.
#![cfg(unix)]

mod browsers;
mod support;

use std::fs;

use browsers::{Browser, on_every_browser};
use support::*;

on_every_browser!(
    a_file_arrives_once_by_input_chooser_or_drop,
    a_download_is_reported_by_the_action_that_began_it,
    a_download_past_the_disk_limit_is_not_kept,
    a_download_that_outlasts_our_hold_on_the_folder_is_still_reported,
    a_file_input_behind_a_modal_dialog_is_refused,
);

const TELL: &str = "<script>const tell = async files => { for (const file of files) report(file.name + '=' + await file.text()) }</script>";

fn a_file_arrives_once_by_input_chooser_or_drop(browser: &Browser) {
    let (site, folder) = (Site::start(), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("a.txt"), "one").unwrap();
    // An empty file cannot show that the browser sees it, so it goes as a remote browser's would: by its bytes.
    fs::write(folder.path().join("b.txt"), "").unwrap();
    let input = "<input type=file id=i onchange=tell(files)";
    let pick =
        "const i = document.createElement('input'); i.type = 'file'; i.onchange = () => tell(i.files); i.click()";
    site.page("frame.html", &format!("{TELL}<button id=t onclick=\"{pick}\">Pick</button>"));
    let mut run = browser.run(&["--upload-dir", folder.path().to_str().unwrap()]);
    let upload = |files: &[&str]| json!({"kind": "upload", "target": {"css": "#t"}, "files": files});
    let mut expected = Vec::new();
    for html in [
        "<input type=file id=t hidden onchange=tell(files)>".to_owned(),
        format!("<label id=t for=i>Pick</label>{input} hidden>"),
        format!("<button id=t onclick='setTimeout(() => i.click(), 200)'>Pick</button>{input} hidden>"),
        format!("<div id=t onclick=\"{pick}\">Pick</div>"),
        "<div id=t ondragover='return false' ondrop='tell(event.dataTransfer.files); return false'>Drop</div>"
            .to_owned(),
        "<div id=t ondragover='v.hidden = false; return false'>Drop</div><div id=v hidden style='position:fixed;inset:0' \
         ondragover='return false' ondrop='tell(event.dataTransfer.files); return false'></div>"
            .to_owned(),
        "<iframe src={{CROSS}}/frame.html></iframe>".to_owned(),
    ] {
        for (file, told) in [("a.txt", "a.txt=one"), ("b.txt", "b.txt=")] {
            run.open(&site.page("page.html", &format!("{TELL}{html}")));
            run.ok(upload(&[file]));
            expected.push(told);
            site.saw(&expected);
        }
    }
    let page = site.page("page.html", "<p id=t>No use</p>");
    run.open(&page);
    run.refused(upload(&["a.txt"]), "not_editable");
    assert_eq!(run.ok(json!({"kind": "snapshot"}))["url"], page);
    run.open(&site.page(
        "page.html",
        "<button id=t onclick=\"confirm('Replace?') && i.click()\">Pick</button><input type=file id=i hidden>",
    ));
    assert_eq!(run.refused(upload(&["a.txt"]), "dialog_pending").data()["may_have_acted"], true);
    run.ok(json!({"kind": "dialog", "dialog_action": "dismiss"}));
    run.open(&site.page("page.html", "<input type=file id=t webkitdirectory>"));
    run.refused(upload(&["a.txt"]), "value_rejected");
    run.open(&site.page("page.html", "<input type=file id=t accept='image/*,.pdf'>"));
    assert!(run.ok(upload(&["a.txt"])).message().contains("asks for image/*"));
    run.open(&site.page("page.html", "<input type=file id=t>"));
    run.refused(upload(&["a.txt", "b.txt"]), "value_rejected");
    assert!(run.ok(json!({"kind": "click", "target": {"css": "#t"}})).message().contains("upload"));
}

fn a_download_is_reported_by_the_action_that_began_it(browser: &Browser) {
    let site = Site::start();
    let file = "/download?name=a.csv&text=a,b&delay=700";
    let blob = "Object.assign(document.createElement('a'), {download: 'a.csv', href: window.URL.createObjectURL(new Blob(['a,b']))}).click()";
    site.page("frame.html", &format!("<a href='{file}'>Get</a>"));
    let check = |result: Reply, case: &str| {
        let got = &result.data()["downloads"][0];
        assert!(
            got["name"] == "a.csv"
                && got["bytes"] == 3
                && result.data()["settled"] != false
                && result.text().contains("Get"),
            "{case}: {result}"
        );
        assert_eq!(fs::read_to_string(got["path"].as_str().unwrap()).unwrap(), "a,b");
    };
    for flags in [&[][..], &["--isolate"]] {
        let mut run = browser.run(flags);
        for html in [
            format!("<a href='{file}'>Get</a>"),
            format!("<a href='{file}' target=_blank>Get</a>"),
            "<a href='/echo?text=a,b&delay=700' download=a.csv>Get</a>".to_owned(),
            format!("<button onclick=\"setTimeout(() => {blob}, 200)\">Get</button>"),
            format!("<form method=post action='{file}'><button>Get</button></form>"),
            "<iframe src={{CROSS}}/frame.html></iframe>".to_owned(),
        ] {
            run.open(&site.page("page.html", &html));
            check(run.ok(json!({"kind": "click", "target": {"text": "Get"}})), &html);
        }
        for new_tab in [false, true] {
            check(run.ok(json!({"kind": "navigate", "url": site.url(file), "new_tab": new_tab})), "navigate");
        }
        run.finish();
    }
}

fn a_download_past_the_disk_limit_is_not_kept(browser: &Browser) {
    let site = Site::start();
    let mut run = browser.run(&["--max-artifact-mb", "1"]);
    run.open(&site.page("page.html", "<a id=a download=big.bin>Get</a><script>a.href = URL.createObjectURL(new Blob([new Uint8Array(3e6)]))</script>"));
    let result = run.ok(json!({"kind": "click", "target": {"text": "Get"}}));
    assert!(result.data()["downloads"].is_null() && result.message().contains("limit"), "{result}");
    let folders = || fs::read_dir(run.home().join("run")).unwrap().flatten();
    let is_for_downloads = |folder: &fs::DirEntry| folder.file_name().to_string_lossy().starts_with("downloads");
    assert!(folders().any(|folder| is_for_downloads(&folder)));
    wait_until("the file to go", || {
        folders().filter(is_for_downloads).all(|one| one.path().read_dir().unwrap().next().is_none())
    });
}

#[test]
#[ignore = "live"]
fn login_state_moves_between_isolated_tasks_and_holds_only_the_tasks_own_sites() {
    let (chromium, site) = (Chromium::start(), Site::start());
    let sign_in = site.page(
        "in.html",
        "<script>document.cookie = 'session=crumb'; localStorage.who = 'amber'; fetch('{{CROSS}}/echo', {mode: 'no-cors'}); report('in')</script>",
    );
    let whoami = site.page("who.html", "<script>document.write(`[${document.cookie} ${localStorage.who}]`)</script>");
    chromium.open_tab(
        &site
            .page("own.html", "<script>document.cookie = 'operators=own'; report('own')</script>")
            .replace(&site.origin, &site.cross),
    );
    site.saw(&["own"]);

    let mut shared = Run::on(&chromium, &[]);
    shared.open(&sign_in);
    let saved = shared.ok(json!({"kind": "save_state"}));
    let file = fs::read_to_string(saved.data()["path"].as_str().unwrap()).unwrap();
    assert!(
        file.contains("crumb")
            && file.contains("amber")
            && !file.contains("operators")
            && !saved.to_string().contains("crumb")
    );
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&fs::metadata(saved.data()["path"].as_str().unwrap()).unwrap()) & 0o777,
        0o600
    );

    let mut isolated = Run::on(&chromium, &["--isolate", "--home", shared.home().to_str().unwrap()]);
    assert_eq!(isolated.open(&whoami).text(), "[ undefined]");
    isolated.ok(json!({"kind": "load_state"}));
    assert_eq!(isolated.ok(json!({"kind": "reload"})).text(), "[session=crumb amber]");
    assert_eq!(isolated.ok(json!({"kind": "navigate", "url": whoami, "task_id": "other"})).text(), "[ undefined]");
    assert!(site.visits_to("/").is_empty());

    let mut fenced = Run::on(&chromium, &["--allow-origin", &site.origin]);
    assert!(fenced.open(&whoami).text().contains("session=crumb"));
    assert!(!fenced.ok(json!({"kind": "cdp", "method": "Storage.getCookies"})).to_string().contains("operators"));
}

fn a_download_that_outlasts_our_hold_on_the_folder_is_still_reported(browser: &Browser) {
    use std::io::{Read, Write};
    let (site, slow) = (Site::start(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let mut run = browser.run(&[]);
    run.open(&site.page("page.html", &format!("<a href='http://{}/a.bin'>Get</a>", slow.local_addr().unwrap())));
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let mut connections = slow.incoming().flatten();
            let mut asker = connections.find(|one| (&*one).read(&mut [0; 4096]).is_ok_and(|n| n > 0)).unwrap();
            let head = "HTTP/1.1 200 OK\r\nContent-Disposition: attachment\r\nContent-Length: 4001\r\n\r\n";
            write!(asker, "{head}{}", "x".repeat(4000)).unwrap();
            std::thread::sleep(std::time::Duration::from_secs(11));
            asker.write_all(b"y").unwrap();
        });
        let begun = run.ok(json!({"kind": "click", "target": {"text": "Get"}, "timeout_ms": 4000}));
        assert!(begun.data()["downloads"].is_null(), "{begun}");
    });
    let path = wait_for("the download", || {
        run.ok(json!({"kind": "snapshot"})).data()["downloads"][0]["path"].as_str().map(str::to_owned)
    });
    assert_eq!(fs::read(path).unwrap().len(), 4001);
}

fn a_file_input_behind_a_modal_dialog_is_refused(browser: &Browser) {
    let (site, folder) = (Site::start(), tempfile::tempdir().unwrap());
    let file = folder.path().join("a.txt");
    fs::write(&file, "a").unwrap();
    let mut run = browser.run(&["--upload-dir", folder.path().to_str().unwrap()]);
    let html = "<input type=file onchange=report('file')><dialog id=d>Wait</dialog><script>d.showModal()</script>";
    run.open(&site.page("page.html", html));
    run.refused(json!({"kind": "upload", "target": {"css": "input"}, "files": [file]}), "target_inert");
    let html = "<label for=f>Attach</label><div inert><input id=f type=file onchange=report('file')></div>";
    run.open(&site.page("inert.html", html));
    run.refused(json!({"kind": "upload", "target": {"css": "label"}, "files": [file]}), "target_inert");
    site.saw(&[]);
}
