//! `--allow-origin`. The site's own log shows whether a request left, and each way out is first shown to work
//! without the allowlist.
#![cfg(unix)]

mod browsers;
mod support;

use browsers::{Browser, on_every_browser};
use support::*;

on_every_browser!(
    no_request_leaves_for_another_origin,
    the_callers_own_scripts_and_commands_stay_inside_too,
    neither_webrtc_nor_webtransport_sends_a_packet
);

/// Each goes to `away`, and says whether the result can name it.
const WAYS_OUT: [(&str, bool); 17] = [
    ("location = away", true),
    ("location = '/redirect?to=' + away", true),
    ("window.open(away)", true),
    ("window.open('/redirect?to=' + away)", false),
    ("window.open('').fetch(away)", false),
    ("add(`<form method=post action=${away}>`).submit()", true),
    ("add(`<iframe src=${away}>`)", true),
    ("add(`<iframe sandbox=allow-scripts srcdoc='<script>fetch(&quot;${away}&quot;)</` + `script>'>`)", false),
    ("add(`<img src=${away}>`)", true),
    ("add(`<link rel=prefetch href=${away}>`)", false),
    ("add(`<a href=#x ping=${away}>`).click()", false),
    ("fetch('/redirect?to=' + away)", true),
    ("navigator.sendBeacon(away)", true),
    ("new WebSocket(away.replace('http', 'ws'))", true),
    ("new Worker(script(`fetch('${away}')`))", false),
    ("new SharedWorker(script(`fetch('${away}')`))", false),
    ("navigator.serviceWorker.register('worker.js?' + away)", false),
];

fn try_way(run: &mut Run, site: &Site, way: &str, path: &str) -> Reply {
    let tools = format!(
        "const away = '{}{path}', script = code => URL.createObjectURL(new Blob([code])); \
        const add = html => (document.body.insertAdjacentHTML('beforeend', html), document.body.lastChild);",
        site.cross
    );
    run.open(&site.page(
        "page.html",
        &format!("<button>Go</button><script>{tools} onclick = event => {{ if (event.isTrusted) {way} }}</script>"),
    ));
    run.ok(json!({"kind": "click", "target": {"text": "Go"}}))
}

fn no_request_leaves_for_another_origin(browser: &Browser) {
    let site = Site::start();
    site.file("worker.js", "oninstall = event => event.waitUntil(fetch(location.search.slice(1)))");
    let (mut limited, mut free) = (browser.run(&["--allow-origin", &site.origin]), browser.run(&[]));
    for (index, (way, is_named)) in WAYS_OUT.into_iter().enumerate() {
        browser.case(way, || {
            let result = try_way(&mut limited, &site, way, "/outside");
            assert!(result.text().contains("Go") || result["url"] == "about:blank", "{way}: {result}");
            assert!(!is_named || result.data()["blocked"].to_string().contains("/outside"), "{way}: {result}");
            let path = format!("/free{index}");
            try_way(&mut free, &site, way, &path);
            wait_until(way, || !site.visits_to(&path).is_empty());
            assert!(site.visits_to("/outside").is_empty(), "{way}");
        });
    }
}

fn the_callers_own_scripts_and_commands_stay_inside_too(browser: &Browser) {
    let site = Site::start();
    let mut run = browser.run(&["--allow-origin", &site.origin]);
    let away = format!("{}/outside", site.cross);
    run.open(&site.page("page.html", "Here"));
    run.refused(
        json!({"kind": "console", "expression": format!("fetch('{away}', {{mode: 'no-cors'}})")}),
        "script_error",
    );
    // Another port of an allowed host is another origin, though a browser's own proxy rules may not tell.
    let neighbour = Site::start();
    run.evaluate(&format!(
        "new Promise(end => new WebSocket('{}').onclose = () => end(0))",
        neighbour.origin.replace("http", "ws")
    ));
    assert!(neighbour.visits().is_empty());
    for method in ["Page.navigate", "Target.createTarget", "Fetch.disable", "Target.createBrowserContext"] {
        run.refused(json!({"kind": "cdp", "method": method, "params": {"url": away}}), "policy_denied");
    }
    let redirected =
        run.refused(json!({"kind": "navigate", "url": site.url(&format!("redirect?to={away}"))}), "policy_denied");
    assert_eq!(redirected.data()["blocked"], json!([away]));
    assert_eq!(run.ok(json!({"kind": "snapshot"})).text(), "Here");
    assert!(site.visits_to("/outside").is_empty());
}

fn neither_webrtc_nor_webtransport_sends_a_packet(browser: &Browser) {
    let (site, socket) = (Site::start(), std::net::UdpSocket::bind("127.0.0.1:0").unwrap());
    let away = socket.local_addr().unwrap();
    let mut run = browser.run(&["--allow-origin", &site.origin]);
    let script = format!(
        "onclick = async () => {{
            const frame = document.body.appendChild(document.createElement('iframe'));
            const peers = [window, frame.contentWindow, open('')].map(scope => typeof scope.RTCPeerConnection);
            try {{ await new WebTransport('https://{away}/').ready }} catch {{ report(peers) }}
        }}"
    );
    run.open(&site.page("page.html", &format!("<button>Go</button><script>{script}</script>")));
    run.ok(json!({"kind": "click", "target": {"text": "Go"}}));
    site.saw(&["undefined,undefined,undefined"]);
    socket.set_nonblocking(true).unwrap();
    assert!(socket.recv(&mut [0; 2048]).is_err());
}
