//! `SKILL.md` against the contract.

mod support;

use std::fs;

use support::*;

#[test]
fn the_skill_says_what_to_do_about_every_failure_code_and_no_other() {
    let schema: Value = serde_json::from_slice(&fs::read(repository("contract/result.schema.json")).unwrap()).unwrap();
    let codes = schema["properties"]["code"]["oneOf"].as_array().unwrap();
    let mut codes: Vec<_> = codes.iter().map(|code| code["const"].as_str().unwrap()).collect();
    let skill = fs::read_to_string(repository("SKILL.md")).unwrap();
    let first_cells = skill.lines().filter(|line| line.starts_with("| `")).map(|row| row.split('|').nth(1).unwrap());
    let mut taught: Vec<_> = first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    codes.sort();
    taught.sort();
    assert_eq!(taught, codes);
}
