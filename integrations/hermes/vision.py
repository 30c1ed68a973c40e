"""Hands a screenshot to Hermes' own vision: the main model if it can see, else the auxiliary one."""

import json
import shutil
import uuid
from importlib import import_module

from .sessions import Json, stock


def is_available() -> bool:
    return bool(import_module("tools.vision_tools").check_vision_requirements())


def look(screenshot: str, question: str) -> str | Json:
    # Hermes delivers `MEDIA:` paths from its own cache, and prunes that.
    folder = import_module("hermes_constants").get_hermes_dir("cache/screenshots", "browser_screenshots")
    folder.mkdir(parents=True, exist_ok=True)
    stock._cleanup_old_screenshots(folder)
    path = str(shutil.copy(screenshot, folder / f"browser_screenshot_{uuid.uuid4().hex}.png"))

    seen = import_module("tools.registry").registry.dispatch(
        "vision_analyze", {"image_url": path, "question": question}
    )
    if isinstance(seen, dict):
        seen.setdefault("meta", {})["screenshot_path"] = path
        return seen | {"text_summary": f"{seen.get('text_summary', '')} Screenshot path: {path}".strip()}
    answer = stock._redact_browser_output(json.loads(seen))
    if answer.get("success"):
        reply = {"success": True, "analysis": answer["analysis"]}
    else:
        note = "The screenshot was taken all the same; share it with MEDIA:<path>."
        reply = {"success": False, "error": answer.get("error") or answer.get("analysis"), "note": note}
    return json.dumps(reply | {"screenshot_path": path}, ensure_ascii=False)
