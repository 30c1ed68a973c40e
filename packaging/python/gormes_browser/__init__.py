"""A thin client for gormes-browser: one method for each kind of action, on one long-lived process.

with Browser("--launch") as browser:
    page = browser.navigate(url="https://example.com")
    browser.click(ref=page["interactive"][0]["ref"])
"""

from .client import ActionError, Browser, program
from .contract import Element, Result, Target

__all__ = ["ActionError", "Browser", "Element", "Result", "Target", "program"]
