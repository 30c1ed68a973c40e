"""Runs Hermes' browser tools on gormes-browser. The program shapes the replies; Hermes' guards stay on this side."""

import functools
import json
from importlib import import_module
from typing import Any

from . import guards, sessions, vision
from .sessions import Json, stock

# Importing these registers the stock tools, so they cannot come later and replace ours.
for module in ("tools.browser_cdp_tool", "tools.browser_dialog_tool"):
    import_module(module)


def handle(tool: str, args: Json, task_id: str | None = None, user_task: str | None = None, **_: object) -> str | Json:
    try:
        reply = guarded(tool, dict(args), task_id or "default")
    except sessions.Refused as refusal:
        reply = refusal.reply
    if len(snapshot := reply.get("snapshot", "")) > stock.SNAPSHOT_SUMMARIZE_THRESHOLD:
        can_summarize = tool == "browser_snapshot" and user_task
        shorten = stock._extract_relevant_content if can_summarize else stock._truncate_snapshot
        reply["snapshot"] = shorten(snapshot, user_task) if can_summarize else shorten(snapshot)
    if tool == "browser_vision" and reply["success"]:
        return vision.look(reply["screenshot_path"], str(args.get("question", "")))
    return json.dumps(stock._redact_browser_output(reply), ensure_ascii=False)


def guarded(tool: str, args: Json, task: str) -> Json:
    if tool == "browser_close":
        sessions.close_task(task)
        return {"success": True}
    if tool == "browser_navigate":
        args["url"] = guards.normalized(args.get("url"))
        key = stock._navigation_session_key(task, args["url"])
    else:
        key = sessions.current_key(task)
    guards.check_call(tool, args, key)
    with sessions.use(task, key) as session:
        if guards.keeps_private_pages_out(key) and tool != "browser_navigate":
            # The page may have gone somewhere by itself since the last call.
            guards.check_pages(session, session.call("browser_tabs", {})["urls"])
        answer = session.call(tool, args)
        guards.check_pages(session, answer["urls"])
        if tool == "browser_navigate" and answer["reply"]["success"]:
            sessions.make_current(task, key)
    return dict(answer["reply"])


def end_turn(task_id: str | None = None, **_: object) -> None:
    # As in stock Hermes, a visible window stays for the next turn.
    if task_id and not stock._is_headed_mode():
        sessions.close_task(task_id)


def register(ctx: Any) -> None:
    registry = import_module("tools.registry").registry
    offered = sessions.offered_tools()
    for name in dict.fromkeys([*offered, "browser_cdp"]):
        entry = registry.get_entry(name)
        is_usable = vision.is_available if name == "browser_vision" else functools.partial(offered.__contains__, name)
        ctx.register_tool(
            name=name,
            toolset=entry.toolset if entry else "browser",
            schema=entry.schema if entry else offered[name],
            handler=functools.partial(handle, name),
            check_fn=is_usable,
            emoji=entry.emoji if entry else "🌐",
            override=True,
        )
    ctx.register_hook("on_session_end", end_turn)
