//! Which line runs next: the earliest whose task is free.
//!
//! Taking the tasks in turn instead would open a browser session for every task in the input at once.

use std::collections::{HashSet, VecDeque};

use super::input::Line;
use crate::contract::TaskId;

/// How far to read past busy tasks in search of a free one.
const MAX_WAITING_LINES: usize = 4096;
const MAX_WAITING_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<(Option<TaskId>, Line)>,
    waiting_bytes: usize,
    busy: HashSet<Option<TaskId>>,
}

impl Queue {
    pub fn has_room(&self) -> bool {
        self.waiting.len() < MAX_WAITING_LINES && self.waiting_bytes < MAX_WAITING_BYTES
    }

    pub fn push(&mut self, line: Line) {
        self.waiting_bytes += line.bytes;
        self.waiting.push_back((line.task(), line));
    }

    /// Its task is busy until [`Queue::finish`].
    pub fn start_next(&mut self) -> Option<Line> {
        let next = self.waiting.iter().position(|(task, _)| !self.busy.contains(task))?;
        let (task, line) = self.waiting.remove(next)?;
        self.waiting_bytes -= line.bytes;
        self.busy.insert(task);
        Some(line)
    }

    pub fn finish(&mut self, task: Option<TaskId>) {
        self.busy.remove(&task);
    }

    pub fn into_waiting(self) -> impl Iterator<Item = Line> {
        self.waiting.into_iter().map(|(_, line)| line)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{actions::decode, contract::SCHEMA_VERSION};

    fn line(task: &str, id: usize, bytes: usize) -> Line {
        let request = json!({"schema_version": SCHEMA_VERSION, "kind": "back", "task_id": task, "id": id});
        Line { request: decode::value(&request), bytes }
    }

    #[test]
    fn a_busy_task_keeps_its_order_and_holds_up_no_other() {
        let mut queue = Queue::default();
        ["a", "a", "a", "b"].iter().zip(1..).for_each(|(task, id)| queue.push(line(task, id, 1)));
        let start = |queue: &mut Queue| queue.start_next().map(|line| line.request.unwrap().id.unwrap());
        assert_eq!([(); 3].map(|()| start(&mut queue)), [Some(json!(1)), Some(json!(4)), None]);
        queue.finish(Some(TaskId("a".into())));
        assert_eq!([(); 2].map(|()| start(&mut queue)), [Some(json!(2)), None]);
    }

    #[test]
    fn reading_ahead_is_bounded_in_lines_and_in_bytes() {
        for (bytes, fit) in [(1, MAX_WAITING_LINES), (1 << 20, 8)] {
            let mut queue = Queue::default();
            (0..fit).for_each(|id| queue.push(line("a", id, bytes)));
            assert!(!queue.has_room());
            queue.start_next();
            assert!(queue.has_room());
        }
    }
}
