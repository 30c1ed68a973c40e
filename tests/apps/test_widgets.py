"""Jobs in grids, editors, a terminal and a PDF on static pages, judged by the state that each page posts."""

import csv
import io
import json
import re
from pathlib import Path

from widget_server import WidgetPages

TOWNS = ["Leith", "Oslo", "Porto", "Gdańsk", "Cork", "Bergen", "Genoa"]
# As `ag-grid.html` makes them.
ORDERS = [
    [f"A-{index + 1:05}", TOWNS[index % len(TOWNS)], str(index * 7919 % 10007), "Open" if index % 3 else "Paid"]
    for index in range(10_000)
]


class Widgets(WidgetPages):
    def open(self, page, words):
        self.agent.navigate(f"{self.url}/{page}")
        self.agent.comes_to_see(words)

    def test_ag_grid_filter_sort_edit_and_export(self):
        agent = self.agent
        wanted = sorted((list(order) for order in ORDERS if order[1] == "Porto"), key=lambda order: int(order[2]))
        self.open("ag-grid.html", "A-00001")
        agent.type("Town Filter Input", "Porto")
        agent.comes_to_see("A-00024")
        agent.click("generic", "Amount")
        agent.sees("\n".join(["Order | Town | Amount (sorted ascending) | Status", *map(" | ".join, wanted[:10])]))
        agent.type("Porto", "Porto Novo", wanted[1][0], role="gridcell")
        agent.press("Enter")
        agent.click("button", "Export")
        wanted[1][1] = "Porto Novo"
        self.assertEqual([[str(value) for value in order.values()] for order in self.saved], [wanted[1]])
        self.assertEqual(list(csv.reader(io.StringIO(agent.download().decode("utf-8-sig"))))[1:], wanted)

    def test_ag_grid_edit_row_5000_in_five_calls(self):
        agent = self.agent
        self.open("ag-grid.html", "A-00001")
        agent.do("scroll", until="A-05000")
        agent.type(ORDERS[4999][1], "Tromsø", "A-05000", role="gridcell", then_press="Enter")
        self.assertEqual([[order["order"], order["town"]] for order in self.saved], [["A-05000", "Tromsø"]])

    def test_ag_grid_gather_every_row(self):
        self.open("ag-grid.html", "A-00001")
        result = self.agent.do("table", max_rows=10_000, timeout_ms=600_000)
        table = json.loads(Path(result["artifact"]).read_text())
        self.assertEqual(table["columns"], ["Order", "Town", "Amount", "Status"])
        self.assertEqual(table["rows"], ORDERS)

    def test_pdf_read_an_amount(self):
        self.agent.navigate(f"{self.url}/invoice.pdf")
        self.assertIn("use read", " ".join(self.agent.data["unseen"]))
        self.agent.do("read")
        self.agent.sees(re.compile(r"Total due\W+1,284\.50"))

    def test_handsontable_change_fill_and_tick_cells(self):
        agent = self.agent
        self.open("handsontable.html", "Lantern")
        agent.sees("| Item | Store | Count | Ordered\n1 | Lantern | Leith | 4\n2 | Rope | Oslo | 12\n3 | Kettle | | 7")
        agent.type("12", "30", role="gridcell")
        agent.press("Enter")
        agent.type("Store", "Porto (east)", "Kettle", role="gridcell")
        agent.press("Enter")
        agent.do("check", ref=agent.ref("checkbox", context="Lantern"))
        agent.click("button", "Save")
        rows = [["Lantern", "Leith", 4, True], ["Rope", "Oslo", 30, False], ["Kettle", "Porto (east)", 7, True]]
        self.assertEqual(self.saved, [rows])

    def rewrite_in_monaco(self, edit_context):
        code = "def total(prices):\n    if prices:\n        print('(sum)')\n    return [sum(prices)]\n"
        self.open(f"monaco.html?editContext={edit_context}", "def old():")
        self.agent.do("type", ref=self.agent.ref("textbox"), text=code)
        self.agent.sees(code.strip())
        self.agent.click("button", "Save")
        self.assertEqual(self.saved, [code])

    def test_monaco_with_an_edit_context_takes_code(self):
        self.rewrite_in_monaco("on")

    def test_monaco_with_a_text_area_takes_code(self):
        self.rewrite_in_monaco("off")

    def test_tinymce_takes_two_lines(self):
        self.open("tinymce.html", "An old notice.")
        self.agent.do("type", ref=self.agent.ref("textbox"), text="Closed on Monday.\nOpen again on Tuesday.")
        self.agent.click("button", "Save")
        self.assertEqual(self.saved, ["<p>Closed on Monday.</p>\n<p>Open again on Tuesday.</p>"])

    def test_xterm_runs_each_command_once(self):
        agent = self.agent
        self.open("xterm.html", "Welcome")
        agent.type("Terminal input", "echo a mistake")
        for command in ['echo "(one)"', "ls -l ~/größe"]:
            agent.type("Terminal input", command)
            agent.press("Enter")
            agent.sees(f"ran {command}")
        self.assertEqual(self.saved, ['echo "(one)"', "ls -l ~/größe"])
