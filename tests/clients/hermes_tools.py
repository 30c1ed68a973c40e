"""Calls Hermes' tools as its agent loop does. Each line in is {tool, args}; each line out is the reply."""

import json
import sys

import model_tools
from hermes_cli.plugins import invoke_hook
from tools.registry import registry

TASK = "test"


def answer(tool, args):
    if tool == "list":
        definitions = model_tools.get_tool_definitions(["browser"], quiet_mode=True, skip_tool_search_assembly=True)
        return [definition["function"]["name"] for definition in definitions]
    if tool == "registered":
        names = [name for name in registry.get_all_tool_names() if name.startswith("browser_")]
        return {entry.name: describe(entry) for entry in map(registry.get_entry, names)}
    if tool == "end_turn":
        return invoke_hook("on_session_end", session_id="test", task_id=TASK)
    if tool == "judge":
        return judge(**args)
    reply = model_tools.handle_function_call(tool, args, task_id=TASK)
    return json.loads(reply) if isinstance(reply, str) else reply


def describe(entry):
    module = getattr(entry.handler, "func", entry.handler).__module__
    return {"is_ours": module == "hermes_plugins.gormes_browser", "schema": entry.schema}


def judge(url):
    """The address rules alone, before a navigation and after one. Nothing connects to `url`."""
    guards = sys.modules["hermes_plugins.gormes_browser.guards"]

    class Session:
        key = TASK

        def call(self, tool, args):
            verdicts.append(tool)

    verdicts = []
    for check in (lambda: guards.check_url(url, TASK), lambda: guards.check_pages(Session(), [guards.normalized(url)])):
        try:
            check()
        except guards.Refused as refusal:
            verdicts.append(refusal.reply["error"])
    return verdicts


for line in sys.stdin:
    print(json.dumps(answer(**json.loads(line))), flush=True)
