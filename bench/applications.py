"""Everyday jobs in two of the applications of `.ci/apps`. Each turn takes its refs from what the tool has shown."""

import base64
import contextlib
import json
import secrets
import subprocess
import sys
import urllib.request
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from bench.child import Failed
from bench.jobs import Trial
from bench.peers import ROOT
from bench.tools.base import Click, Fill, Need, Open, Step

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
NAMES = ("gitea", "wordpress")


@contextlib.contextmanager
def running(name: str) -> Iterator[dict[str, str]]:
    """Gives the `url`, `user` and `password` of an application with fresh data."""
    command = [sys.executable, str(ROOT / "tests/apps/serve.py"), name]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        assert server.stdout
        if not (line := server.stdout.readline()):
            raise Failed(f"{name} did not start; run .ci/install/apps/{name}.sh")
        yield json.loads(line)


@dataclass
class Agent:
    trial: Trial
    readings: list[str] = field(default_factory=list)
    """One for each turn."""
    page_start: int = 0

    def open(self, url: str, control: str) -> None:
        self._turn([Open(url)], Need([], [control], new_page=True))

    def submit(self, fields: Mapping[str, str], role: str, name: str, shown: str, loads: bool = True) -> None:
        """Fills the fields, and clicks a control. The next reading has to hold `shown`."""
        page, tool = "\n".join(self.readings[self.page_start :]), self.trial.tool
        fills = [Fill(tool.handle(page, "textbox", label), text) for label, text in fields.items()]
        self._turn([*fills, Click(tool.handle(page, role, name))], Need([], [shown], new_page=loads, waits=not loads))

    def _turn(self, steps: list[Step], need: Need) -> None:
        self.readings.append(self.trial.do(steps, need))
        self.page_start = len(self.readings) - 1 if need.new_page else self.page_start


def _fetch(url: str, headers: dict[str, str]) -> Any:
    with DIRECT.open(urllib.request.Request(url, headers=headers), timeout=30) as response:
        return json.load(response)


def gitea(trial: Trial) -> None:
    """Signs in, creates a repository, and opens an issue in it."""

    def work(agent: Agent) -> str:
        agent.open(f"{app['url']}/user/login?redirect_to=/repo/create", "Sign In")
        agent.submit({"Username": app["user"], "Password": app["password"]}, "button", "Sign In", "Repository Name")
        agent.submit({"Repository Name": name}, "button", "Create Repository", "Clone this repository")
        agent.open(f"{app['url']}/{app['user']}/{name}/issues", "New Issue")
        agent.submit({}, "link", "New Issue", "Create Issue")
        agent.submit({"Title": "Torn sail", "Leave a comment": "It tore."}, "button", "Create Issue", "Close Issue")
        return "\n".join(agent.readings)

    name = f"charts-{secrets.token_hex(2)}"
    with running("gitea") as app:
        trial.watch.time(work, Agent(trial))
        login = base64.b64encode(f"{app['user']}:{app['password']}".encode()).decode()
        issues = _fetch(f"{app['url']}/api/v1/repos/{app['user']}/{name}/issues", {"Authorization": f"Basic {login}"})
    if [(issue["title"], issue["body"]) for issue in issues] != [("Torn sail", "It tore.")]:
        raise Failed(f"Gitea has the issues {issues}")


def wordpress(trial: Trial) -> None:
    """Signs in, turns a page of the list of posts, and adds a category."""

    def work(agent: Agent) -> str:
        agent.open(f"{app['url']}/wp-admin/edit.php", "Log In")
        agent.submit({"Username": app["user"], "Password": app["password"]}, "button", "Log In", "Next page")
        agent.submit({}, "link", "Next page", "Previous page")
        agent.submit({}, "link", "Categories", "Add New Category")
        agent.submit({"Name": "Anchorages"}, "button", "Add New Category", "Select Anchorages", loads=False)
        return "\n".join(agent.readings)

    with running("wordpress") as app:
        trial.watch.time(work, Agent(trial))
        found = _fetch(f"{app['url']}/?rest_route=/wp/v2/categories&search=Anchorages", {})
    if [category["name"] for category in found] != ["Anchorages"]:
        raise Failed(f"WordPress has the categories {found}")
