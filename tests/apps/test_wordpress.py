"""WordPress: lists of posts, the block editor and TinyMCE. Each job is judged by the database."""

import getpass
import html
import json
import re
import shutil

from application import INSTALLED, SITES, Application, answers, spare_port
from pictures import png

WORDPRESS = (INSTALLED / "wordpress/usr/share/wordpress").resolve()
USER, PASSWORD = "editor", "tide-Lantern-4417"


class WordPress(Application):
    @classmethod
    def start(cls):
        socket = cls.folder / "database.socket"
        (cls.folder / "database/wordpress").mkdir(parents=True)
        options = [f"--datadir={cls.folder}/database", f"--socket={socket}", f"--user={getpass.getuser()}"]
        options += ["--skip-networking", "--skip-grant-tables", "--innodb-log-file-size=8M"]
        cls.serve(["/usr/sbin/mariadbd", "--no-defaults", *options], ready=socket.exists)
        shutil.copytree(WORDPRESS / "wp-content/themes", cls.folder / "wp-content/themes")
        (cls.folder / "wp-content/mu-plugins").mkdir()
        shutil.copy(SITES / "wordpress/plugin.php", cls.folder / "wp-content/mu-plugins")
        cls.execute(["php", SITES / "wordpress/seed.php", WORDPRESS, USER, PASSWORD], cls.site(cls.url, "wp_"))
        cls.serve_site(cls.url, "wp_")

    @classmethod
    def site(cls, url, tables):
        config = str(SITES / "wordpress/config.php")
        return {"WORDPRESS_CONFIG": config, "SITE_FOLDER": str(cls.folder), "SITE_URL": url, "SITE_TABLES": tables}

    @classmethod
    def serve_site(cls, url, tables):
        command = ["php", "-d", "opcache.enable_cli=1", "-S", url.removeprefix("http://"), "-t", WORDPRESS]
        cls.serve(command, {**cls.site(url, tables), "PHP_CLI_SERVER_WORKERS": "3"}, ready=lambda: answers(url))

    def rows(self, columns, rest):
        client = ["mariadb", "--no-defaults", "--socket=database.socket", "--batch", "--raw", "--skip-column-names"]
        printed = self.execute([*client, "wordpress", "--execute", f"SELECT JSON_ARRAY({columns}) FROM {rest}"])
        return [json.loads(line) for line in printed.splitlines()]

    def post(self, title, columns):
        """The columns of the one post or page that has this title."""
        [row] = self.rows(columns, f"wp_posts WHERE post_title = '{title}' AND post_type IN ('post', 'page')")
        return row

    def log_in(self, page):
        self.agent.navigate(f"{self.url}/wp-admin/{page}")
        self.submit_login(USER)

    def submit_login(self, user):
        self.agent.type("Username or Email Address", user)
        self.agent.type("Password", PASSWORD)
        self.agent.click("button", "Log In")

    def enter_block_editor(self):
        self.agent.do("wait", text="Stick to the top of the blog")
        # It greets an author the first time.
        if "modal" in self.agent.data:
            self.agent.click("button", "Close dialog")

    def add_link(self, address):
        self.agent.click("button", re.compile("^Insert/edit link"))
        self.agent.type("Paste URL or type to search", address, role="combobox")
        self.agent.click("button", "Apply")

    def test_install_and_log_in(self):
        agent, url = self.agent, f"http://127.0.0.1:{spare_port()}"
        self.serve_site(url, "new_")
        agent.navigate(url)
        agent.type("Site Title", "Île Verte")
        agent.type("Username", "keeper")
        agent.type("Password", PASSWORD)
        agent.type("Your Email", "keeper@example.com")
        agent.do("check", ref=agent.ref("checkbox", re.compile("Discourage search engines")))
        agent.click("button", "Install WordPress")
        agent.click("link", "Log In")
        self.submit_login("keeper")
        agent.sees("Howdy, keeper")

        options = dict(self.rows("option_name, option_value", "new_options WHERE option_name LIKE 'blog%'"))
        self.assertEqual((options["blogname"], options["blog_public"]), ("Île Verte", "0"))
        self.assertEqual(self.rows("user_login, user_email", "new_users"), [["keeper", "keeper@example.com"]])

    def test_filter_and_bulk_edit_15_posts(self):
        agent = self.agent
        self.log_in("edit.php")
        agent.do("select", ref=agent.ref("combobox", "Filter by category"), values=["Ferries"])
        agent.click("button", "Filter")
        # The list has the same controls above it and below it.
        agent.do("check", ref=agent.controls("checkbox", "Select All")[0]["ref"])
        agent.do("select", ref=agent.controls("combobox", "Select bulk action")[0]["ref"], values=["Edit"])
        agent.do("click", ref=agent.controls("button", "Apply")[0]["ref"])
        agent.do("select", ref=agent.ref("combobox", "Status"), values=["Pending Review"])
        agent.click("button", "Update")
        agent.sees("15 posts updated.")

        pending = self.rows("post_title", "wp_posts WHERE post_status = 'pending'")
        self.assertCountEqual(pending, [[f"Ferry times {number}"] for number in range(3, 46, 3)])

    def test_read_48_rows_from_three_pages(self):
        agent, read = self.agent, []
        self.log_in("edit.php?author_name=editor")
        for page in (1, 2, 3):
            read += re.findall(r"^\| (\w+ \w+ \d+).* \| editor \| .* (\d{4}/\d\d/\d\d) at ", agent.text, re.MULTILINE)
            if page < 3:
                agent.do("click", ref=agent.controls("link", "Next page")[0]["ref"])

        posts = "wp_posts WHERE post_type = 'post' AND YEAR(post_date) = 2022 ORDER BY post_date DESC"
        self.assertEqual(len(read), 48)
        self.assertEqual(
            [list(row) for row in read], self.rows("post_title, DATE_FORMAT(post_date, '%Y/%m/%d')", posts)
        )

    def test_quick_edit_trash_and_delete_for_good(self):
        agent = self.agent
        self.log_in("edit.php?post_status=draft")
        self.assertIn("Quick edit", " ".join(agent.data["unseen"]))
        agent.do("hover", ref=agent.ref("link", "“Old notice” (Edit)"))
        agent.click("button", "Quick edit “Old notice” inline")
        agent.type("Title", "Older notice")
        agent.do("check", ref=agent.ref("checkbox", "Weather"))
        agent.click("button", "Update")
        [post] = self.post("Older notice", "ID")
        terms = f"wp_terms JOIN wp_term_relationships ON term_taxonomy_id = term_id WHERE object_id = {post}"
        self.assertIn(["Weather"], self.rows("name", terms))

        agent.do("hover", ref=agent.ref("link", "“Older notice” (Edit)"))
        agent.click("link", "Move “Older notice” to the Trash")
        self.assertEqual(self.post("Older notice", "post_status"), ["trash"])
        agent.click("link", "Trash (1)")
        agent.do("hover", ref=agent.ref("checkbox", "Select Older notice"))
        agent.click("link", "Delete “Older notice” permanently")
        self.assertEqual(self.rows("post_title", "wp_posts WHERE post_title LIKE '% notice'"), [["New notice"]])

    def test_schedule_a_block_post_with_images(self):
        agent = self.agent
        pictures = {"boats.png": png((0, 60, 200)), "flags.png": png((200, 30, 0))}
        self.log_in("post-new.php")
        self.enter_block_editor()
        agent.click("button", "Change date: Immediately")
        agent.type("Year", "2099", role="spinbutton")
        agent.do("select", ref=agent.ref("combobox", "Month"), values=["June"])
        agent.type("Day", "14", role="spinbutton")
        agent.type("Hours", "9", role="spinbutton")
        agent.type("Minutes", "30", role="spinbutton")
        agent.click("button", "AM")
        agent.click("button", "Close")
        agent.type("Add title", "Regatta")
        agent.click("button", "Add default block")
        lines = "Boats gather at *nine*.\nThe race starts at ten.\n\nPrizes <b>follow</b>."
        agent.type(re.compile("^Empty block"), lines, role="document")
        for name, content in pictures.items():
            agent.click("button", "Toggle block inserter")
            agent.click("option", "Image")
            agent.do("upload", ref=agent.ref("button", "Upload"), files=[agent.file(name, content)])
        agent.click("button", "Schedule…")
        agent.click("button", "Schedule")
        agent.do("wait", text="is now scheduled")

        status, date, content = self.post(
            "Regatta", "post_status, DATE_FORMAT(post_date, '%Y-%m-%d %H:%i'), post_content"
        )
        self.assertEqual((status, date), ("future", "2099-06-14 09:30"))
        self.assertEqual(
            [
                html.unescape(line)
                for text in re.findall("<p>(.*?)</p>", content)
                for line in text.split("<br>")
                if line
            ],
            [line for line in lines.splitlines() if line],
        )
        shown = re.findall(f'<img src="{self.url}/([^"]+)"', content)
        self.assertEqual([(self.folder / path).read_bytes() for path in shown], list(pictures.values()))

    def test_rewrite_one_block_of_a_post(self):
        agent = self.agent
        self.log_in("edit.php?post_status=draft")
        agent.click("link", "“Moorings” (Edit)")
        self.enter_block_editor()
        for old, new in (
            ("Fees are due in May.", "Fees are due in June."),
            ("Ask us.", "Ask at the office,\nor write."),
        ):
            [block] = [control for control in agent.controls("document") if control.get("value") == old]
            agent.do("type", ref=block["ref"], text=new)
        agent.click("button", "Save draft")
        agent.do("wait", text="Draft saved")

        [content] = self.post("Moorings", "post_content")
        self.assertEqual(
            re.findall("<p>(.*?)</p>", content),
            ["Berths are free.", "Fees are due in June.", "Ask at the office,<br>or write."],
        )

    def test_write_a_tinymce_page_with_a_link(self):
        agent = self.agent
        self.log_in("post-new.php?post_type=page")
        agent.type("Add title", "Contact")
        agent.type(None, "We answer within a day.\nWrite to the harbour office", context="Rich Text Area")
        # TinyMCE links the word at the caret.
        self.add_link("https://example.com/office")
        agent.click("button", "Publish")

        content = 'We answer within a day.\r\n\r\nWrite to the harbour <a href="https://example.com/office">office</a>'
        self.assertEqual(self.post("Contact", "post_status, post_content"), ["publish", content])

    def test_link_one_word_in_tinymce(self):
        agent = self.agent
        self.log_in("edit.php?post_type=page")
        agent.click("link", "“Visiting” (Edit)")
        agent.do("select_text", ref=agent.ref("textbox", None, "Rich Text Area"), text="timetable")
        self.add_link("https://example.com/times")
        agent.click("button", "Update")

        link = '<a href="https://example.com/times">timetable</a>'
        content = f"Boats leave <strong>every hour</strong>.\r\n\r\nRead the {link} before you travel."
        self.assertEqual(self.post("Visiting", "post_content"), [content])
