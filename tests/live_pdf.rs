//! `read` and `find` on PDFs.
#![cfg(unix)]

mod browsers;
mod support;

use std::fs;

use browsers::{Browser, on_every_browser};
use support::{Run, Site, json};

on_every_browser!(
    a_pdf_in_a_tab_is_read_and_searched_by_page,
    an_embedded_pdf_is_read_in_its_place,
    a_pdf_that_answered_a_form_is_not_asked_for_again,
    a_pdf_without_readable_text_says_why,
);

const AMPLE_MS: u64 = 120_000;

/// A file with a line of text on each page. `trailer` adds to its trailer.
fn pdf(pages: &[&str], trailer: &str) -> String {
    let kids: Vec<_> = (0..pages.len()).map(|page| format!("{} 0 R", 4 + 2 * page)).collect();
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        format!("<</Type/Pages/Kids[{}]/Count {}/MediaBox[0 0 300 150]>>", kids.join(" "), pages.len()),
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>".to_owned(),
    ];
    for line in pages {
        let (contents, stream) = (objects.len() + 2, format!("BT /F1 12 Tf 20 100 Td ({line}) Tj ET"));
        objects.push(format!("<</Type/Page/Parent 2 0 R/Contents {contents} 0 R/Resources<</Font<</F1 3 0 R>>>>>>"));
        objects.push(format!("<</Length {}>>\nstream\n{stream}\nendstream", stream.len()));
    }
    let size = objects.len() + 1;
    let (mut file, mut table) = ("%PDF-1.4\n".to_owned(), format!("xref\n0 {size}\n0000000000 65535 f \n"));
    for (object, number) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    format!("{file}{table}trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{}\n%%EOF\n", file.len())
}

/// A viewer takes long to start on a slow machine.
fn start(browser: &Browser) -> (Site, Run) {
    (Site::start(), browser.run(&["--timeout-ms", &AMPLE_MS.to_string()]))
}

fn a_pdf_in_a_tab_is_read_and_searched_by_page(browser: &Browser) {
    let (site, mut run) = start(browser);
    let file = pdf(&["Owed: 418 coins", "Paid: 7 coins"], "");
    run.open(&site.page("login.html", "<script>document.cookie = 'who=ann'</script>"));
    let shown = run.open(&format!("{}?header=Cache-Control:no-store", site.file("bill.pdf", &file)));
    assert!(shown.data()["unseen"].to_string().contains("PDF; use read or find"), "{shown}");

    let read = run.ok(json!({"kind": "read"}));
    assert_eq!(read.text(), "## Page 1 of 2\n\nOwed: 418 coins\n\n## Page 2 of 2\n\nPaid: 7 coins");
    assert_eq!(fs::read_to_string(read.field("artifact")).unwrap(), file);
    assert_eq!(run.ok(json!({"kind": "read", "page": 2})).text(), "## Page 2 of 2\n\nPaid: 7 coins");
    run.refused(json!({"kind": "read", "page": 3}), "invalid_request");

    let found = run.ok(json!({"kind": "find", "text": "COINS", "nth": 2}));
    assert_eq!((&found.data()["count"], &found.data()["matches"]), (&json!(2), &json!(["page 2: Paid: 7 coins"])));
    run.refused(json!({"kind": "find", "text": "bill.pdf"}), "target_not_found");

    let visits = site.visits_to("/bill.pdf");
    assert!(visits.len() <= 2 && visits.iter().all(|visit| visit.headers["cookie"] == "who=ann"), "{visits:?}");
}

fn an_embedded_pdf_is_read_in_its_place(browser: &Browser) {
    let (site, mut run) = start(browser);
    site.file("bill.pdf", &pdf(&["Owed: 418 coins"], ""));
    for element in ["<embed src=bill.pdf>", "<iframe src={{CROSS}}/bill.pdf></iframe>"] {
        run.open(&site.page("case.html", &format!("<p>Before</p>{element}<p>After: 2 coins</p>")));
        let read = run.ok(json!({"kind": "read"}));
        assert_eq!(read.text(), "Before\n\n## Page 1 of 1\n\nOwed: 418 coins\n\nAfter: 2 coins", "{element}");
        let found = run.ok(json!({"kind": "find", "text": "coins", "nth": 2}));
        assert_eq!(found.data()["matches"], json!(["page 1: Owed: 418 coins"]), "{element}");
    }
}

fn a_pdf_that_answered_a_form_is_not_asked_for_again(browser: &Browser) {
    let (site, mut run) = start(browser);
    site.file("bill.pdf", &pdf(&["Owed: 418 coins"], ""));
    let form = run.open(&site.page("form.html", "<form method=post action=bill.pdf><button>Pay</button></form>"));
    run.ok(json!({"kind": "click", "ref": form.reference("Pay")}));
    let read = run.attempt(json!({"kind": "read"}));
    // Only Firefox's viewer hands over the file that it has.
    let said = if browser.name == "firefox" { "418 coins" } else { "answered a form" };
    assert!(read.to_string().contains(said), "{read}");
    assert_eq!(site.visits_to("/bill.pdf").len(), 1);
}

fn a_pdf_without_readable_text_says_why(browser: &Browser) {
    let (site, mut run) = start(browser);
    let key = "ab".repeat(32);
    let lock = format!("/ID[<{key}><{key}>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{key}>/U<{key}>>>");
    for (name, file, code, said) in [
        ("scan.pdf", pdf(&[""], ""), "", "has no text"),
        ("torn.pdf", pdf(&["Owed"], "")[..90].to_owned(), "unsupported", "is damaged"),
        ("locked.pdf", pdf(&["Owed"], &lock), "unsupported", "is encrypted"),
    ] {
        run.open(&site.file(name, &file));
        let read = run.attempt(json!({"kind": "read"}));
        assert!(read.code() == code && read.message().contains(said), "{name}: {read}");
    }
}
