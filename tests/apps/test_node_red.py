"""Jobs in Node-RED, judged by its API."""

import json
import re
import urllib.request

from application import DIRECT, INSTALLED, Application

ROOT = INSTALLED / "node_red"
PORT = re.compile("port")
TAB = {"id": "tab", "type": "tab", "label": "Harbour"}
# The editor snaps a node to its grid, and sizes it by its label.
SNAP_PIXELS = 40


class NodeRed(Application):
    @classmethod
    def start(cls):
        settings = ["-D", "uiHost=127.0.0.1", "-D", "editorTheme.tours=false"]
        program = [ROOT / "node/bin/node", ROOT / "node_modules/node-red/red.js"]
        cls.serve([*program, "-u", cls.folder, "-p", str(cls.port), "--no-telemetry", *settings])

    def nodes(self):
        with DIRECT.open(f"{self.url}/flows") as reply:
            return {node["type"]: node for node in json.load(reply)}

    def open(self, *nodes):
        flows = json.dumps([TAB, *nodes]).encode()
        DIRECT.open(urllib.request.Request(f"{self.url}/flows", flows, {"content-type": "application/json"})).close()
        self.agent.navigate(self.url)
        self.agent.comes_to_see("Harbour")

    def deploy(self):
        self.agent.click("link", "Deploy")
        self.agent.comes_to_see("Successfully deployed")

    def ports(self, node):
        """From left to right, so an input comes before an output."""
        return [port["ref"] for port in sorted(self.agent.controls(None, PORT, node), key=lambda port: port["x"])]

    def test_drag_nodes_wire_them_write_code_and_deploy(self):
        agent = self.agent
        code = "if (msg.payload) {\n    msg.payload = { total: [1200, 34].length };\n}\nreturn msg;"
        places = {"inject": (340, 160), "function": (560, 300), "debug": (780, 440)}
        self.open()
        for kind, (x, y) in places.items():
            agent.do("vision")
            agent.do("drag", ref=agent.ref("generic", kind), to={"x": x, "y": y})
        agent.do("drag", ref=self.ports("timestamp")[-1], to={"ref": self.ports("function 1")[0]})
        agent.do("drag", ref=self.ports("function 1")[-1], to={"ref": self.ports("debug 1")[0]})
        agent.click("generic", "function 1", count=2)
        agent.comes_to_see("return msg;")
        agent.type(re.compile("^Editor content"), code)
        agent.click("button", "Done")
        self.deploy()

        nodes = self.nodes()
        self.assertEqual(nodes["function"]["func"], code)
        self.assertEqual(nodes["inject"]["wires"], [[nodes["function"]["id"]]])
        self.assertEqual(nodes["function"]["wires"], [[nodes["debug"]["id"]]])
        for kind in ["function", "debug"]:
            for axis, name in enumerate("xy"):
                asked = places[kind][axis] - places["inject"][axis]
                self.assertAlmostEqual(nodes[kind][name] - nodes["inject"][name], asked, delta=SNAP_PIXELS)

    def test_configure_a_node_and_export(self):
        agent = self.agent
        place = {"z": "tab", "x": 200, "y": 120, "wires": [[]]}
        self.open({"id": "in", "type": "http in", "name": "Orders", "url": "/old", "method": "get", **place})
        agent.click("generic", "Orders", count=2)
        agent.comes_to_see("Edit http in node")
        agent.do("select", ref=agent.ref("combobox", "Method"), values=["POST"])
        agent.type("URL", "/orders/new")
        agent.type("Name", "New order")
        agent.click("button", "Done")
        self.deploy()
        agent.click("link", "Main menu")
        agent.do("click", target={"text": "Export"})
        agent.click("button", "Download")

        wanted = {"name": "New order", "url": "/orders/new", "method": "post"}
        exported = next(node for node in json.loads(agent.download()) if node["type"] == "http in")
        for node in [exported, self.nodes()["http in"]]:
            self.assertEqual({key: node[key] for key in wanted}, wanted)
