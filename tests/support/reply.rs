//! A result, checked against the contract.

use std::{fmt, fs, ops::Deref, sync::LazyLock};

use jsonschema::Validator;
use serde_json::Value;

use super::repository;

/// Panics unless `result` fits `contract/result.schema.json`.
#[track_caller]
pub fn validate(result: &Value) {
    static SCHEMA: LazyLock<Validator> = LazyLock::new(|| {
        let schema = fs::read(repository("contract/result.schema.json")).unwrap();
        jsonschema::validator_for(&serde_json::from_slice(&schema).unwrap()).unwrap()
    });
    if let Err(why) = SCHEMA.validate(result) {
        panic!("the result breaks its schema at {:?}: {why}\n{result}", why.instance_path().to_string());
    }
}

/// Derefs to its JSON, so `reply["data"]["status"]` works.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply(pub Value);

impl Reply {
    #[track_caller]
    pub fn new(result: Value) -> Self {
        validate(&result);
        Self(result)
    }

    #[track_caller]
    pub fn parse(line: &str) -> Self {
        Self::new(serde_json::from_str(line).unwrap_or_else(|why| panic!("not JSON ({why}): {line}")))
    }

    pub fn is_ok(&self) -> bool {
        self["evidence"] == "go_browser_harness_action_accepted"
    }

    #[track_caller]
    pub fn ok(self) -> Self {
        assert!(self.is_ok(), "want it accepted: {self}");
        self
    }

    #[track_caller]
    pub fn refused(self, code: &str) -> Self {
        assert_eq!(self.code(), code, "in {self}");
        self
    }

    /// A string field; empty when it is left out.
    pub fn field(&self, name: &str) -> &str {
        self[name].as_str().unwrap_or_default()
    }

    pub fn code(&self) -> &str {
        self.field("code")
    }

    pub fn message(&self) -> &str {
        self.field("message")
    }

    pub fn text(&self) -> &str {
        self.field("text")
    }

    pub fn data(&self) -> &Value {
        &self["data"]
    }

    pub fn interactive(&self) -> &[Value] {
        self["interactive"].as_array().map_or(&[], Vec::as_slice)
    }

    /// The first interactive element with exactly this name.
    #[track_caller]
    pub fn element(&self, name: &str) -> &Value {
        self.find(None, name)
    }

    #[track_caller]
    pub fn reference(&self, name: &str) -> String {
        self.find(None, name)["ref"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn reference_by_role(&self, role: &str, name: &str) -> String {
        self.find(Some(role), name)["ref"].as_str().unwrap().to_owned()
    }

    /// `data.result`, which is a string of JSON on the wire.
    #[track_caller]
    pub fn payload(&self) -> Value {
        serde_json::from_str(self["data"]["result"].as_str().unwrap_or_else(|| panic!("no data.result: {self}")))
            .unwrap()
    }

    /// The value of a `console` expression.
    #[track_caller]
    pub fn evaluated(&self) -> Value {
        self.payload()["result"]["value"].clone()
    }

    #[track_caller]
    fn find(&self, role: Option<&str>, name: &str) -> &Value {
        let is_it = |element: &&Value| element["text"] == name && role.is_none_or(|role| element["role"] == role);
        let Some(element) = self.interactive().iter().find(is_it) else { panic!("no element {name:?} in {self}") };
        element
    }
}

impl Deref for Reply {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
