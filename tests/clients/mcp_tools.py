"""Calls an MCP server with the official client. Each line in is {tool, args}; each line out is the result.

Usage: mcp_tools.py COMMAND [ARG...]
"""

import json
import os
import sys

import anyio
from mcp import Client, StdioServerParameters


async def answer(client, tool, args):
    if tool == "list":
        return await client.list_tools()
    # Leaving the scope is how this client cancels a call.
    with anyio.move_on_after(args.pop("give_up_after", None)):
        return await client.call_tool(tool, args)


async def main():
    async with Client(StdioServerParameters(command=sys.argv[1], args=sys.argv[2:], env=dict(os.environ))) as client:
        while line := await anyio.to_thread.run_sync(sys.stdin.readline):
            result = await answer(client, **json.loads(line))
            print(result.model_dump_json(by_alias=True, exclude_none=True) if result else "null", flush=True)


anyio.run(main)
