"""The installed wheel's client, on a real browser."""

import unittest
from pathlib import Path

from gormes_browser import ActionError, Browser

FORM = (Path(__file__).parents[2] / "examples/quickstart/order.html").as_uri()


class Client(unittest.TestCase):
    def test_a_form_is_filled_and_a_refusal_raises(self):
        with Browser("--launch", "--backend", "cdp", "--allow-scheme", "file") as browser:
            name = browser.navigate(url=FORM)["interactive"][0]["ref"]
            self.assertEqual(browser.type(ref=name, text="Zoë")["interactive"][0]["value"], "Zoë")
            browser.select(target={"label": "Tea"}, values=["Sencha"])
            text = browser.click(target={"role": "button", "name": "Order"})["text"]
            self.assertTrue("Zoë" in text and "Sencha" in text, text)
            with self.assertRaises(ActionError) as refusal:
                browser.click(ref="@e999")
            self.assertEqual((refusal.exception.code, refusal.exception.may_have_acted), ("ref_unknown", False))

    def test_a_process_that_has_ended_says_so(self):
        with Browser("--no-such-option") as browser, self.assertRaises(ActionError) as refusal:
            browser.snapshot()
        self.assertEqual(refusal.exception.code, "backend_unavailable")


unittest.main()
