//! The timeline's layout. It has no script, and no links: an address from a page is shown, never followed.

use std::collections::HashSet;

use indexmap::IndexMap;
use serde_json::Value;

use super::html::Html;
use crate::{
    contract::{Data, data::consequence_line},
    evidence::{Record, Step, Timeline, View},
};

const HEAD: &str = concat!(
    "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n",
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; ",
    "style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'\">\n",
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
    "<title>Evidence report</title>\n<style>\n",
    include_str!("report.css"),
    "</style></head><body>\n",
);

/// Past this a browser struggles to open the file.
const MAX_EMBEDDED_BYTES: usize = 64 << 20;

/// The request fields that say what an action was about, in reading order.
const TELLING_FIELDS: &str = "name args url target ref to text secret gone values files key direction expression method pattern device request_id \
    dialog_action tab_action workspace_action status question reason";

struct Report<'a> {
    html: Html,
    timeline: &'a Timeline,
    has_many_tasks: bool,
    room_for_screenshots: usize,
}

pub fn report(timeline: &Timeline) -> String {
    let records = timeline.records();
    let has_many_tasks = records.iter().map(|record| &record.task).collect::<HashSet<_>>().len() > 1;
    let mut report =
        Report { html: Html::default(), timeline, has_many_tasks, room_for_screenshots: MAX_EMBEDDED_BYTES };
    report.html.markup(HEAD).markup("<header><h1>Evidence report</h1>");
    report.verdicts(&records);
    report.totals(&records);
    report.html.markup("</header>\n<main>");
    report.steps(&timeline.steps, "");
    report.html.markup("</main></body></html>\n");
    report.html.finish()
}

impl Report<'_> {
    /// Each task's last `finish_test`.
    fn verdicts(&mut self, records: &[&Record]) {
        let finished = records.iter().filter(|record| record.kind() == "finish_test" && record.is_accepted());
        let verdicts: IndexMap<_, _> = finished.map(|record| (&record.task, &record.outcome.data)).collect();
        if verdicts.is_empty() {
            self.html.markup("<p class=\"verdict\"><b>No verdict</b><span>finish_test was not called.</span></p>");
        }
        for (task, data) in verdicts {
            let (class, word) = match text_of(data, "status") {
                "passed" => ("verdict passed", "Passed"),
                "partial" => ("verdict partial", "Partial"),
                _ => ("verdict failed", "Failed"),
            };
            self.html.open("p", class).leaf("b", "status", word).leaf("span", "reason", text_of(data, "reason"));
            self.task(task).markup("</p>");
        }
    }

    fn totals(&mut self, records: &[&Record]) {
        let failed = records.iter().filter(|record| !record.is_accepted()).count();
        let busy = self.timeline.steps.iter().map(|step| step.record.elapsed_ms).fold(0, u64::saturating_add);
        let began = records.iter().map(|record| record.started).min();
        self.html.open("dl", "totals");
        for (name, value) in [
            ("Actions", records.len().to_string()),
            ("Failed", failed.to_string()),
            ("Time in actions", duration(busy)),
            ("Began", began.map_or("never".into(), |time| time.strftime("%Y-%m-%d %H:%M:%S UTC").to_string())),
        ] {
            self.html.markup("<div>").leaf("dt", "name", name).leaf("dd", "value", &value).markup("</div>");
        }
        self.html.markup("</dl>");
        if let Some(first) = self.timeline.unreadable.first() {
            let count = self.timeline.unreadable.len();
            let note = format!(
                "Unreadable lines left out: {count}, from line {first}. A process that is killed while writing leaves one."
            );
            self.html.leaf("p", "note", &note);
        }
    }

    fn steps(&mut self, steps: &[Step], parent: &str) {
        self.html.markup("<ol>\n");
        for (index, step) in steps.iter().enumerate() {
            let (record, number) = (&step.record, format!("{parent}{}", index + 1));
            self.html.open("li", if record.is_accepted() { "step" } else { "step failed" });
            self.html.leaf("span", "number", &number).markup("<details class=\"entry\"><summary>");
            self.headline(record);
            self.html.markup("</summary>");
            self.particulars(record);
            self.html.markup("</details>");
            if let (Some(kind), "") = (record.within.last(), parent) {
                self.html.leaf("p", "note", &format!("Part of a {kind} that never finished."));
            }
            self.screenshot(record);
            if !step.steps.is_empty() {
                self.steps(&step.steps, &format!("{number}."));
            }
            self.html.markup("</li>\n");
        }
        self.html.markup("</ol>");
    }

    fn headline(&mut self, record: &Record) {
        self.html.open("span", "line").leaf("b", "kind", record.kind()).leaf("span", "subject", &subject(record));
        self.task(&record.task).leaf("span", "time", &duration(record.elapsed_ms)).markup("</span>");
        if let Some(code) = &record.outcome.code {
            self.html.open("span", "why").leaf("code", "code", code).text(&record.outcome.message);
            let doubt = if record.may_have_acted() { "The page may have been touched." } else { "" };
            self.html.leaf("em", "doubt", doubt).markup("</span>");
        } else if !record.after.url.is_empty() && record.after.url != record.before.url {
            self.html.leaf("span", "arrival", &format!("→ {}", record.after.title));
        }
        for line in record.outcome.data.iter().filter_map(|(name, value)| consequence_line(name, value)) {
            self.html.leaf("span", "consequence", &line);
        }
    }

    fn particulars(&mut self, record: &Record) {
        self.html.open("div", "particulars");
        for (title, text) in [
            ("Request", format!("{:#}", Value::from(record.request.clone()))),
            ("Outcome", format!("{:#}", serde_json::json!(record.outcome))),
            ("Page before", page(&record.before)),
            ("Page after", page(&record.after)),
        ] {
            self.html.markup("<section>").leaf("h2", "title", title).leaf("pre", "text", &text).markup("</section>");
        }
        let mut footer = format!("{:.3} · process {}", record.started, record.run);
        if !record.clipped.is_empty() {
            footer += &format!(" · too large to keep whole: {}", record.clipped.join(", "));
        }
        self.html.leaf("p", "footer", &footer).markup("</div>");
    }

    fn screenshot(&mut self, record: &Record) {
        let Some(name) = &record.screenshot else { return };
        match self.timeline.screenshot(record) {
            Some(png) if png.len() <= self.room_for_screenshots => {
                self.room_for_screenshots -= png.len();
                self.html.markup("<details class=\"shot\"><summary>").png(&png).markup("</summary></details>")
            }
            Some(_) => self.html.leaf("p", "note", &format!("The report is full; this screenshot is in {name}.")),
            None => self.html.leaf("p", "note", "The screenshot is missing, or is not the one that was stored."),
        };
    }

    fn task(&mut self, task: &str) -> &mut Html {
        self.html.leaf("span", "task", if self.has_many_tasks { task } else { "" })
    }
}

fn subject(record: &Record) -> String {
    let words = TELLING_FIELDS.split_whitespace().filter_map(|field| {
        // A ref says nothing to a reader; what it stood for does.
        let lasting = record.targets.first().filter(|target| field == "ref" && target.is_object());
        let value = record.request.get(field)?;
        Some(match (field, lasting.unwrap_or(value)) {
            ("text" | "gone" | "args", value) => value.to_string(),
            (_, Value::String(text)) => text.clone(),
            (_, Value::Object(target)) if target.contains_key("role") => {
                format!("{} “{}”", text_of(target, "role"), text_of(target, "name"))
            }
            ("ref" | "target", Value::Object(target)) if target.len() == 1 => {
                target.keys().map(|key| format!("{key} “{}”", text_of(target, key))).collect()
            }
            (_, value) => value.to_string(),
        })
    });
    words.collect::<Vec<_>>().join("  ")
}

fn page(view: &View) -> String {
    format!("{}\n{}\n\n{}", view.title, view.url, view.text).trim().to_owned()
}

fn text_of<'a>(data: &'a Data, key: &str) -> &'a str {
    data.get(key).and_then(Value::as_str).unwrap_or_default()
}

fn duration(ms: u64) -> String {
    if ms < 1000 { format!("{ms} ms") } else { format!("{}.{} s", ms / 1000, ms % 1000 / 100) }
}
