"""Enables or disables a plugin in Hermes' config.yaml, and with it turns `browser_exec` off or back on.

Every byte outside the `plugins` section and the `browser.backend` entry is left alone.

Usage, with Hermes' Python: configure.py enable|disable PLUGIN CONFIG [FORMER]

`enable` prints FORMER, if it changed that entry: its earlier text as a JSON string, which is empty if there was none.
"""

import io
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

ruamel = import_module("ruamel.yaml")

BACKEND_OFF = 'backend: "off"'


def load(text: str) -> Any:
    reader = ruamel.YAML(typ="safe", pure=True)
    # Of a key that is given twice, the last counts.
    reader.constructor.check_mapping_key = lambda *_: True
    return reader.load(text) or {}


def entry(mapping: Any, name: str) -> tuple[Any, Any]:
    """The nodes of a key and its value, which know their places in the text."""
    entries = mapping.value if mapping and mapping.id == "mapping" else []
    return next(((key, value) for key, value in reversed(entries) if key.value == name), (None, None))


def new_writer() -> Any:
    writer = ruamel.YAML()
    writer.preserve_quotes, writer.width = True, 4096
    return writer


def newline_of(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def ended(text: str, newline: str) -> str:
    return text + newline if text and not text.endswith("\n") else text


def with_section(text: str, name: str, section: Any, edit: Callable[[], str]) -> str:
    """The edited text, if it differs from `text` in just that section. Otherwise the file is written anew."""
    expected = load(text) | {name: section or None}
    try:
        got = load(edited := edit())
        if got | {name: got.get(name) or None} == expected:
            return edited
    except ruamel.YAMLError:
        pass
    # A file in flow style (JSON, say) has no lines of its own for a section.
    writer, new = new_writer(), io.StringIO()
    whole = writer.load(text)
    whole[name] = section
    writer.dump(whole, new)
    return new.getvalue()


def change(plugins: Any, name: str, enable: bool) -> None:
    for key in ("enabled", "disabled", "entries"):
        section = plugins.get(key)
        if section and name in section and not (enable and key != "disabled"):
            section.pop(name if key == "entries" else section.index(name))
            if not section:
                del plugins[key]
    if enable:
        plugins["enabled"], plugins["entries"] = plugins.get("enabled") or [], plugins.get("entries") or {}
        if name not in plugins["enabled"]:
            plugins["enabled"].append(name)
        plugins["entries"][name] = plugins["entries"].get(name) or {}
        plugins["entries"][name]["allow_tool_override"] = True


def section_span(lines: list[str]) -> tuple[int, int]:
    """The lines of the top-level `plugins` key, without the comments that lead into the next one."""
    root = ruamel.YAML().compose("".join(lines))
    starts = {key.start_mark.line: key.value for key, _ in (root.value if root else [])}
    start = max((line for line, key in starts.items() if key == "plugins"), default=len(lines))
    end = min((line for line in starts if line > start), default=len(lines))
    while end > start and lines[end - 1].strip()[:1] in ("", "#"):
        end -= 1
    return start, end


def with_plugin(text: str, name: str, enable: bool) -> str:
    plugins = load(text).get("plugins") or {}
    before = repr(plugins)
    change(plugins, name, enable)

    def edit() -> str:
        lines, newline = text.splitlines(keepends=True), newline_of(text)
        start, end = section_span(lines)
        old = "".join(lines[start:end]).replace("\r\n", "\n")
        writer, new = new_writer(), io.StringIO()
        offset = 0 if "\n  - " in old else 2
        writer.indent(mapping=2, sequence=2 + offset, offset=offset)
        section = writer.load(old) or {}
        section["plugins"] = section.get("plugins") or {}
        change(section["plugins"], name, enable)
        if plugins:
            writer.dump(section, new)
        return ended("".join(lines[:start]), newline) + new.getvalue().replace("\n", newline) + "".join(lines[end:])

    return text if repr(plugins) == before else with_section(text, "plugins", plugins, edit)


def with_backend(text: str, new: str) -> tuple[str, str]:
    """The text with `new` as the `browser.backend` entry, and the entry that it had. An empty one is none."""
    heading, browser = entry(ruamel.YAML().compose(text), "browser")
    key, value = entry(browser, "backend")
    old = text[key.start_mark.index : value.end_mark.index].rstrip() if key else ""

    def edit() -> str:
        lines, newline = text.splitlines(keepends=True), newline_of(text)
        if key and new:
            return text[: key.start_mark.index] + new + text[key.start_mark.index + len(old) :]
        if browser and browser.id == "mapping" and browser.flow_style:
            if key:
                return text[: key.start_mark.index] + text[value.end_mark.index :].removeprefix(", ")
            inside = browser.start_mark.index + 1
            return text[:inside] + new + ", " * bool(browser.value) + text[inside:]
        if key:
            is_ours = len(browser.value) == 1 and lines[heading.start_mark.line].rstrip() == "browser:"
            emptied = [key, heading] if is_ours else [key]
            return "".join(line for at, line in enumerate(lines) if all(at != node.start_mark.line for node in emptied))
        if not heading:
            return f"{ended(text, newline)}browser:{newline}  {new}{newline}"
        indent = browser.value[0][0].start_mark.column if browser.id == "mapping" and browser.value else 2
        below = heading.start_mark.line + 1
        return ended("".join(lines[:below]), newline) + " " * indent + new + newline + "".join(lines[below:])

    others = {name: setting for name, setting in (load(text).get("browser") or {}).items() if name != "backend"}
    return with_section(text, "browser", others | load(new), edit), old


def is_backend_off(text: str) -> bool:
    return (load(text).get("browser") or {}).get("backend") in ("off", False)


def enabled(text: str, name: str) -> str:
    if not is_backend_off(text):
        text, former = with_backend(text, BACKEND_OFF)
        print(json.dumps(former))
    return with_plugin(text, name, enable=True)


def disabled(text: str, name: str, former: str | None) -> str:
    text = with_plugin(text, name, enable=False)
    # A backend that the user has chosen since then stays.
    return with_backend(text, json.loads(former))[0] if former and is_backend_off(text) else text


def main(verb: str, name: str, config: str, former: str | None = None) -> None:
    path = Path(config).resolve()
    try:
        content = path.read_bytes().decode() if path.exists() else ""
        mark, text = "\ufeff" * content.startswith("\ufeff"), content.removeprefix("\ufeff")
        new = enabled(text, name) if verb == "enable" else disabled(text, name, former)
        if new == text:
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            draft.write((mark + new).encode())
        if path.exists():
            shutil.copymode(path, draft.name)
        os.replace(draft.name, path)
    except ruamel.YAMLError as error:
        # The parser's own message quotes the file, which holds keys.
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        sys.exit(f"{path} is not valid YAML (line {line}), so nothing was changed")
    except (AttributeError, TypeError):
        sys.exit(f"{path}, or its `plugins` or `browser`, is not laid out as Hermes expects, so nothing was changed")
    except (OSError, UnicodeDecodeError) as error:
        sys.exit(f"cannot change {path}: {error}")


if __name__ == "__main__":
    main(*sys.argv[1:])
