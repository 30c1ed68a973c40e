//! One `gormes-browser run` process: a request line in, a result line out.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::Value;

use super::Result;

pub struct Session {
    process: Child,
    results: Lines<BufReader<ChildStdout>>,
    task: String,
}

impl Session {
    pub fn start(command: &mut Command, task: &str) -> Result<Self> {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let results = BufReader::new(process.stdout.take().ok_or("stdout is not piped")?).lines();
        Ok(Self { process, results, task: task.to_owned() })
    }

    /// The result, accepted or not. The executor's deadline bounds the wait.
    pub fn attempt(&mut self, mut request: Value) -> Result<Value> {
        request["schema_version"] = "gormes.browser.action.v1".into();
        request["task_id"] = self.task.as_str().into();
        writeln!(self.process.stdin.as_ref().ok_or("stdin is closed")?, "{request}")?;
        Ok(serde_json::from_str(&self.results.next().ok_or("gormes-browser ended without an answer")??)?)
    }

    /// For the steps without which the example cannot go on.
    pub fn must(&mut self, request: Value) -> Result<Value> {
        let result = self.attempt(request)?;
        match result.get("code") {
            Some(code) => {
                Err(format!("{}: {} failed with {code}: {}", self.task, result["kind"], result["message"]).into())
            }
            None => Ok(result),
        }
    }

    /// Closing its input is what ends the process.
    pub fn end(mut self) -> Result<()> {
        let status = self.process.wait()?;
        status.code().map(drop).ok_or_else(|| format!("{}: gormes-browser ended with {status}", self.task).into())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
