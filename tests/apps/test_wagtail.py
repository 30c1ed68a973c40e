"""Wagtail: its page editor, choosers, tables and listings. Each job is judged by the database or a download."""

import contextlib
import csv
import json
import shutil
import sqlite3

from application import INSTALLED, Application
from pictures import png

USER, PASSWORD = "editor", "tide-Lantern-4417"


class Wagtail(Application):
    @classmethod
    def start(cls):
        shutil.copytree(INSTALLED / "wagtail/site", cls.folder, dirs_exist_ok=True)
        cls.serve([INSTALLED / "wagtail/bin/python", "manage.py", "runserver", "--noreload", str(cls.port)])

    def query(self, sql):
        with contextlib.closing(sqlite3.connect(self.folder / "db.sqlite3")) as database:
            return database.execute(sql).fetchall()

    def page_id(self, title):
        [(page,)] = self.query(f"SELECT id FROM wagtailcore_page WHERE title = '{title}'")
        return page

    def children(self, title):
        """The titles of the pages below this one, in the order of its menu."""
        rows = self.query(
            "SELECT child.title FROM wagtailcore_page child JOIN wagtailcore_page parent"
            f" ON child.path LIKE parent.path || '____' WHERE parent.title = '{title}' ORDER BY child.path"
        )
        return [title for (title,) in rows]

    def sign_in(self, page):
        agent = self.agent
        agent.navigate(f"{self.url}/admin/{page}")
        agent.type("Username*", USER)
        agent.type("Password*", PASSWORD)
        agent.click("button", "Sign in")

    def test_publish_a_page_with_choosers_and_a_table(self):
        agent, picture = self.agent, png((0, 60, 200))
        table = [["Day", "High", "Low"], ["Monday", "06:40", "12:55"], ["Tuesday", "07:25", "13:40"]]
        self.sign_in(f"pages/add/home/article/{self.page_id('News')}/")
        agent.type("Title*", "Tides")
        agent.click("button", "Choose an image")
        agent.click("tab", "Upload")
        agent.do("upload", ref=agent.ref("button", "File*"), files=[agent.file("tides.png", picture)])
        agent.click("button", "Upload")
        agent.click("button", "Choose a page")
        agent.type("Search term", "Lighthouse")
        agent.click("link", "Lighthouse")
        agent.click("button", "Insert a block")
        agent.click("option", "Table")
        agent.do("select", ref=agent.ref("combobox", "Table headers"), values=["Display the first row as a header"])
        cells = {
            agent.ref("textbox", None, f"row {row}, column {column}"): text
            for row, texts in enumerate(table, 1)
            for column, text in enumerate(texts, 1)
        }
        for cell, text in cells.items():
            agent.do("type", ref=cell, text=text)
            agent.press("Enter")
        # Wagtail drops a publication that crosses its own autosave.
        agent.do("wait", quiet=True)
        agent.click("button", "More actions")
        agent.click("button", "Publish")

        [(live, file, see_also, body)] = self.query(
            "SELECT live, file, see_also_id, body FROM home_article"
            " JOIN wagtailcore_page page ON page.id = page_ptr_id"
            " JOIN wagtailimages_image image ON image.id = picture_id WHERE page.title = 'Tides'"
        )
        self.assertEqual((live, see_also), (1, self.page_id("Lighthouse")))
        self.assertEqual((self.folder / "media" / file).read_bytes(), picture)
        self.assertEqual([block["value"]["data"] for block in json.loads(body)], [table])

    def test_search_then_bulk_delete(self):
        agent = self.agent
        self.sign_in(f"pages/{self.page_id('Archive')}/")
        agent.type("Search term", "Ferry")
        agent.press("Enter")
        agent.do("check", ref=agent.ref("checkbox", "Select all"))
        agent.click("link", "Delete selected pages")
        agent.click("button", "Yes, delete")

        self.assertEqual(self.children("Archive"), ["Market day", "Storm warning"])

    def test_reorder_by_drag(self):
        agent = self.agent
        self.sign_in(f"pages/{self.page_id('Walks')}/")
        agent.click("button", "Actions")
        agent.click("link", "Sort menu order")
        for handle, place in (("Drag Item 4 of 4", "Cliffs"), ("Drag Item 2 of 4", "Lighthouse")):
            agent.do("drag", ref=agent.ref("button", handle), to={"ref": agent.ref("link", place)})

        self.assertEqual(self.children("Walks"), ["Marshes", "Cliffs", "Lighthouse", "Dunes"])

    def test_export_csv(self):
        agent = self.agent
        self.sign_in("")
        agent.click("button", "Reports")
        agent.click("link", "Aging pages")
        agent.click("button", "Actions")
        agent.click("link", "Download CSV")

        exported = [(row["Title"],) for row in csv.DictReader(agent.download().decode().splitlines())]
        self.assertIn(("Lighthouse",), exported)
        self.assertCountEqual(exported, self.query("SELECT title FROM wagtailcore_page WHERE last_published_at"))
