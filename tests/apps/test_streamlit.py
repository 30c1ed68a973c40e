"""Jobs in Streamlit, judged by the files that `sites/streamlit/app.py` writes."""

import json
import re

from application import INSTALLED, SITES, Application

APP = SITES / "streamlit" / "app.py"


class Streamlit(Application):
    @classmethod
    def start(cls):
        settings = {
            "server.headless": "true",
            "server.address": "127.0.0.1",
            "server.port": cls.port,
            "server.fileWatcherType": "none",
            "browser.gatherUsageStats": "false",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        cls.serve([INSTALLED / "streamlit/bin/streamlit", "run", APP, *options], env={"HOME": str(cls.folder)})

    def kept(self, name):
        return json.loads((self.folder / f"{name}.json").read_text())

    def open(self, view, words):
        self.agent.navigate(f"{self.url}/?view={view}")
        self.agent.comes_to_see(words)

    def test_fill_in_a_form_with_radios_a_switch_and_sliders(self):
        agent = self.agent
        self.open("form", "Place order")
        agent.type("Name", "Ada King")
        agent.do("check", ref=agent.ref("radio", "Large"))
        agent.do("check", ref=agent.ref("switch", "Express delivery"))
        agent.do("check", ref=agent.ref("checkbox", "Gift wrap"))
        agent.type(re.compile("Quantity"), "7", role="slider")
        agent.type(re.compile("start"), "10", role="slider")
        agent.type(re.compile("end"), "14", role="slider")
        agent.click("button", "Place order")
        agent.comes_to_see("Order placed for Ada King")
        self.assertEqual(
            self.kept("order"),
            {"name": "Ada King", "size": "Large", "express": True, "wrapped": True, "quantity": 7, "hours": [10, 14]},
        )

    def test_get_a_chat_reply(self):
        agent = self.agent
        self.open("chat", "Harbour shop")
        agent.type("Ask about an order", "Where is my parcel?")
        agent.press("Enter")
        agent.comes_to_see("Your parcel left Leith on Tuesday and arrives on Friday.")
        self.assertEqual(self.kept("question"), "Where is my parcel?")

    def test_upload_and_download(self):
        agent = self.agent
        self.open("files", "Stock list")
        agent.do("upload", ref=agent.ref("button", "Upload"), files=[agent.file("stock.csv", b"rope,12\n")])
        agent.comes_to_see("Download in capitals")
        self.assertEqual(self.kept("upload"), {"stock.csv": "rope,12\n"})
        agent.click("button", "Download in capitals")
        self.assertEqual(agent.download(), b"ROPE,12\n")

    def test_edit_a_canvas_table(self):
        agent = self.agent
        self.open("table", "Save stock")
        self.assertIn("use read for its table", " ".join(agent.data["unseen"]))
        agent.do("read")
        agent.sees("| Rope | 12 |")
        agent.click(None, re.compile("canvas"), at=[0.25, 0.4])
        for key in ["ArrowDown", "ArrowRight", "Enter"]:
            agent.press(key)
        agent.do("type", ref=agent.focused(), text="30")
        agent.press("Enter")
        agent.click("button", "Save stock")
        agent.comes_to_see("Stock saved")
        self.assertEqual(self.kept("stock"), {"Item": ["Lantern", "Rope", "Kettle"], "Count": [4, 30, 7]})
