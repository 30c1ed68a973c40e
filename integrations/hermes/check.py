"""Loads Hermes' plugins as Hermes does, and fails with the reason unless this one runs the browser tools.

Usage, with Hermes' Python: check.py PLUGIN
"""

import json
import sys
from importlib import import_module


def main(name: str) -> None:
    plugins = import_module("hermes_cli.plugins")
    plugins.discover_plugins()
    ours = next((plugin for plugin in plugins.get_plugin_manager().list_plugins() if plugin["name"] == name), None)
    if not ours or ours["error"] or not ours["enabled"]:
        sys.exit(f"Hermes does not load the plugin: {(ours and ours['error']) or 'it is not enabled'}")
    # With nothing open, this starts no browser.
    reply = json.loads(import_module("tools.registry").registry.dispatch("browser_close", {}, task_id=name))
    if not reply.get("success"):
        sys.exit(reply["error"])


if __name__ == "__main__":
    main(*sys.argv[1:])
