//! Patterns of whole addresses, in which `*` stands for any text.

/// Glob crates are made for paths: they give `?`, `[` and `/` a meaning that an address cannot spare.
pub fn matches(pattern: &str, url: &str) -> bool {
    let url = url.split('#').next().unwrap_or_default();
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == url };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = url.strip_prefix(start).and_then(|url| url.strip_suffix(end));
    between.and_then(|url| middle.split('*').try_fold(url, |url, part| Some(url.split_once(part)?.1))).is_some()
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn only_a_star_is_special_in_a_pattern() {
        for (pattern, is_match) in [
            ("*", true),
            ("https://a.test/api/cart?ids[]=1", true),
            ("**/api/**", true),
            ("*/cart?ids[]=*", true),
            ("https://*.test/*/cart*", true),
            ("*/cart", false),
            ("*/car??ids*", false),
            ("*cart*api*", false),
            ("https://a.test/api*api/cart?ids[]=1", false),
        ] {
            assert_eq!(matches(pattern, "https://a.test/api/cart?ids[]=1"), is_match, "{pattern}");
        }
    }
}
