//! A PDF's pages as Markdown, and what there is to say about them.

use std::ops::RangeBounds;

use crate::pdf::Text;

/// The pages with these numbers, each under a heading.
pub fn markdown(text: &Text, numbers: impl RangeBounds<usize>) -> String {
    let pages = text.pages.iter().zip(1usize..).filter(|(_, number)| numbers.contains(number)).map(|(page, number)| {
        let body = match page.as_deref() {
            None => "(could not be read)".into(),
            Some("") => "(no text)".into(),
            // No line of the file may pass for a page's heading.
            Some(body) => format!("\n{body}").replace("\n#", "\n\\#").split_off(1),
        };
        format!("## Page {number} of {}\n\n{body}", text.page_count)
    });
    pages.collect::<Vec<_>>().join("\n\n")
}

/// What of the file is not in its text, if anything.
pub fn shortfall(text: &Text) -> Option<String> {
    let (read, all) = (text.pages.len(), text.page_count);
    let count = |wanted: Option<&str>| text.pages.iter().filter(|page| page.as_deref() == wanted).count();
    let (blank, unread) = (count(Some("")), count(None));
    if blank == all {
        return Some("the PDF has no text, as with a scan; use vision to see it".into());
    }
    let notes = [
        (read < all).then(|| format!("only the first {read} could be read within the limits on time and memory")),
        (unread > 0).then(|| format!("{unread} could not be read")),
        (blank > 0).then(|| format!("{blank} had no text")),
    ];
    let notes: Vec<_> = notes.into_iter().flatten().collect();
    (!notes.is_empty()).then(|| format!("of the PDF's {all} pages, {}; use vision for those", notes.join(", and ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_page_has_a_heading_and_what_is_missing_is_counted() {
        let text =
            Text { pages: vec![Some("a".into()), Some("## Page 9".into()), None, Some("".into())], page_count: 5 };
        let expected = "## Page 2 of 5|\\## Page 9|## Page 3 of 5|(could not be read)|## Page 4 of 5|(no text)";
        assert_eq!(markdown(&text, 2..).replace("\n\n", "|"), expected);
        let said = shortfall(&text).unwrap();
        assert!(["first 4", "1 could not be read", "1 had no text"].iter().all(|part| said.contains(part)), "{said}");
    }
}
