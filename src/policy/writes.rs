//! Which requests that change things may leave.

use super::glob;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum WriteMode {
    #[default]
    Allow,
    /// Only once a person has approved it.
    Confirm,
    Block,
}

#[derive(Clone, Debug, Default)]
pub struct WritePolicy {
    pub mode: WriteMode,
    /// Patterns of the addresses that the mode does not apply to.
    pub allowed: Vec<String>,
}

pub fn is_write(method: &str) -> bool {
    !["GET", "HEAD", "OPTIONS"].iter().any(|reading| method.eq_ignore_ascii_case(reading))
}

impl WritePolicy {
    pub fn is_limiting(&self) -> bool {
        self.mode != WriteMode::Allow
    }

    pub fn mode_for(&self, method: &str, url: &str) -> WriteMode {
        let is_free = !is_write(method) || self.allowed.iter().any(|pattern| allows(pattern, url));
        if is_free { WriteMode::Allow } else { self.mode }
    }
}

/// The query counts only if the pattern has one, or `/order?from=/search` would pass for `*/search`.
fn allows(pattern: &str, url: &str) -> bool {
    let pattern = pattern.trim();
    glob::matches(pattern, if pattern.contains('?') { url } else { url.split('?').next().unwrap_or_default() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_reads_and_the_allowed_addresses_are_free() {
        let allowed = vec!["*/search".into(), " https://a.test/api?op=list*".into()];
        let policy = WritePolicy { mode: WriteMode::Block, allowed };
        for (method, url, is_free) in [
            ("GET", "https://a.test/order", true),
            ("options", "https://a.test/order", true),
            ("POST", "https://a.test/order", false),
            ("PURGE", "https://a.test/order", false),
            ("POST", "https://a.test/search?q=1#top", true),
            ("POST", "https://a.test/order?from=/search", false),
            ("POST", "https://a.test/api?op=list&page=2", true),
            ("POST", "https://a.test/api?op=delete", false),
        ] {
            assert_eq!(policy.mode_for(method, url) == WriteMode::Allow, is_free, "{method} {url}");
        }
    }
}
