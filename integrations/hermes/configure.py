"""Enables or disables a plugin in Hermes' config.yaml, leaving every byte outside its `plugins` section alone.

Usage, with Hermes' Python: configure.py enable|disable PLUGIN CONFIG
"""

import io
import os
import shutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

ruamel = import_module("ruamel.yaml")
yaml = import_module("yaml")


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
    root = yaml.compose("".join(lines))
    starts = {key.start_mark.line: key.value for key, _ in (root.value if root else [])}
    start = max((line for line, key in starts.items() if key == "plugins"), default=len(lines))
    end = min((line for line in starts if line > start), default=len(lines))
    while end > start and lines[end - 1].strip()[:1] in ("", "#"):
        end -= 1
    return start, end


def edited(text: str, name: str, enable: bool) -> str:
    expected = yaml.safe_load(text) or {}
    plugins = expected.pop("plugins", None) or {}
    before = repr(plugins)
    change(plugins, name, enable)
    if repr(plugins) == before:
        return text
    expected |= {"plugins": plugins} if plugins else {}

    lines = text.splitlines(keepends=True)
    start, end = section_span(lines)
    old = "".join(lines[start:end]).replace("\r\n", "\n")
    writer, new = ruamel.YAML(), io.StringIO()
    writer.preserve_quotes, writer.width = True, 4096
    offset = 0 if "\n  - " in old else 2
    writer.indent(mapping=2, sequence=2 + offset, offset=offset)
    section = writer.load(old) or {}
    section["plugins"] = section.get("plugins") or {}
    change(section["plugins"], name, enable)
    if plugins:
        writer.dump(section, new)
    head, newline = "".join(lines[:start]), "\r\n" if "\r\n" in text else "\n"
    head += newline if head.strip("\ufeff") and not head.endswith("\n") else ""
    result = head + new.getvalue().replace("\n", newline) + "".join(lines[end:])
    try:
        is_exact = (yaml.safe_load(result) or {}) == expected
    except yaml.YAMLError:
        is_exact = False
    if is_exact:
        return result
    # A file in flow style (JSON, say) has no lines of its own for a section.
    whole, new = writer.load(text), io.StringIO()
    whole["plugins"] = plugins
    writer.dump(whole, new)
    return new.getvalue()


def main(verb: str, name: str, config: str) -> None:
    path = Path(config).resolve()
    try:
        content = path.read_bytes().decode() if path.exists() else ""
        mark, text = "\ufeff" * content.startswith("\ufeff"), content.removeprefix("\ufeff")
        new = edited(text, name, verb == "enable")
        if new == text:
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            draft.write((mark + new).encode())
        if path.exists():
            shutil.copymode(path, draft.name)
        os.replace(draft.name, path)
    except (yaml.YAMLError, ruamel.YAMLError) as error:
        # The parser's own message quotes the file, which holds keys.
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        sys.exit(f"{path} is not valid YAML (line {line}), so nothing was changed")
    except (AttributeError, TypeError):
        sys.exit(f"{path} or its `plugins` section is not laid out as Hermes expects, so nothing was changed")
    except (OSError, UnicodeDecodeError) as error:
        sys.exit(f"cannot change {path}: {error}")


if __name__ == "__main__":
    main(*sys.argv[1:])
