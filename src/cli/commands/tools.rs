//! `tools`: the catalog as tool descriptors for model APIs, or as the contract's schemas.

use std::process::ExitCode;

use serde_json::{Value, json};

use crate::{
    actions::{self, Kind},
    assemble,
    cli::{Exit, print},
    config::Config,
    policy::Policy,
};

#[derive(clap::Args, Debug)]
#[group(skip)]
pub struct Args {
    /// What to print
    #[arg(value_enum, default_value = "mcp")]
    form: Form,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Form {
    /// Tools as tools/list gives them with a workspace
    Mcp,
    /// Tools for OpenAI's Chat Completions API
    Openai,
    /// Tools for Anthropic's Messages API
    Anthropic,
    /// The JSON Schema of a request
    RequestSchema,
    /// The JSON Schema of a result
    ResultSchema,
}

pub async fn run(args: Args, config: &Config) -> Exit {
    let policy = assemble::policy(config);
    let printed = match args.form {
        Form::Mcp => descriptors(&policy, |kind, _| kind.mcp_tool(policy.profile)),
        Form::Openai => descriptors(&policy, |kind, parameters| {
            json!({"type": "function",
                "function": {"name": kind.tool_name(), "description": kind.description, "parameters": parameters}})
        }),
        Form::Anthropic => descriptors(
            &policy,
            |kind, parameters| json!({"name": kind.tool_name(), "description": kind.description, "input_schema": parameters}),
        ),
        Form::RequestSchema => actions::request_schema(),
        Form::ResultSchema => actions::result_schema(),
    };
    print(&format!("{printed:#}")).map(|()| ExitCode::SUCCESS)
}

fn descriptors(policy: &Policy, describe: impl Fn(&Kind, Value) -> Value) -> Value {
    actions::kinds()
        .iter()
        .filter(|kind| kind.is_offered(policy))
        .map(|kind| describe(kind, kind.tool_parameters(policy.profile)))
        .collect()
}
