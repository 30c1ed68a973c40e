"""Hands a screenshot to Hermes' own vision: the main model if it can see, else the auxiliary one."""

import contextlib
import json
import shutil
import time
import uuid
from importlib import import_module

from . import host
from .sessions import Json

KEPT_SECONDS = 24 * 3600


def is_available() -> bool:
    return bool(import_module("tools.vision_tools").check_vision_requirements())


def look(screenshot: str, question: str) -> str | Json:
    # Hermes delivers `MEDIA:` paths only from its own cache.
    folder = import_module("hermes_constants").get_hermes_dir("cache/screenshots", "browser_screenshots")
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("browser_screenshot_*.png"):
        with contextlib.suppress(OSError):
            if old.stat().st_mtime < time.time() - KEPT_SECONDS:
                old.unlink()
    path = str(shutil.copy(screenshot, folder / f"browser_screenshot_{uuid.uuid4().hex}.png"))

    seen = import_module("tools.registry").registry.dispatch(
        "vision_analyze", {"image_url": path, "question": question}
    )
    if isinstance(seen, dict):
        seen.setdefault("meta", {})["screenshot_path"] = path
        return seen | {"text_summary": f"{seen.get('text_summary', '')} Screenshot path: {path}".strip()}
    answer = host.redacted(json.loads(seen))
    if answer.get("success"):
        reply = {"success": True, "analysis": answer["analysis"]}
    else:
        note = "The screenshot was taken all the same; share it with MEDIA:<path>."
        reply = {"success": False, "error": answer.get("error") or answer.get("analysis"), "note": note}
    return json.dumps(reply | {"screenshot_path": path}, ensure_ascii=False)
