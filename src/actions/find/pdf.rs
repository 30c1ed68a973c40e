//! Searching a PDF's text as the page script searches a page's: in any letter case, and across line breaks.

use crate::pdf::Text;

/// About ten words on each side of a match.
const SNIPPET_MARGIN: usize = 60;
/// No more matches are kept than can be asked for.
const MAX_SNIPPETS: usize = 10;

#[derive(Default)]
pub struct Search {
    pub count: usize,
    /// From the wanted match on, each with its page.
    pub snippets: Vec<String>,
    /// The page of the wanted match, from 1.
    pub page: Option<usize>,
}

fn flattened(text: &str) -> Vec<char> {
    text.split_whitespace().collect::<Vec<_>>().join(" ").chars().collect()
}

/// One letter for each, so that places stay the same.
fn folded(letters: &[char]) -> String {
    letters.iter().filter_map(|letter| letter.to_uppercase().next()?.to_lowercase().next()).collect()
}

/// `wanted` counts from 0.
pub fn search(text: &Text, words: &str, wanted: Option<usize>) -> Search {
    let (words, mut search) = (flattened(words), Search::default());
    let needle = folded(&words);
    for (page, number) in text.pages.iter().zip(1..) {
        let letters = flattened(page.as_deref().unwrap_or_default());
        let haystack = folded(&letters);
        for (byte, _) in haystack.match_indices(&needle) {
            if wanted.is_some_and(|wanted| search.count >= wanted) && search.snippets.len() < MAX_SNIPPETS {
                let at = haystack[..byte].chars().count();
                let around = at.saturating_sub(SNIPPET_MARGIN)..letters.len().min(at + words.len() + SNIPPET_MARGIN);
                search.snippets.push(format!("page {number}: {}", String::from_iter(&letters[around])));
                search.page.get_or_insert(number);
            }
            search.count += 1;
        }
    }
    search
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_in_any_case_and_across_lines() {
        let pages = vec![Some("Öl Preis".into()), None, Some("İ der ÖL\npreis.".into())];
        let found = search(&Text { pages, page_count: 3 }, "öl  preis", Some(1));
        assert_eq!((found.count, found.page, found.snippets), (2, Some(3), vec!["page 3: İ der ÖL preis.".to_owned()]));
    }
}
