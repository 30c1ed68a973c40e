//! `secrets` and `import-state`: what the host stores for agents to use without seeing it.

use std::{
    io::{self, BufRead, IsTerminal, Read},
    path::PathBuf,
    process::ExitCode,
};

use crate::{
    assemble,
    cli::{Exit, inert::one_line, print},
    config::Config,
    policy::exact_origin,
    storage,
    vault::{NamedSecret, Vault, states},
};

const MAX_VALUE_BYTES: usize = 16 << 10;

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// Store passwords and one-time codes that agents type by name
    #[command(subcommand)]
    Secrets(Secrets),
    /// Store a Playwright storageState file for load_state
    ImportState {
        #[arg(value_parser = storage::plain_name)]
        name: String,
        file: PathBuf,
    },
}

#[derive(clap::Subcommand, Debug)]
pub enum Secrets {
    /// Store one, or replace it; its value is one line of stdin
    Set {
        #[arg(value_parser = storage::plain_name)]
        name: String,
        /// The only origin that it is typed in, such as https://example.com
        #[arg(long, value_parser = exact_origin)]
        origin: String,
        /// Whose it is; a password then also answers HTTP authentication there
        #[arg(long, value_name = "USER")]
        username: Option<String>,
        /// The value is the key to one-time codes, in Base32 or as an otpauth:// address
        #[arg(long)]
        totp: bool,
        /// Let it be typed into a field that shows its text
        #[arg(long)]
        any_field: bool,
    },
    /// List their names and origins, and say how they are stored
    List,
    /// Delete one
    Remove { name: String },
}

pub fn run(command: Command, config: &Config) -> Exit {
    let home = assemble::home(config).map_err(|failure| failure.message)?;
    let vault = Vault::new(&home, config.keys.clone());
    let said = match command {
        Command::Secrets(Secrets::Set { name, origin, username, totp, any_field }) => {
            let value = read_value(if totp { "Key: " } else { "Password: " })?;
            let mut secret = if totp {
                NamedSecret::one_time(name, origin, &value)?
            } else {
                NamedSecret::password(name, origin, value)
            };
            (secret.username, secret.any_field) = (username, secret.any_field || any_field);
            let stored = format!("Stored {} for {}", secret.name, secret.origin);
            let protection = vault.change(|secrets| {
                secrets.retain(|other| other.name != secret.name);
                secrets.push(secret);
                Ok(())
            })?;
            format!("{stored}. It is {}.", protection.described())
        }
        Command::Secrets(Secrets::List) => listing(&vault)?,
        Command::Secrets(Secrets::Remove { name }) => {
            vault.change(|secrets| match secrets.extract_if(.., |secret| secret.name == name).count() {
                0 => Err("no secret has that name; `gormes-browser secrets list` shows them".into()),
                _ => Ok(()),
            })?;
            format!("Removed {name}.")
        }
        Command::ImportState { name, file } => {
            let state =
                states::read(&file, &config.keys).map_err(|why| format!("cannot import {}: {why}", file.display()))?;
            let path = states::path(&home, &name);
            states::write(&path, &state, &config.keys)
                .map_err(|why| format!("cannot write {}: {why}", path.display()))?;
            format!(
                "Stored {} cookies and the storage of {} origins as {name}.",
                state.cookies.len(),
                state.origins.len()
            )
        }
    };
    print(&said).map(|()| ExitCode::SUCCESS)
}

/// Only the line's ending is dropped, since a password may end in a space.
fn read_value(prompt: &str) -> Result<String, String> {
    let mut line = String::new();
    let read = match io::stdin() {
        stdin if stdin.is_terminal() => rpassword::prompt_password(prompt).map(|typed| line = typed),
        stdin => stdin.lock().take(MAX_VALUE_BYTES as u64 + 1).read_line(&mut line).map(drop),
    };
    read.map_err(|why| format!("cannot read the value from stdin: {why}"))?;
    match line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']) {
        _ if line.len() > MAX_VALUE_BYTES => Err(format!("a secret has at most {MAX_VALUE_BYTES} bytes")),
        "" => Err("the value is empty; give it as one line of stdin".into()),
        value => Ok(value.into()),
    }
}

fn listing(vault: &Vault) -> Result<String, String> {
    let (secrets, protection) = vault.read()?;
    let Some(protection) = protection.filter(|_| !secrets.is_empty()) else {
        return Ok("No secrets are stored. Add one with `gormes-browser secrets set NAME --origin ORIGIN`.".into());
    };
    let width = secrets.iter().map(|secret| secret.name.chars().count()).max().unwrap_or_default();
    let rows = secrets.iter().map(|secret| {
        let kind = match (secret.is_one_time, secret.any_field) {
            (true, _) => "one-time code",
            (false, true) => "for any field",
            (false, false) => "password",
        };
        let user = secret.username.as_ref().map(|user| format!(" of {}", one_line(user))).unwrap_or_default();
        format!("{:width$}  {}  {kind}{user}\n", secret.name, secret.origin)
    });
    Ok(format!("{}\nThey are {}: {}", rows.collect::<String>(), protection.described(), vault.file().display()))
}
