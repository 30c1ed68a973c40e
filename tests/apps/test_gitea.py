"""Gitea: repositories, issues, its Monaco editor and a project board. Each job is judged by the API or the database."""

import base64
import contextlib
import json
import os
import re
import shutil
import sqlite3
import tempfile
import urllib.parse
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

from agent import Agent
from application import DIRECT, INSTALLED, SITES, Application
from signed_in import Person, one_time_code, store_secret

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

    def enrol(self, user, password):
        """Makes an account with a second factor, as its owner would have, and returns the key to its codes."""
        self.api(
            "admin/users", username=user, password=password, email=f"{user}@example.com", must_change_password=False
        )
        owner = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())

        def submit(path, fields_for):
            page = owner.open(f"{self.url}/{path}").read().decode()
            fields = {"_csrf": re.search(r'name="_csrf" value="([^"]+)"', page)[1], **fields_for(page)}
            owner.open(f"{self.url}/{path}", urllib.parse.urlencode(fields).encode()).close()
            return page

        def seed_in(page):
            return re.search(r"\b[A-Z2-7]{32,}\b", re.sub(r"<[^>]*>", " ", page))[0]

        submit("user/login", lambda _: {"user_name": user, "password": password})
        enrolment = "user/settings/security/two_factor/enroll"
        return seed_in(submit(enrolment, lambda page: {"passcode": one_time_code(seed_in(page))}))

    def test_sign_in_by_name_stay_signed_in_and_work_with_a_person(self):
        folder, own = (Path(self.enterContext(tempfile.TemporaryDirectory())) for _ in range(2))
        self.enterContext(mock.patch.dict(os.environ, GORMES_BROWSER_SECRETS_KEY="the host's own phrase"))
        password = "keel-Compass-9034"
        seed = self.enrol("bea", password)
        store_secret(folder, password, "gitea", "--origin", self.url, "--username", "bea")
        store_secret(folder, seed, "gitea-code", "--origin", self.url, "--totp")
        flags = ["--browser-profile", "work", "--evidence", folder / "evidence", "--log", folder / "log"]

        first = Agent(folder, *flags, "--har", folder / "in.har", "--record", folder / "in.jsonl")
        self.addCleanup(first.close)
        first.navigate(f"{self.url}/user/login")
        login, code = first.do("secrets")["data"]["secrets"]
        first.type(re.compile("^Username"), login["username"])
        first.do("type", ref=first.ref("textbox", "Password"), secret=login["name"], then_press="Enter")
        first.do("type", ref=first.focused(), secret=code["name"], then_press="Enter")
        self.assertIn("bea - Dashboard", first.result["title"])
        first.do("save_state")
        first.close()

        agent, person = Agent(folder, *flags, "--writes", "confirm"), Person(own, folder)
        self.addCleanup(agent.close)
        self.addCleanup(person.close)
        agent.navigate(f"{self.url}/repo/create")
        agent.click("textbox", re.compile("^Repository Name"))
        with ThreadPoolExecutor() as pool:
            returned = pool.submit(agent.do, "handoff", reason="Name the repository")
            person.do("wait", text="Name the repository")
            person.presses("Take over")
            person.do("wait", text="You have control")
            for key in "charts":
                person.press(key)
            person.presses("Hand back")
            returned.result()
        self.assertEqual(agent.control("textbox", re.compile("^Repository Name"))["value"], "charts")
        for name, answer, told in [("charts", "Approve", "approved"), ("spare", "Deny", "denied")]:
            agent.do("click", target={"role": "button", "name": "Create Repository"})
            self.assertEqual(agent.data["awaiting_approval"], [{"method": "POST", "url": f"{self.url}/repo/create"}])
            person.do("wait", text=f"repo_name | {name}")
            person.presses(answer)
            self.assertEqual(agent.do("wait", quiet=True)["data"]["answered"][0]["answer"], told)
            agent.navigate(f"{self.url}/repo/create")
            agent.type(re.compile("^Repository Name"), "spare")
        agent.close()
        self.assertEqual(self.query("SELECT name FROM repository WHERE owner_name = 'bea'"), [("charts",)])

        files = {str(path): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
        files["results"] = "".join(first.history + agent.history + person.history).encode()
        for secret in (password, seed, person.token):
            self.assertEqual([name for name, content in files.items() if secret.encode() in content], [])
