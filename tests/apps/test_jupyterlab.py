"""Jobs in JupyterLab, judged by the files in its folder."""

import json
import re

from application import INSTALLED, Application

PROGRAMS = INSTALLED / "jupyterlab" / "bin"


class JupyterLab(Application):
    @classmethod
    def start(cls):
        preferences = cls.folder / ".jupyter/lab/user-settings/@jupyterlab/apputils-extension"
        preferences.mkdir(parents=True)
        (preferences / "notification.jupyterlab-settings").write_text(json.dumps({"fetchNews": "false"}))
        settings = {
            "ServerApp.ip": "127.0.0.1",
            "ServerApp.port": cls.port,
            "IdentityProvider.token": "",
            "ServerApp.terminado_settings": {"shell_command": ["bash", "--norc"]},
            "LabApp.news_url": None,
            "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "LabApp.extension_manager": "readonly",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        cls.serve([PROGRAMS / "jupyter-lab", "--no-browser", "--allow-root", *options], env={"HOME": str(cls.folder)})

    def open(self, words):
        """Each job has a workspace of its own, so that it starts with no document open."""
        self.agent.navigate(f"{self.url}/lab/workspaces/{self._testMethodName}")
        self.agent.comes_to_see(words)

    def choose(self, item):
        self.agent.click("menuitem", re.compile(f"^{item}"))

    def test_write_and_run_cells_and_save_as(self):
        agent = self.agent
        code = "def total(prices):\n    if not prices:\n        return 0\n    return sum(prices)"
        self.open("Python 3 (ipykernel)")
        agent.click("button", re.compile("^Python 3"), "Notebook")
        agent.do("wait", text="| Idle")
        agent.do("type", ref=agent.focused(), text=code)
        agent.sees(code)
        agent.press("Shift+Enter")
        agent.do("type", ref=agent.focused(), text="total([1200, 34])")
        agent.press("Shift+Enter")
        agent.do("wait", text="1234")
        agent.click("menuitem", "File")
        self.choose("Save Notebook As")
        agent.do("type", ref=agent.ref("textbox", context="Save File As"), text="totals.ipynb")
        agent.click("button", "Save")
        agent.comes_to_see("totals.ipynb")
        cells = json.loads((self.folder / "totals.ipynb").read_text())["cells"]
        self.assertEqual(["".join(cell["source"]) for cell in cells], [code, "total([1200, 34])", ""])
        self.assertEqual(cells[1]["outputs"][0]["data"]["text/plain"], ["1234"])

    def test_rename_move_and_upload_files(self):
        agent = self.agent
        (self.folder / "archive").mkdir()
        (self.folder / "draft.txt").write_text("A draft")
        self.open("draft.txt")
        agent.sees(re.compile(r"^draft\.txt \| \S", re.MULTILINE))
        agent.click("listitem", re.compile("^draft.txt"), button="right")
        self.choose("Rename")
        agent.do("type", ref=agent.focused(), text="notes.txt")
        agent.press("Enter")
        agent.comes_to_see("notes.txt")
        agent.do("drag", target={"text": "notes.txt"}, to={"text": "archive"})
        agent.do("upload", ref=agent.ref("button", "Upload Files"), files=[agent.file("prices.csv", b"rope,12\n")])
        agent.comes_to_see("prices.csv")
        self.assertFalse((self.folder / "draft.txt").exists() or (self.folder / "notes.txt").exists())
        self.assertEqual((self.folder / "archive/notes.txt").read_text(), "A draft")
        self.assertEqual((self.folder / "prices.csv").read_text(), "rope,12\n")

    def test_run_terminal_commands(self):
        agent = self.agent
        self.open("Terminal")
        agent.click("button", "Terminal")
        agent.do("wait", target={"label": "Terminal input"})
        for command in ['echo "one (1)" >> log.txt', "echo two >> log.txt; exit"]:
            agent.type("Terminal input", command)
            agent.press("Enter")
        agent.do("wait", gone="Terminal 1")
        self.assertEqual((self.folder / "log.txt").read_text(), "one (1)\ntwo\n")

    def test_change_line_512_by_editing_it(self):
        agent = self.agent
        lines = [f"value_{number} = {number}\n" for number in range(1, 1001)]
        (self.folder / "long.py").write_text("".join(lines))
        self.open("long.py")
        agent.do("click", target={"text": "long.py"}, count=2)
        agent.comes_to_see("value_1 = 1")
        agent.do("select_text", ref=agent.ref("textbox"), text="value_512 = 512")
        agent.do("type", text="value_512 = total([5, 12])", mode="insert")
        agent.press("Control+s")
        lines[511] = "value_512 = total([5, 12])\n"
        self.assertEqual((self.folder / "long.py").read_text(), "".join(lines))
