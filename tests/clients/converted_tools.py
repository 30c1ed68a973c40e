"""Converts an MCP server's tools with a model API's own SDK, and calls them as a model held to those schemas would.

Each line in is {tool, args}; the arguments are padded as the schema demands, and must fit it.

Usage: converted_tools.py API COMMAND [ARG...]
"""

import copy
import json
import os
import sys

import anthropic
import anyio
import jsonschema
from agents.mcp import MCPServerStdio, MCPUtil
from agents.strict_schema import ensure_strict_json_schema
from google.genai import _mcp_utils
from mcp import Client, StdioServerParameters


def for_openai(tool):
    converted = MCPUtil.to_function_tool(tool, MCPServerStdio({"command": "unused"}), convert_schemas_to_strict=True)
    assert converted.strict_json_schema, f"{tool.name} fell back to a loose schema"
    return converted.params_json_schema


def for_gemini(tool):
    def lower(schema):
        schema["type"] = schema["type"].lower() if "type" in schema else ["number", "string"]
        if schema["type"] == "object":
            assert schema.get("properties"), f"{tool.name} has an object that Gemini cannot fill"
            schema["additionalProperties"] = False
        for inner in [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]:
            lower(inner)
        return schema

    (declaration,) = _mcp_utils.mcp_to_gemini_tool(tool).function_declarations
    return lower(declaration.parameters.model_dump(mode="json", exclude_none=True))


CONVERSIONS = {
    "openai": for_openai,
    # What a program gets that makes the output of `tools openai` strict itself: every field is required.
    "openai-required": lambda tool: ensure_strict_json_schema(copy.deepcopy(tool.input_schema)),
    "anthropic": lambda tool: anthropic.transform_schema(tool.input_schema),
    "gemini": for_gemini,
}


def padded(value, schema):
    if value is None and jsonschema.Draft202012Validator(schema).is_valid(None):
        return None
    schema = schema.get("anyOf", [schema])[0]
    kind = schema.get("type")
    if kind == "object":
        fields = dict.fromkeys(schema.get("required", [])) | (value or {})
        return {name: padded(field, schema["properties"][name]) for name, field in fields.items()}
    if kind == "array":
        return [padded(item, schema["items"]) for item in value or [None] * schema.get("minItems", 0)]
    if value is not None:
        return value
    return (
        schema["enum"][0] if "enum" in schema else {"string": "", "boolean": False}.get(kind, schema.get("minimum", 0))
    )


async def main():
    server = StdioServerParameters(command=sys.argv[2], args=sys.argv[3:], env=dict(os.environ))
    async with Client(server) as client:
        schemas = {tool.name: CONVERSIONS[sys.argv[1]](tool) for tool in (await client.list_tools()).tools}
        while line := await anyio.to_thread.run_sync(sys.stdin.readline):
            call = json.loads(line)
            arguments = padded(call["args"], schemas[call["tool"]])
            jsonschema.validate(arguments, schemas[call["tool"]])
            result = await client.call_tool(call["tool"], arguments)
            print(result.model_dump_json(by_alias=True, exclude_none=True), flush=True)


anyio.run(main)
