//! The kinds of action, one file each. `docs/adding-a-kind.md` walks through a new one.

pub mod decode;
mod kind;
mod prelude;
mod request;
mod request_schema;
mod result_schema;
mod tool;

pub use kind::{Effect, Group, Kind, Restricted};
pub use request::{Action, Observe, Request};
pub use request_schema::request_schema;
pub use result_schema::result_schema;

pub mod back;
pub mod batch;
pub mod cdp;
pub mod check;
pub mod click;
pub mod close;
pub mod console;
pub mod dialog;
pub mod drag;
pub mod emulate;
pub mod find;
pub mod finish_test;
pub mod forward;
pub mod get_images;
pub mod handoff;
pub mod helper;
pub mod hover;
pub mod load_state;
pub mod mouse;
pub mod navigate;
pub mod pdf;
pub mod press;
pub mod read;
pub mod reload;
pub mod requests;
pub mod route;
pub mod save_state;
pub mod scroll;
pub mod secrets;
pub mod select;
pub mod select_text;
pub mod snapshot;
pub mod table;
pub mod tabs;
pub mod r#type;
pub mod uncheck;
pub mod upload;
pub mod viewport;
pub mod vision;
pub mod wait;
pub mod workspace;

const DIALECT: &str = "https://json-schema.org/draft/2020-12/schema";

/// In the order that tools are offered: Go's twelve first.
const KINDS: &[Kind] = &[
    navigate::KIND,
    snapshot::KIND,
    click::KIND,
    r#type::KIND,
    press::KIND,
    scroll::KIND,
    back::KIND,
    console::KIND,
    get_images::KIND,
    vision::KIND,
    cdp::KIND,
    dialog::KIND,
    forward::KIND,
    reload::KIND,
    hover::KIND,
    check::KIND,
    uncheck::KIND,
    select::KIND,
    select_text::KIND,
    drag::KIND,
    mouse::KIND,
    upload::KIND,
    wait::KIND,
    find::KIND,
    read::KIND,
    table::KIND,
    requests::KIND,
    route::KIND,
    pdf::KIND,
    viewport::KIND,
    emulate::KIND,
    tabs::KIND,
    batch::KIND,
    save_state::KIND,
    load_state::KIND,
    secrets::KIND,
    handoff::KIND,
    helper::KIND,
    workspace::KIND,
    finish_test::KIND,
    close::KIND,
];

pub fn kinds() -> &'static [Kind] {
    KINDS
}

/// The kind spelled exactly so.
pub fn kind(name: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.name == name)
}
