"""Runs Hermes' browser tools on gormes-browser. The program shapes the replies; Hermes' guards stay on this side."""

import functools
import json
import pkgutil
from importlib import import_module
from typing import Any

from . import guards, host, sessions, vision
from .sessions import Json

# These drive a browser of Hermes' own, past our guards and evidence.
BYPASSES = ("browser_exec", "browser_vault")
LONGEST_UNSUMMARIZED = 15_000


def handle(tool: str, args: Json, task_id: str | None = None, user_task: str | None = None, **_: object) -> str | Json:
    if host.missing:
        error = (
            f"Blocked: this release of Hermes has no {', '.join(host.missing)}, so gormes-browser cannot keep its "
            "guards. Upgrade gormes-browser and run `gormes-browser install hermes`, or uninstall it."
        )
        return json.dumps({"success": False, "error": error})
    try:
        reply = guarded(tool, dict(args), task_id or "default")
    except sessions.Refused as refusal:
        reply = refusal.reply
    if snapshot := reply.get("snapshot"):
        is_long = tool == "browser_snapshot" and len(snapshot) > LONGEST_UNSUMMARIZED
        summarize = host.summarize_snapshot if is_long else None
        reply["snapshot"] = (
            summarize(snapshot, user_task) if summarize and user_task else host.truncate_snapshot(snapshot)
        )
    if tool == "browser_vision" and reply["success"]:
        return vision.look(reply["screenshot_path"], str(args.get("question", "")))
    return json.dumps(host.redacted(reply), ensure_ascii=False)


def guarded(tool: str, args: Json, task: str) -> Json:
    if tool == "browser_close":
        sessions.close_task(task)
        return {"success": True}
    if tool == "browser_navigate":
        args["url"] = guards.normalized(args.get("url"))
        key = host.session_key(task, args["url"])
    else:
        key = sessions.current_key(task)
    guards.check_call(tool, args, key)
    with sessions.use(task, key) as session:
        if host.keeps_private_pages_out(key) and tool != "browser_navigate":
            # The page may have gone somewhere by itself since the last call.
            guards.check_pages(session, session.call("browser_tabs", {})["urls"])
        answer = session.call(tool, args)
        guards.check_pages(session, answer["urls"])
        if tool == "browser_navigate" and answer["reply"]["success"]:
            sessions.make_current(task, key)
    return dict(answer["reply"])


def end_turn(task_id: str | None = None, **_: object) -> None:
    # As in stock Hermes, a visible window stays for the next turn.
    if task_id and not host.missing and not host.is_headed():
        sessions.close_task(task_id)


def refuse(_args: Json, **_: object) -> str:
    return json.dumps({"success": False, "error": "Blocked: gormes-browser is installed; use the other browser tools."})


def register(ctx: Any) -> None:
    # Importing the stock tools registers them, so they cannot come later and replace ours.
    for module in pkgutil.iter_modules(import_module("tools").__path__):
        if module.name.startswith("browser_") and module.name.endswith(("_tool", "_cli")):
            import_module(f"tools.{module.name}")
    registry = import_module("tools.registry").registry
    offered = sessions.offered_tools()
    for name in dict.fromkeys([*offered, "browser_cdp", *filter(registry.get_entry, BYPASSES)]):
        entry = registry.get_entry(name)
        is_usable = vision.is_available if name == "browser_vision" else functools.partial(offered.__contains__, name)
        ctx.register_tool(
            name=name,
            toolset=entry.toolset if entry else "browser",
            schema=entry.schema if entry else offered[name],
            handler=refuse if name in BYPASSES else functools.partial(handle, name),
            check_fn=is_usable,
            emoji=entry.emoji if entry else "🌐",
            override=True,
        )
    ctx.register_hook("on_session_end", end_turn)
