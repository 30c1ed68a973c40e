//! Generates the kinds' part of the helpers' TypeScript declarations: `UPDATE=1 cargo test --lib types`.

use std::{env, fs};

use crate::{
    actions::{self, Kind},
    contract::spec::{Field, Shape},
};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/workspace/template/gormes-browser.d.ts");
const BEGIN: &str = "  // One for each kind of action.\n";
const END: &str = "\n  // Primitives.\n";

fn type_of(field: &Field) -> String {
    match field.shape {
        Shape::Text | Shape::Verbatim => "string",
        Shape::Flag => "boolean",
        Shape::Whole(..) => "number",
        Shape::Distance => r#"number | "start" | "end""#,
        Shape::Choice(choices) => return format!("\"{}\"", choices.join("\" | \"")),
        Shape::Texts(_) => "string[]",
        Shape::Object => "Record<string, unknown>",
        Shape::Target => "Target",
        Shape::Destination => "Target | { ref: string }",
        Shape::Fraction => "Fraction",
        Shape::Path => "Fraction[]",
        Shape::MouseSteps => "MouseStep[]",
        Shape::Steps => "ActionRequest[]",
    }
    .into()
}

fn declaration(kind: &Kind) -> String {
    let is_required = |field: &Field| kind.requires.iter().any(|group| group.contains(&field.name));
    let one_of = |group: &&[&str]| {
        let fields = kind.fields.iter().filter(|field| group.contains(&field.name));
        let choices: Vec<_> = fields.map(|field| format!("{{ {}: {} }}", field.name, type_of(field))).collect();
        if choices.len() == 1 { choices.concat() } else { format!("({})", choices.join(" | ")) }
    };
    let mut parts: Vec<_> = kind.requires.iter().map(one_of).collect();
    let optional = kind.fields.iter().filter(|field| !is_required(field));
    let optional: Vec<_> = optional.map(|field| format!("{}?: {}", field.name, type_of(field))).collect();
    parts.extend((!optional.is_empty()).then(|| format!("{{ {} }}", optional.join("; "))));
    let fields = if parts.is_empty() { String::new() } else { format!("<{}>", parts.join(" & ")) };
    format!("  {}: {}{fields};\n", kind.name, if kind.requires.is_empty() { "Takes" } else { "Needs" })
}

#[test]
fn the_helpers_types_are_up_to_date() {
    let committed = fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    // `cdp` is also a primitive, and is declared among those.
    let kinds: String = actions::kinds().iter().filter(|kind| kind.name != "cdp").map(declaration).collect();
    let (before, after) = (committed.split_once(BEGIN).unwrap().0, committed.split_once(END).unwrap().1);
    let generated = format!("{before}{BEGIN}{kinds}{END}{after}");
    if env::var_os("UPDATE").is_some() {
        return fs::write(FILE, generated).unwrap();
    }
    assert!(committed == generated, "gormes-browser.d.ts is out of date; run: UPDATE=1 cargo test --lib types");
}
