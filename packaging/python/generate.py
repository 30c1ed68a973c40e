"""Prints `gormes_browser/contract.py`, the client's types and methods, from the schemas in `contract/`.

Usage: generate.py | ruff format - >gormes_browser/contract.py
"""

import json
import textwrap
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

CONTRACT = Path(__file__).parents[2] / "contract"
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
NAMED = {"#/$defs/target": "Target", "#/$defs/destination": "Target", "#": "Result"}
COMMON = ("task_id", "timeout_ms", "observe", "evidence_screenshot")


def annotation(schema: Schema, is_input: bool) -> str:
    """A result's choices stay plain strings, since a later release may add to them."""
    kind = schema.get("type")
    if name := NAMED.get(schema.get("$ref", "")):
        return name
    if "enum" in schema and is_input:
        return f"Literal{schema['enum']}"
    if (
        choices := schema.get("oneOf")
        or schema.get("anyOf")
        or (isinstance(kind, list) and [{"type": it} for it in kind])
    ):
        return " | ".join(dict.fromkeys(annotation(choice, is_input) for choice in choices))
    if kind == "array":
        return f"{'Sequence' if is_input else 'list'}[{annotation(schema.get('items', {}), is_input)}]"
    if kind == "object" or "$ref" in schema:
        return "Mapping[str, object]" if is_input else "dict[str, Any]"
    return SCALARS.get(str(kind), "Any")


def record(name: str, schema: Schema, **overrides: str) -> str:
    lines = [f"class {name}(TypedDict, total=False):"]
    for field, shape in schema["properties"].items():
        hint = overrides.get(field) or annotation(shape, is_input=False)
        lines.append(f"    {field}: {f'Required[{hint}]' if field in schema.get('required', []) else hint}")
    return "\n".join(lines)


def method(kind: str, schema: Schema, common: Schema) -> str:
    fields = schema["properties"] | {name: common[name] for name in COMMON if name not in schema["properties"]}
    parameters = [
        f"{name}: {annotation(shape, is_input=True)}{'' if name in schema.get('required', []) else ' | None = None'}"
        for name, shape in fields.items()
    ]
    summary = "\n        ".join(textwrap.wrap(schema["description"], 100))
    return (
        f"    def {kind}(self, *, {', '.join(parameters)}) -> Result:\n"
        f'        """{summary}"""\n'
        f"        return self._act({kind!r}, locals())"
    )


def main() -> None:
    request, result = (json.loads((CONTRACT / f"{name}.schema.json").read_bytes()) for name in ("request", "result"))
    definitions, fields = request["$defs"], result["properties"]
    common = definitions["action"]["properties"]
    parts = [
        '"""The contract\'s types, and a method for each kind. `packaging/python/generate.py` writes this file."""',
        "from __future__ import annotations",
        "from abc import ABC, abstractmethod\nfrom collections.abc import Mapping, Sequence\n"
        "from typing import Any, Literal, Required, TypedDict",
        f"SCHEMA_VERSION = {common['schema_version']['const']!r}",
        record("Target", definitions["destination"]),
        record("Element", fields["interactive"]["items"]),
        record("Data", fields["data"]),
        record("Result", result, interactive="list[Element]", data="Data"),
        "class Actions(ABC):\n    @abstractmethod\n    def act(self, request: Mapping[str, object]) -> Result: ...",
        "    def _act(self, kind: str, arguments: Mapping[str, object]) -> Result:\n"
        "        given = {name: it for name, it in arguments.items() if it is not None and it is not self}\n"
        '        return self.act({"kind": kind, **given})',
        *(method(kind, definitions[kind], common) for kind in common["kind"]["enum"]),
    ]
    print("\n\n".join(parts))


if __name__ == "__main__":
    main()
