//! The page scripts, as one source. They are ES modules so that they can be linted and type-checked; a browser
//! takes only a classic script, so they are joined in one scope, where top-level names must be unique.

use std::sync::LazyLock;

macro_rules! modules {
    ($($name:literal)*) => { [$(include_str!(concat!("js/", $name, ".js"))),*] };
}

/// Defines the global `gormes` (see `js/api.js`), unless it is there already.
pub static PAGE: LazyLock<String> = LazyLock::new(|| {
    let modules = modules! {
        "dom" "aria" "identity" "nodes" "probe" "frames" "walk" "scan" "locate" "settle" "aim" "guard" "compare"
        "edit" "scroll" "search" "markdown" "files" "picture" "api"
    };
    format!(
        "(() => {{'use strict';\nif (Object.hasOwn(globalThis, 'gormes')) return;\n{}}})();",
        modules.map(link).concat()
    )
});

/// For the page's own world.
pub static TIMERS: LazyLock<String> = LazyLock::new(|| link(include_str!("js/timers.js")));

/// Drops imports, `export` and comment lines.
fn link(module: &str) -> String {
    let is_comment = |line: &str| {
        let is_whole_block = line.starts_with("/**") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        is_whole_block || line.starts_with("//") || line.starts_with('*')
    };
    let code = module
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("import ") && !is_comment(line));
    code.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use rquickjs::{Context, Runtime};

    use super::*;

    fn evaluate(source: String) -> String {
        let runtime = Runtime::new().unwrap();
        Context::full(&runtime)
            .unwrap()
            .with(|context| context.eval(source).unwrap_or_else(|_| panic!("{:?}", context.catch())))
    }

    #[test]
    fn the_joined_scripts_parse_with_no_name_declared_twice() {
        assert_eq!(evaluate(format!("typeof function () {{ {} {} }}", *PAGE, *TIMERS)), "function");
    }

    #[test]
    fn a_mask_may_reformat_text_but_not_lose_any() {
        let scripts = modules!("dom" "compare").map(link).concat();
        for (typed, value, before, is_kept) in [
            ("555123987", "555-123-987", "", true),
            ("(555) 123 4567", "+1 555-123-4567", "", true),
            ("1234.5", "$1,234.50", "", true),
            ("1234.5", "1.234,50 €", "", true),
            ("ab12 3cd", "AB12 3CD", "", true),
            ("1231", "12/31/____", "", true),
            ("", "(___) ___", "(555) 123", true),
            ("930", "09:30", "", true),
            ("two words", "two-words", "", true),
            ("1,5", "1,50 €", "", true),
            ("ABCDE", "ABC", "", false),
            ("Ada King", "AdaKing", "", false),
            ("1,5", "15", "", false),
            ("12", "0.12", "", false),
            ("5", "15", "", false),
            ("Oslo", "Oslo East", "Oslo East", false),
            ("1.5", "15", "", false),
            ("-5", "5", "", false),
            ("12", "-12", "", false),
            ("75", "7.5", "", false),
            ("1234", "12.34", "", false),
            ("12", "120", "0", false),
            ("a.b@c.test", "ab@ctest", "", false),
            ("Zürich", "Zrich", "", false),
            ("Bergen", "OsloBergen", "Oslo", false),
            ("two words", "", "", false),
            ("", "Oslo", "Oslo", false),
        ] {
            let arguments = serde_json::json!([typed, value, before]);
            assert_eq!(
                evaluate(format!("{scripts} String(keepsText(...{arguments}))")),
                is_kept.to_string(),
                "{arguments}"
            );
        }
    }
}
