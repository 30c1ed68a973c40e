"""Calls an MCP server with the official client. Each line in is {tool, args}; each line out is the result.

Usage: mcp_tools.py COMMAND [ARG...], or mcp_tools.py URL TOKEN MODE for a new session over HTTP for each call
"""

import json
import os
import sys

import anyio
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from mcp.shared._httpx_utils import create_mcp_http_client


async def answer(client, tool, args):
    if tool == "list":
        return await client.list_tools()
    # Leaving the scope is how this client cancels a call.
    with anyio.move_on_after(args.pop("give_up_after", None)):
        return await client.call_tool(tool, args)


async def serve(respond):
    while line := await anyio.to_thread.run_sync(sys.stdin.readline):
        result = await respond(json.loads(line))
        print(result.model_dump_json(by_alias=True, exclude_none=True) if result else "null", flush=True)


async def answer_in_new_session(call):
    url, token, mode = sys.argv[1:]
    async with (
        create_mcp_http_client(headers={"Authorization": f"Bearer {token}"}) as http,
        Client(streamable_http_client(url, http_client=http), mode=mode) as client,
    ):
        return await answer(client, **call)


async def main():
    if sys.argv[1].startswith("http://"):
        return await serve(answer_in_new_session)
    async with Client(StdioServerParameters(command=sys.argv[1], args=sys.argv[2:], env=dict(os.environ))) as client:
        await serve(lambda call: answer(client, **call))


anyio.run(main)
