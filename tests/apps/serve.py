"""Runs one application for the benchmark until its input ends, and prints how to reach it.

Usage: serve.py gitea|wordpress
"""

import json
import sys
from importlib import import_module

from application import Application

jobs = import_module(f"test_{sys.argv[1]}")
[application] = Application.__subclasses__()
try:
    application.setUpClass()
    print(json.dumps({"url": application.url, "user": jobs.USER, "password": jobs.PASSWORD}), flush=True)
    sys.stdin.read()
finally:
    application.doClassCleanups()
