//! Trusted input, as far as Camofox's routes give it.

use serde_json::{Value, json};

use super::{Camofox, unique};
use crate::{
    contract::{Code, Failure, KeyChord},
    session::{ActionResult, DocId, Input, Model, Point, Touched, unless_gone},
};

/// Camofox presses each key in turn, within one request's time and size limits.
const CHARACTERS_PER_REQUEST: usize = 500;

impl Camofox {
    /// Only a plain click gets this far, so its release stands for all of it.
    pub(super) async fn dispatch(
        &mut self,
        model: &mut Model,
        events: &[Input],
        touched: &Touched,
    ) -> ActionResult<()> {
        let mut text = String::new();
        for event in events {
            match event {
                Input::Move { .. } | Input::Down { .. } => {}
                Input::Up { at, .. } => self.click(model, *at, touched).await?,
                Input::Wheel { by: [x, y], .. } => {
                    let direction = if *x == 0.0 { "down" } else { "right" };
                    self.send(model, "scroll", json!({"direction": direction, "amount": x + y})).await?;
                }
                Input::Text(run) => text += run,
                Input::Key(chord) if chord.modifiers.0 == 0 && chord.key.chars().count() == 1 => text += &chord.key,
                Input::Key(chord) => {
                    self.type_text(model, &std::mem::take(&mut text)).await?;
                    self.send(model, "press", json!({"key": key_name(chord)})).await?;
                }
            }
        }
        self.type_text(model, &text).await
    }

    async fn send(&mut self, model: &mut Model, route: &str, fields: Value) -> ActionResult<()> {
        self.has_sent_input = true;
        Ok(self.post(model, route, fields, Code::ProviderFailed).await.map(drop)?)
    }

    async fn click(&mut self, model: &mut Model, point: Point, touched: &Touched) -> ActionResult<()> {
        let (doc, mark) = (self.identify(model).await?, unique());
        let marked =
            unless_gone(self.call_now(model, doc, "markForClick", json!({"point": point, "mark": mark})).await)?;
        let failure = match marked.map(|marked| marked == true) {
            Some(true) => return self.click_marked(model, doc, &mark).await,
            Some(false) => Failure::new(
                Code::Unsupported,
                "Camofox clicks only an element's middle, and something else lies there; uncover it, or use the keyboard",
            ),
            None => Failure::new(Code::RefStale, "the page was replaced before the click; take a fresh snapshot"),
        };
        touched.set(false);
        Err(failure.into())
    }

    /// Camofox gives a click 3 s with the navigation that it starts, then looks for the element again, and calls it a
    /// failure if that has gone. The guard knows better.
    async fn click_marked(&mut self, model: &mut Model, doc: DocId, mark: &str) -> ActionResult<()> {
        self.has_sent_input = true;
        let fields = json!({"selector": format!("[gormes-aim={mark}]")});
        let Err(refusal) = self.post(model, "click", fields, Code::ProviderFailed).await else { return Ok(()) };
        if !refusal.failure.data.get("http_status").is_some_and(|status| status == 409 || status == 422) {
            return Err(refusal.into());
        }
        self.doubt_documents();
        if self.identify(model).await? != doc {
            self.note = Some("the page was replaced as the click was made, so look at it before repeating the click");
        }
        Ok(())
    }

    async fn type_text(&mut self, model: &mut Model, text: &str) -> ActionResult<()> {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                let doc = self.identify(model).await?;
                self.call_now(model, doc, "breakLine", Value::Null).await?;
            }
            for part in line.chars().collect::<Vec<_>>().chunks(CHARACTERS_PER_REQUEST) {
                self.send(model, "type", json!({"mode": "keyboard", "delay": 0, "text": String::from_iter(part)}))
                    .await?;
            }
        }
        Ok(())
    }
}

fn key_name(chord: &KeyChord) -> String {
    let held = chord.modifiers.keys().map(|(_, modifier)| modifier.key + "+");
    // Camofox trims the name.
    held.chain([chord.key.replace(' ', "Space")]).collect()
}
