//! The configuration that MCP clients need. It is only printed: their files are their users'.

use std::path::Path;

use serde_json::json;

pub fn configuration(program: &Path) -> String {
    let program = program.to_string_lossy();
    let server = json!({"command": program, "args": ["mcp", "--launch"]});
    let word = if cfg!(windows) { format!("\"{program}\"") } else { format!("'{}'", program.replace('\'', r"'\''")) };
    format!(
        "Claude Code:\n\n    claude mcp add gormes-browser -- {word} mcp --launch\n\n\
         Claude Desktop (claude_desktop_config.json), Cursor (~/.cursor/mcp.json), Gemini CLI \
         (~/.gemini/config.json):\n\n    {common}\n\n\
         VS Code (.vscode/mcp.json):\n\n    {code}\n\n\
         Codex (~/.codex/config.toml):\n\n    [mcp_servers.gormes-browser]\n    command = {command}\n    \
         args = {args}\n\n\
         --launch starts a throwaway Chromium. To use your own browser, leave it out and run `gormes-browser connect`.\n\
         For Hermes or Gormes, run `gormes-browser install hermes` or `gormes-browser install gormes`.",
        common = json!({"mcpServers": {"gormes-browser": server}}),
        code = json!({"servers": {"gormes-browser": server}}),
        command = server["command"],
        args = server["args"],
    )
}
