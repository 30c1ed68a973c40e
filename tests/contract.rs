//! `contract/` and the reference in `docs/actions.md` are what the catalog generates.
//!
//! After changing the catalog: `UPDATE=1 cargo test --test contract`.

mod support;

use std::{env, fmt::Write, fs};

use support::*;

fn printed(arguments: &[&str]) -> String {
    let home = tempfile::tempdir().unwrap();
    let ended = output(command(home.path()).arg("tools").args(arguments));
    assert_eq!(ended.code(), 0, "{ended:?}");
    ended.stdout
}

fn parsed(arguments: &[&str]) -> Value {
    serde_json::from_str(&printed(arguments)).unwrap()
}

fn committed(path: &str) -> String {
    fs::read_to_string(repository(path)).unwrap_or_default().replace("\r\n", "\n")
}

fn check(path: &str, generated: &str) {
    if env::var_os("UPDATE").is_some() {
        fs::write(repository(path), generated).unwrap();
    }
    assert!(committed(path) == generated, "{path} is out of date; run: UPDATE=1 cargo test --test contract");
}

#[test]
fn the_contract_folder_is_up_to_date() {
    for form in ["request", "result"] {
        check(&format!("contract/{form}.schema.json"), &printed(&[&format!("{form}-schema")]));
    }
    for form in ["mcp", "openai", "anthropic"] {
        check(&format!("contract/tools.{form}.json"), &printed(&[form]));
    }
}

#[test]
fn every_form_describes_the_same_tools_as_model_apis_take_them() {
    let [mcp, openai, anthropic] = ["mcp", "openai", "anthropic"].map(|form| parsed(&[form]));
    let kinds = parsed(&["result-schema"])["properties"]["kind"]["enum"].take();
    for (index, kind) in kinds.as_array().unwrap().iter().enumerate() {
        let (name, parameters) = (format!("browser_{}", text(kind)), &mcp[index]["inputSchema"]);
        assert_eq!([&mcp[index]["name"], &openai[index]["function"]["name"], &anthropic[index]["name"]], [&name; 3]);
        assert_eq!([&openai[index]["function"]["parameters"], &anthropic[index]["input_schema"]], [parameters; 2]);
        assert!(jsonschema::meta::is_valid(parameters) && parameters["type"] == "object", "{name}");
        assert!(
            ["oneOf", "anyOf", "allOf", "$ref"].iter().all(|word| !parameters.to_string().contains(word)),
            "{name}"
        );
    }
}

#[test]
fn the_restricted_profile_lists_only_what_it_allows() {
    let (full, restricted) = (printed(&[]), printed(&["--profile", "restricted"]));
    for word in ["browser_cdp", "browser_helper", "browser_save_state", "expression", "browser_route", "request_id"] {
        assert!(full.contains(word) && !restricted.contains(word), "{word}");
    }
    assert!(restricted.contains("browser_console"));
}

#[test]
fn the_result_schema_refuses_results_that_break_the_contract() {
    let schema = jsonschema::validator_for(&parsed(&["result-schema"])).unwrap();
    let result = |evidence: &str, mut rest: Value| {
        rest["evidence"] = format!("go_browser_harness_{evidence}").into();
        schema.is_valid(&versioned(rest))
    };
    assert!(result("action_timeout", json!({"code": "timeout", "message": "m"})));
    assert!(!result("action_invalid", json!({"code": "timeout", "message": "m"})));
    assert!(!result("action_timeout", json!({"code": "timeout"})));
    assert!(!result("action_accepted", json!({"code": "timeout"})));
    assert!(!result("action_accepted", json!({"title": ""})));
    assert!(!result("action_accepted", json!({"interactive": [{"ref": "5"}]})));
    assert!(!result("action_accepted", json!({"data": {"results": [{}]}})));
}

#[test]
fn the_requests_in_the_reference_fit_the_schema() {
    let schema = jsonschema::validator_for(&parsed(&["request-schema"])).unwrap();
    let page = committed("docs/actions.md");
    let examples: Vec<_> =
        page.lines().filter(|line| line.starts_with("{\"schema") && !line.contains("evidence")).collect();
    assert!(!examples.is_empty());
    for example in examples {
        assert!(schema.is_valid(&serde_json::from_str(example).unwrap()), "{example}");
    }
}

#[test]
fn the_reference_is_up_to_date() {
    let (request, result) = (parsed(&["request-schema"]), parsed(&["result-schema"]));
    let fields = &result["properties"];
    let mut page = committed("docs/actions.md");
    for (name, table) in [
        ("request", field_table(&request["$defs"]["action"])),
        ("kinds", kind_table(&request)),
        ("result", field_table(&result)),
        ("element", field_table(&fields["interactive"]["items"])),
        ("data", field_table(&fields["data"])),
        ("codes", code_table(&result)),
    ] {
        let opening = format!("<!-- generated: {name} -->\n");
        let start = page.find(&opening).expect(&opening) + opening.len();
        let length = page[start..].find("<!-- end -->").unwrap();
        page.replace_range(start..start + length, &table);
    }
    check("docs/actions.md", &page);
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn field_table(schema: &Value) -> String {
    let mut table = "| field | meaning |\n| --- | --- |\n".to_owned();
    for (name, field) in schema["properties"].as_object().unwrap() {
        let values = if name == "kind" || name == "evidence" { String::new() } else { values(field) };
        writeln!(table, "| `{name}`{values} | {} |", text(&field["description"])).unwrap();
    }
    table
}

fn kind_table(request: &Value) -> String {
    let mut table = "| kind | does | fields |\n| --- | --- | --- |\n".to_owned();
    for kind in request["$defs"]["action"]["properties"]["kind"]["enum"].as_array().unwrap() {
        let schema = &request["$defs"][text(kind)];
        let fields = schema["properties"].as_object().unwrap().iter().filter(|(name, _)| *name != "target");
        let fields = fields.map(|(name, field)| {
            let is_required = schema["required"].as_array().is_some_and(|required| required.contains(&json!(name)));
            let shown = if is_required { format!("**`{name}`**") } else { format!("`{name}`") };
            let description = text(&field["description"]);
            if description.starts_with("The element's ref") {
                shown
            } else {
                format!("{shown}{}: {description}", values(field))
            }
        });
        let fields = fields.collect::<Vec<_>>().join("<br>");
        writeln!(table, "| `{}` | {} | {fields} |", text(kind), text(&schema["description"])).unwrap();
    }
    table
}

/// The choices or the range of a field, in brackets.
fn values(field: &Value) -> String {
    match (field["enum"].as_array(), field.get("maximum")) {
        (Some(choices), _) => format!(" (`{}`)", choices.iter().map(text).collect::<Vec<_>>().join("`, `")),
        (None, Some(greatest)) => format!(" ({} to {greatest})", field["minimum"]),
        (None, None) => String::new(),
    }
}

fn code_table(result: &Value) -> String {
    let mut table = "| code | evidence | meaning, and what to do |\n| --- | --- | --- |\n".to_owned();
    for code in result["properties"]["code"]["oneOf"].as_array().unwrap() {
        let lists_it = |rule: &&Value| {
            rule["then"]["properties"]["code"]["enum"].as_array().is_some_and(|codes| codes.contains(&code["const"]))
        };
        let rule = result["allOf"].as_array().unwrap().iter().find(lists_it).unwrap();
        let evidence = text(&rule["if"]["properties"]["evidence"]["const"]).trim_start_matches("go_browser_harness_");
        writeln!(table, "| `{}` | `{evidence}` | {} |", text(&code["const"]), text(&code["description"])).unwrap();
    }
    table
}
