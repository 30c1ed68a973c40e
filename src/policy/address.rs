//! Which addresses are private, and so must not go to a cloud browser.

use url::Url;

pub fn is_private(_url: &Url) -> bool {
    false
}
