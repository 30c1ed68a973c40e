"""Counts tokens with `o200k_base`, the encoding of OpenAI's current models. The npm package holds its vocabulary."""

import subprocess
import sys

from bench.peers import ROOT

PACKAGE = "gpt-tokenizer@4.1.2"
FOLDER = ROOT / ".cache" / "bench-tokenizer"
COUNT = """
const { countTokens } = require('gpt-tokenizer/encoding/o200k_base');
console.log(countTokens(require('fs').readFileSync(0, 'utf8'), { disallowedSpecial: new Set() }));
"""


def install() -> None:
    if not (FOLDER / "node_modules" / "gpt-tokenizer").exists():
        options = ["--prefix", str(FOLDER), "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(["npm", "install", *options, PACKAGE], stdout=sys.stderr, check=True)


def count(text: str) -> int:
    return int(subprocess.check_output(["node", "-e", COUNT], cwd=FOLDER, input=text.encode()))
