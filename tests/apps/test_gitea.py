"""Gitea: repositories, issues, its Monaco editor and a project board. Each job is judged by the API or the database."""

import base64
import contextlib
import json
import os
import re
import shutil
import sqlite3
import urllib.request

from application import DIRECT, INSTALLED, SITES, Application

USER, PASSWORD = "ada", "tide-Lantern-4417"


class Gitea(Application):
    @classmethod
    def start(cls):
        settings = (SITES / "gitea/app.ini").read_text()
        (cls.folder / "app.ini").write_text(f"{settings}HTTP_PORT = {cls.port}\nROOT_URL = {cls.url}/\n")
        # Gitea refuses to run as root, and another user may not be able to reach the checkout.
        user = "nobody" if os.geteuid() == 0 else None
        gitea = [shutil.copy(INSTALLED / "gitea/bin/gitea", cls.folder), "--work-path", cls.folder]
        gitea += ["--config", cls.folder / "app.ini"]
        if user:
            for path in (cls.folder, cls.folder / "app.ini"):
                shutil.chown(path, user)
        env = {"HOME": str(cls.folder), "USER": user or os.environ.get("USER", "")}
        cls.execute([*gitea, "migrate"], env, user)
        account = ["--username", USER, "--password", PASSWORD, "--email", "ada@example.com", "--admin"]
        cls.execute([*gitea, "admin", "user", "create", *account], env, user)
        cls.serve([*gitea, "web"], env, user)

    def get(self, url, body=None):
        credentials = base64.b64encode(f"{USER}:{PASSWORD}".encode()).decode()
        headers = {"Authorization": f"Basic {credentials}", "Content-Type": "application/json"}
        with DIRECT.open(urllib.request.Request(url, body and json.dumps(body).encode(), headers)) as response:
            return response.read()

    def api(self, path, **body):
        """Gets a path, or posts `body` to it."""
        return json.loads(self.get(f"{self.url}/api/v1/{path}", body or None))

    def query(self, sql):
        with contextlib.closing(sqlite3.connect(f"file:{self.folder}/data/gitea.db?mode=ro", uri=True)) as database:
            return database.execute(sql).fetchall()

    def make_repository(self, name, issues=()):
        self.api("user/repos", name=name, auto_init=True, issue_labels="Default")
        for title in issues:
            self.api(f"repos/{USER}/{name}/issues", title=title)

    def sign_in(self, page):
        agent = self.agent
        agent.navigate(f"{self.url}/user/login?redirect_to=/{page}")
        agent.type(re.compile("^Username"), USER)
        agent.type("Password", PASSWORD)
        agent.click("button", "Sign In")

    def test_create_a_repository(self):
        agent = self.agent
        self.sign_in("repo/create")
        agent.type("Repository Name*", "charts")
        agent.do("check", ref=agent.ref("checkbox", "Make repository private"))
        agent.type("Description", "Soundings of the bay")
        agent.type(None, "MIT", context="License", role="combobox")
        agent.click("option", "MIT")
        agent.click("button", "Create Repository")

        repository = self.api(f"repos/{USER}/charts")
        self.assertEqual((repository["private"], repository["description"]), (True, "Soundings of the bay"))
        self.assertTrue(self.get(f"{repository['url']}/raw/LICENSE").startswith(b"MIT License"))

    def test_open_an_issue_with_labels_and_a_file(self):
        agent = self.agent
        self.make_repository("sails")
        self.sign_in(f"{USER}/sails/issues/new")
        agent.type("Title", "Torn sail")
        agent.type("Leave a comment", "The mainsail tore (twice).\n\n- at the reef\n- at the head")
        agent.do("upload", ref=agent.ref("button", re.compile("^Drop files")), files=[agent.file("log.txt", b"wind 7")])
        [labels] = [control for control in agent.controls("combobox") if control.get("value") == "Labels"]
        agent.do("click", ref=labels["ref"])
        for label in (re.compile("^bug"), re.compile("^help wanted")):
            agent.click("link", label)
            self.assertIn("checked", agent.control("link", label)["state"])
        agent.click("button", "Create Issue")

        issue = self.api(f"repos/{USER}/sails/issues/1")
        self.assertEqual(issue["title"], "Torn sail")
        self.assertEqual(
            issue["body"].splitlines(), ["The mainsail tore (twice).", "", "- at the reef", "- at the head"]
        )
        self.assertEqual([label["name"] for label in issue["labels"]], ["bug", "help wanted"])
        self.assertEqual([self.get(asset["browser_download_url"]) for asset in issue["assets"]], [b"wind 7"])

    def test_bulk_delete_issues(self):
        agent = self.agent
        self.make_repository("hull", issues=["Leak", "Rust", "Rope", "Flag"])
        self.sign_in(f"{USER}/hull/issues")
        for title in ("Leak", "Rope"):
            agent.do("check", ref=agent.ref("checkbox", re.compile(title)))
        agent.click("button", "Delete")
        agent.click("button", "Confirm")

        self.assertCountEqual([issue["title"] for issue in self.api(f"repos/{USER}/hull/issues")], ["Rust", "Flag"])

    def test_edit_a_file_and_commit(self):
        agent = self.agent
        content = '# Charts\n\nDepths (in metres):\n  - north: [4, 7]\n  - "south": {low: 2}\n'
        self.make_repository("depths")
        self.sign_in(f"{USER}/depths")
        agent.click("link", "Edit File")
        agent.do("wait", target={"label": "Editor content"})
        agent.type("Editor content", content)
        agent.type("Update README.md", "List the depths")
        agent.click("button", "Commit Changes")

        self.assertEqual(self.get(f"{self.url}/api/v1/repos/{USER}/depths/raw/README.md").decode(), content)
        self.assertEqual(self.api(f"repos/{USER}/depths/commits")[0]["commit"]["message"], "List the depths\n")

    def test_move_cards_on_a_board(self):
        agent = self.agent
        self.make_repository("refit", issues=["Paint", "Caulk", "Rig", "Launch"])
        self.sign_in(f"{USER}/refit/projects/new")
        agent.type("Title", "Spring")
        agent.click("combobox", None, "Template")
        agent.click("option", "Basic Kanban")
        agent.click("button", "Create Project")
        agent.click("link", "Issues 4")
        agent.do("check", ref=agent.ref("checkbox", "Check/Uncheck all items"))
        agent.click("menu", "Projects")
        agent.click("menuitem", "Spring")
        agent.click("link", "Projects 1")
        agent.click("link", "Spring")
        for card, column in (("Paint", "Done"), ("Caulk", "In Progress")):
            lane = agent.ref("generic", "cards", column)
            agent.do("drag", ref=agent.ref("generic", re.compile(f"^{card} #")), to={"ref": lane})
        agent.do("drag", ref=agent.ref("link", "Rig"), to={"ref": agent.ref("link", "Paint")})

        columns = self.query(
            "SELECT issue.name, project_board.title FROM project_issue"
            " JOIN issue ON issue.id = issue_id JOIN project_board ON project_board.id = project_board_id"
        )
        self.assertEqual(dict(columns), {"Paint": "Done", "Caulk": "In Progress", "Rig": "Done", "Launch": "Backlog"})
