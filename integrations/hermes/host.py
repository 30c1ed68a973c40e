"""Whatever the plugin takes from Hermes. Its private names move between releases, so each is looked for by name."""

import pkgutil
from collections.abc import Callable
from importlib import import_module
from typing import Any

# What was not found. While any is, the tools refuse every call.
missing: list[str] = []


def find(name: str, module: str = "tools.browser_tool") -> Any:
    """The name in that module, or in one that was split from it, such as `tools.browser_tool_cloud`."""
    package, _, stem = module.rpartition(".")
    for sibling in pkgutil.iter_modules(import_module(package).__path__):
        is_related = sibling.name == stem or sibling.name.startswith(f"{stem}_")
        if is_related and (found := getattr(import_module(f"{package}.{sibling.name}"), name, None)):
            return found
    return None


def need(name: str, module: str = "tools.browser_tool") -> Any:
    if (found := find(name, module)) is None:
        missing.append(f"{module}.{name}")
    return found


# Its guards.
is_always_blocked_url = need("is_always_blocked_url", "tools.url_safety")
is_safe_url = need("is_safe_url", "tools.url_safety")
normalize_url = need("normalize_url_for_request", "tools.url_safety")
credential_parameter = need("sensitive_query_param_name", "tools.url_safety")
check_website_access = need("check_website_access", "tools.website_policy")
redact_text = need("redact_sensitive_text", "agent.redact")
environment_without_credentials = need("hermes_subprocess_env", "tools.environments.local")
keeps_private_pages_out = need("_eval_ssrf_guard_active")
is_local_backend = need("_is_local_backend")
script_refusal = need("_enforce_browser_eval_policy")
private_url_in_script = need("_expression_targets_private_url")
restricts_scripts = need("_restrict_browser_evaluate")
need("_PREFIX_RE", "agent.redact")

# Which browser it would use.
session_key = need("_navigation_session_key")
connected_browser = need("_get_cdp_override")
uses_camofox = need("is_camofox_mode", "tools.browser_camofox")
cloud_provider = need("_get_cloud_provider")
is_headed = need("_is_headed_mode")

# How it shapes a reply.
truncate_snapshot = need("_truncate_snapshot")
summarize_snapshot: Callable[[str, str], str] | None = find("_extract_relevant_content")

is_interrupted = need("is_interrupted", "tools.interrupt")
read_config = need("read_raw_config", "hermes_cli.config")
idle_seconds = need("BROWSER_SESSION_INACTIVITY_TIMEOUT")


def holds_key(text: str) -> bool:
    # Hermes replaces the pattern when a plugin adds to it.
    return bool(import_module("agent.redact")._PREFIX_RE.search(text))


def redacted(value: Any) -> Any:
    if isinstance(value, list):
        return [redacted(item) for item in value]
    if isinstance(value, dict):
        return {redacted(key): redacted(item) for key, item in value.items()}
    return redact_text(value, force=True) if isinstance(value, str) else value


def command_seconds() -> int:
    """`browser.command_timeout`, with Hermes' default and least, and the program's greatest."""
    try:
        return min(max(int(read_config()["browser"]["command_timeout"]), 5), 600)
    except (KeyError, TypeError, ValueError):
        return 30
