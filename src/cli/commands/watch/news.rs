//! What one open view is told: a line of JSON for each change at any desk.

use std::{collections::HashSet, time::Duration};

use futures_util::Stream;
use tokio::{sync::mpsc, task::JoinSet, time::sleep};

use crate::{
    cli::serve::desk::{Call, DeskAddress},
    storage::{self, Home},
};

/// How soon an executor that has just started is shown.
const LOOK_AGAIN: Duration = Duration::from_millis(500);

/// Each line is `{"desk": ID, "pid": N, "news": ...}`, with null news once that desk has gone. The desks are watched
/// until the stream is dropped.
pub fn stream(home: Home) -> impl Stream<Item = Vec<u8>> + Send + Sync {
    let (lines, mut queue) = mpsc::channel(1);
    let mut gathering = JoinSet::new();
    gathering.spawn(gather(home, lines));
    futures_util::stream::poll_fn(move |context| {
        let _ends_with_the_stream = &gathering;
        queue.poll_recv(context)
    })
}

async fn gather(home: Home, lines: mpsc::Sender<Vec<u8>>) {
    let (mut followed, mut following) = (HashSet::new(), JoinSet::new());
    // An empty line shows a view that has gone away.
    while lines.send(b"\n".into()).await.is_ok() {
        while let Some(Ok(id)) = following.try_join_next() {
            followed.remove(&id);
        }
        let home = home.clone();
        for desk in storage::unblock(move || DeskAddress::all(&home)).await {
            if followed.insert(desk.id.clone()) {
                following.spawn(follow(desk, lines.clone()));
            }
        }
        sleep(LOOK_AGAIN).await;
    }
}

async fn follow(desk: DeskAddress, lines: mpsc::Sender<Vec<u8>>) -> String {
    let head = format!(r#"{{"desk":{},"pid":{},"news":"#, serde_json::json!(desk.id), desk.pid);
    let line = |news: &[u8]| [head.as_bytes(), news, b"}\n"].concat();
    if let Ok(mut connection) = desk.call(&Call::Watch).await {
        while let Ok(news) = connection.receive().await
            && lines.send(line(&news)).await.is_ok()
        {}
    }
    let _ = lines.send(line(b"null")).await;
    desk.id
}
