"""The checks that stock Hermes makes in its browser tools, made with its own rules and settings."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from . import host
from .sessions import SIDECAR, Json, Refused, Session


def normalized(url: object) -> str:
    """With the scheme that the program would assume, because Hermes' rules need one to find the host."""
    text = str(url or "").strip()
    if text and not re.match(r"[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))", text, re.IGNORECASE):
        is_local = re.match(r"(localhost|[\d.]+|\[.*\])(?:[:/?#]|$)", text, re.IGNORECASE)
        text = ("http://" if is_local else "https://") + text
    return str(host.normalize_url(text))


def check_call(tool: str, args: Json, key: str) -> None:
    # Their steps run without coming back here, so Hermes could not look at each page before it gets input.
    if tool in ("browser_batch", "browser_helper") and host.keeps_private_pages_out(key):
        raise Refused(f"Blocked: {tool} is off while Hermes keeps private addresses out. Call the tools one by one.")
    check_step([tool.removeprefix("browser_")], args, key)
    for step in args["actions"] if tool == "browser_batch" and isinstance(args.get("actions"), list) else []:
        check_step([str(kind).strip().lower() for kind in values(step, "kind")], step, key)


def values(fields: object, name: str) -> Iterator[object]:
    """Every spelling of a field, since the program reads keys in any letter case. It refuses other spellings."""
    items = fields.items() if isinstance(fields, dict) else []
    return (value for spelling, value in items if spelling.casefold() == name and value)


def check_step(kinds: list[str], step: object, key: str) -> None:
    if "helper" in kinds and host.restricts_scripts():
        raise Refused("Blocked: helpers run scripts, and browser.restrict_evaluate is on.")
    for fields in (step, *values(step, "params")):
        # What `wait` calls `url` is a part of one, and opens nothing.
        for url in values(fields, "url") if kinds != ["wait"] else []:
            check_url(str(url), key)
        for script in map(str, values(fields, "expression")):
            if refusal := host.script_refusal(script):
                raise Refused(refusal)
            if host.keeps_private_pages_out(key) and (private := host.private_url_in_script(script)):
                raise Refused(f"Blocked: the expression names a private or internal address ({private}).")


def check_url(given: str, key: str) -> None:
    url = normalized(given)
    if any(host.holds_key(text) for text in (given, unquote(given), url, unquote(url))):
        raise Refused("Blocked: the URL holds what looks like an API key or token. Never send secrets in URLs.")
    if (name := host.credential_parameter(url)) and not host.is_local_backend() and not key.endswith(SIDECAR):
        raise Refused(f"Blocked: the URL's parameter {name} looks like a credential, and the browser is not local.")
    if kind := forbidden_address(url, key):
        raise Refused(f"Blocked: the URL is {kind}.")
    if blocked := host.check_website_access(url):
        raise Refused(
            blocked["message"], blocked_by_policy={name: blocked[name] for name in ("host", "rule", "source")}
        )


def forbidden_address(url: str, key: str) -> str | None:
    if host.is_always_blocked_url(url):
        return "a cloud metadata endpoint"
    if host.keeps_private_pages_out(key) and not host.is_safe_url(url):
        return "a private or internal address"
    return None


def check_pages(session: Session, urls: list[str]) -> None:
    """Withholds a reply that came from a forbidden page, which a redirect or a script can lead to."""
    for url in urls:
        if not url.startswith(("about:", "chrome-error:")) and (kind := forbidden_address(url, session.key)):
            session.call("browser_close", {})
            raise Refused(f"Blocked: the page went to {kind}, so its tabs were closed. Navigate again.")
