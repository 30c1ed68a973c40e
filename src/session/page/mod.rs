//! What is done inside a page, over typed calls to the scripts of `injected/`.

mod actionability;
mod calls;
mod choosing;
mod click;
mod drag;
mod editors;
mod fields;
mod guard;
mod journey;
mod observe;
mod pdf;
mod scan;
mod selecting;
mod target;
mod upload;

pub(crate) use calls::page_calls;
pub use calls::{GetPageInfo, GetViewport, PageCall, Pending, Viewport};
pub use click::ClickOptions;
pub use drag::DragRoute;
pub use fields::TypeMode;
pub(super) use guard::{Begin, Disarm};
pub(super) use guard::{GuardedInput, RefuseInput};
pub use journey::Progress;
pub use observe::{FULL_CHARACTERS, Format};
pub use pdf::{Pdf, PdfAddress};
pub use scan::{ScanDocument, ScanOptions};
pub use target::{Candidate, LocateAt, Located};
