//! Markup comes only from `&'static str`; whatever was read at run time can only become text.

use base64::{Engine, prelude::BASE64_STANDARD};

use crate::cli::inert::inert;

#[derive(Default)]
pub struct Html(String);

impl Html {
    pub fn markup(&mut self, markup: &'static str) -> &mut Self {
        self.0.push_str(markup);
        self
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.0.push_str(&html_escape::encode_text(&inert(text)));
        self
    }

    pub fn open(&mut self, tag: &'static str, class: &'static str) -> &mut Self {
        self.markup("<").markup(tag).markup(" class=\"").markup(class).markup("\">")
    }

    /// An element that holds only `text`; nothing if there is none.
    pub fn leaf(&mut self, tag: &'static str, class: &'static str, text: &str) -> &mut Self {
        if text.is_empty() { self } else { self.open(tag, class).text(text).markup("</").markup(tag).markup(">") }
    }

    pub fn png(&mut self, png: &[u8]) -> &mut Self {
        self.markup("<img alt=\"The page after this action\" src=\"data:image/png;base64,");
        BASE64_STANDARD.encode_string(png, &mut self.0);
        self.markup("\">")
    }

    pub fn finish(self) -> String {
        self.0
    }
}
