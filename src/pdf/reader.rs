//! The process that reads one PDF: the file on stdin, and [`Message`]s on stdout.

use std::{
    io::{self, Read, Write},
    panic::{AssertUnwindSafe, catch_unwind},
};

use pdf_extract::{Document, PlainTextOutput};

use super::Message;

pub const COMMAND: &str = "pdf-reader";
const ENCRYPT: &[u8] = b"/Encrypt";

pub fn serve() -> io::Result<()> {
    #[cfg(unix)]
    limit_resources();
    let mut file = Vec::new();
    io::stdin().read_to_end(&mut file)?;
    let send = |message: Message| writeln!(io::stdout(), "{}", serde_json::json!(message));
    let document = match catch_unwind(|| Document::load_mem(&file)) {
        // Loading has tried the empty password, which is all that a file needs that only forbids printing or copying.
        Ok(Ok(document)) if document.was_encrypted() || !document.trailer.has(b"Encrypt") => document,
        _ if file.windows(ENCRYPT.len()).any(|bytes| bytes == ENCRYPT) => return send(Message::Encrypted),
        _ => return send(Message::Damaged),
    };
    let pages = document.get_pages();
    send(Message::Opened(pages.len()))?;
    pages.into_keys().try_for_each(|number| send(Message::Page(page_text(&document, number))))
}

/// The first way goes by where the letters stand, and panics at what it does not know. The second knows fewer fonts.
fn page_text(document: &Document, number: u32) -> Option<String> {
    let by_layout = || {
        let mut text = String::new();
        pdf_extract::output_doc_page(document, &mut PlainTextOutput::new(&mut text), number).ok().map(|()| text)
    };
    let by_order = || document.extract_text(&[number]).ok().filter(|text| !text.trim().is_empty());
    let attempt = |way: &dyn Fn() -> Option<String>| catch_unwind(AssertUnwindSafe(way)).ok().flatten();
    attempt(&by_layout).or_else(|| attempt(&by_order)).map(|text| tidy(&text))
}

/// Spells out ligatures, so that words can be found, and drops control characters and needless white space.
fn tidy(text: &str) -> String {
    const LIGATURES: [(char, &str); 5] = [('ﬀ', "ff"), ('ﬁ', "fi"), ('ﬂ', "fl"), ('ﬃ', "ffi"), ('ﬄ', "ffl")];
    let mut text = LIGATURES.iter().fold(text.to_owned(), |text, (sign, letters)| text.replace(*sign, letters));
    text.retain(|c| c.is_whitespace() || !c.is_control());
    let mut lines: Vec<_> = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    lines.join("\n").trim().to_owned()
}

/// The limit on time also ends a reader whose executor was killed. A system that refuses a limit has a lower one.
#[cfg(unix)]
fn limit_resources() {
    use rustix::process::{Resource, Rlimit, setrlimit};

    const MAX_MEMORY_BYTES: u64 = 512 << 20;
    let limits = [(Resource::Data, MAX_MEMORY_BYTES), (Resource::Cpu, super::MAX_TIME.as_secs()), (Resource::Core, 0)];
    for (resource, most) in limits {
        let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_pages_text_has_plain_letters_and_single_spaces() {
        assert_eq!(super::tidy("\n\nthe  oﬃce\0 \n\n\n\nﬁle\t2\n"), "the office\n\nfile 2");
    }
}
