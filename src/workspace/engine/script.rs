//! QuickJS with the language alone: no module loader, timers, files or network.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use rquickjs::{
    Context, Ctx, Error, Function, Module, Object, Persistent, Runtime, convert::Coerced, promise::MaybePromise,
};
use serde_json::{Value, json};

use super::{BUSY, Declaration, Fault, Job, MAX_JSON_BYTES, Message, send};
use crate::contract::{Code, SCHEMA_VERSION};

const MAX_MEMORY_BYTES: usize = 64 << 20;
pub const MAX_STACK_BYTES: usize = 2 << 20;
const MAX_LOG_LINES: usize = 100;
const MAX_TEXT_CHARACTERS: usize = 1000;
const MAX_SCHEMA_BYTES: usize = 16 << 10;

/// Sends exactly one of `Declared`, `Returned` and `Failed`.
pub fn run(job: &Job, results: Receiver<String>) {
    let Ok((runtime, context)) = Runtime::new().and_then(|it| Context::full(&it).map(|context| (it, context))) else {
        return send(&Message::Failed(fault("the engine could not start")));
    };
    runtime.set_memory_limit(MAX_MEMORY_BYTES);
    runtime.set_max_stack_size(MAX_STACK_BYTES);
    let clock = Clock(Rc::new(Cell::new(Instant::now() + job.compute)));
    let watched = clock.clone();
    runtime.set_interrupt_handler(Some(Box::new(move || watched.has_run_out())));
    let unhandled = track_rejections(&runtime);
    context.with(|ctx| {
        let script = Script { ctx, job, clock, unhandled };
        send(&script.run(results).unwrap_or_else(|stop| Message::Failed(script.explain(stop))));
    });
    // The process ends here, and QuickJS would abort over the values that the tracker still holds.
    std::mem::forget((context, runtime));
}

/// Rejected promises that nothing has handled yet, each with its reason.
type Rejections = Rc<RefCell<Vec<[Persistent<rquickjs::Value<'static>>; 2]>>>;

fn track_rejections(runtime: &Runtime) -> Rejections {
    let rejections = Rejections::default();
    let unhandled = rejections.clone();
    runtime.set_host_promise_rejection_tracker(Some(Box::new(move |ctx, promise, reason, is_handled| {
        let rejection = [promise, reason].map(|value| Persistent::save(&ctx, value));
        if is_handled {
            unhandled.borrow_mut().retain(|[promise, _]| *promise != rejection[0]);
        } else {
            unhandled.borrow_mut().push(rejection);
        }
    })));
    rejections
}

/// When the helper's own time runs out.
#[derive(Clone)]
struct Clock(Rc<Cell<Instant>>);

impl Clock {
    fn has_run_out(&self) -> bool {
        Instant::now() > self.0.get()
    }

    fn extend(&self, by: Duration) {
        self.0.set(self.0.get() + by);
    }
}

enum Stop {
    Thrown(Error),
    Refused(Fault),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Thrown(error)
    }
}

struct Script<'js, 'a> {
    ctx: Ctx<'js>,
    job: &'a Job,
    clock: Clock,
    unhandled: Rejections,
}

impl<'js> Script<'js, '_> {
    fn run(&self, results: Receiver<String>) -> Result<Message, Stop> {
        let api = self.import("gormes-browser", include_str!("api.js"))?;
        let to_json: Function = api.get("toJson")?;
        self.ctx.globals().set("console", api.get::<_, Function>("makeConsole")?.call::<_, Object>((self.log()?,))?)?;

        let exports = self.import(&self.job.file, self.job.source.trim_start_matches('\u{feff}'))?;
        let main: Function =
            exports.get("default").map_err(|_| refuse("add `export default function (browser, args)`"))?;
        let declaration = declaration(&exports, &to_json)?;
        let schema = jsonschema::validator_for(&declaration.parameters)
            .map_err(|why| refuse(&format!("`parameters` is not a self-contained JSON Schema: {why}")))?;
        let Some(args) = &self.job.args else { return Ok(Message::Declared(declaration)) };
        // Masked, because an argument may be a password.
        if let Err(why) = schema.validate(args) {
            let message = format!("args{} does not fit its parameters: {}", why.instance_path(), why.masked());
            return Err(Stop::Refused(Fault { code: Code::InvalidRequest, ..fault(&message) }));
        }

        // Made only now, so that nothing can touch the page before the arguments have passed.
        let browser: Object = api.get::<_, Function>("makeBrowser")?.call((
            self.act(results)?,
            self.job.kinds.clone(),
            SCHEMA_VERSION,
        ))?;
        let returned: MaybePromise = main.call((browser, self.ctx.json_parse(args.to_string())?))?;
        let value: rquickjs::Value = returned.finish()?;
        self.run_pending_jobs()?;
        let json: String = to_json.call((value,))?;
        if json.len() > MAX_JSON_BYTES {
            return Err(Stop::Refused(Fault { code: Code::TooLarge, ..fault("its value is over 1 MiB; return less") }));
        }
        Ok(Message::Returned(json))
    }

    /// Work that the helper started and did not await, as in `forEach(async ...)`, must not fail unseen.
    fn run_pending_jobs(&self) -> rquickjs::Result<()> {
        if let Err(error) = self.ctx.drain_jobs() {
            return Err(self.ctx.throw(error.into_value(&self.ctx)?));
        }
        let first = self.unhandled.borrow().first().cloned();
        first.map_or(Ok(()), |[_, reason]| Err(self.ctx.throw(reason.restore(&self.ctx)?)))
    }

    fn import(&self, name: &str, source: &str) -> rquickjs::Result<Object<'js>> {
        let (module, evaluated) = Module::declare(self.ctx.clone(), name, source)?.eval()?;
        evaluated.finish::<()>()?;
        module.namespace()
    }

    fn act(&self, results: Receiver<String>) -> rquickjs::Result<Function<'js>> {
        let (file, clock) = (self.job.file.clone(), self.clock.clone());
        Function::new(self.ctx.clone(), move |request: String, stack: Coerced<String>| {
            if request.len() > MAX_JSON_BYTES {
                return json!({"code": Code::TooLarge, "message": "the request is over 1 MiB"}).to_string();
            }
            let began = Instant::now();
            send(&Message::Act { request, line: line_in(&stack, &file) });
            let result = results.recv().unwrap_or_default();
            clock.extend(began.elapsed());
            result
        })
    }

    fn log(&self) -> rquickjs::Result<Function<'js>> {
        let count = Cell::new(0);
        Function::new(self.ctx.clone(), move |text: String| {
            if count.get() < MAX_LOG_LINES {
                count.set(count.get() + 1);
                send(&Message::Log(shorten(&text)));
            }
        })
    }

    fn explain(&self, stop: Stop) -> Fault {
        let thrown = match stop {
            Stop::Refused(fault) => return fault,
            Stop::Thrown(Error::Exception) => self.ctx.catch(),
            Stop::Thrown(Error::WouldBlock) => return fault("it awaits a promise that nothing can settle"),
            Stop::Thrown(other) => return fault(&other.to_string()),
        };
        let field = |name: &str| thrown.as_object().and_then(|error| error.get::<_, String>(name).ok());
        let line = field("stack").and_then(|stack| line_in(&stack, &self.job.file));
        let said = field("message").or_else(|| thrown.get::<Coerced<String>>().ok().map(|text| text.0));
        let message = match (field("name").as_deref(), said.as_deref()) {
            _ if self.clock.has_run_out() => BUSY.to_owned(),
            // With no room for an error object, the engine throws null.
            (Some("InternalError"), Some("out of memory")) | (None, Some("null") | None) => {
                format!("out of memory; a helper has {} MiB", MAX_MEMORY_BYTES >> 20)
            }
            (Some("ReferenceError"), Some(said)) if said.starts_with("could not load module") => {
                format!("{said}: helpers cannot import; call another with browser.helper")
            }
            (None | Some("Error" | "ActionError"), said) => said.unwrap_or_default().to_owned(),
            (Some(name), said) => format!("{name}: {}", said.unwrap_or_default()),
        };
        let cause = field("code").and_then(|code| serde_json::from_value(code.into()).ok());
        Fault { line, cause, ..fault(&message) }
    }
}

fn declaration<'js>(exports: &Object<'js>, to_json: &Function<'js>) -> Result<Declaration, Stop> {
    let description = exports.get::<_, String>("description").ok().filter(|text| !text.trim().is_empty());
    let description = description.ok_or_else(|| refuse("add `export const description = \"what it does\"`"))?;
    let json: String = to_json.call((exports.get::<_, rquickjs::Value>("parameters")?,))?;
    let parameters = match serde_json::from_str(&json) {
        Ok(Value::Null) => json!({"type": "object", "additionalProperties": false}),
        Ok(schema @ Value::Object(_)) if json.len() <= MAX_SCHEMA_BYTES => schema,
        _ => return Err(refuse("`parameters` must be a JSON Schema object of at most 16 KiB")),
    };
    Ok(Declaration { description: shorten(&description), parameters })
}

/// The innermost line of `file` in a stack trace.
fn line_in(stack: &str, file: &str) -> Option<u32> {
    let (_, position) = stack.split_once(&format!("{file}:"))?;
    position.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

fn fault(message: &str) -> Fault {
    Fault { code: Code::HelperFailed, message: shorten(message), line: None, cause: None }
}

fn refuse(message: &str) -> Stop {
    Stop::Refused(fault(message))
}

fn shorten(text: &str) -> String {
    text.chars().take(MAX_TEXT_CHARACTERS).collect()
}
