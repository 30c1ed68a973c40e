"""Measures gormes-browser, agent-browser, Playwright MCP and bare CDP on one Chromium."""

import argparse
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from bench import applications, chart, compare, documents, report, tokens
from bench.chromium import Chromium
from bench.measure import Results, Rig
from bench.peers import ROOT, Peers
from bench.plan import SCENARIOS, TOOLS
from bench.site import Site


def some_of(known: Sequence[str]) -> Callable[[str], list[str]]:
    def parse(text: str) -> list[str]:
        if unknown := set(text.split(",")) - set(known):
            raise argparse.ArgumentTypeError(f"{', '.join(sorted(unknown))} is none of {', '.join(known)}")
        return text.split(",")

    return parse


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be at least 1")
    return int(text)


def parse_options() -> argparse.Namespace:
    names = [scenario.name for scenario in SCENARIOS]
    parser = argparse.ArgumentParser("bench/run", description=__doc__)
    add = parser.add_argument
    add(
        "binary",
        nargs="?",
        type=Path,
        default=ROOT / "target/release/gormes-browser",
        help="default: the release build",
    )
    add(
        "--install",
        action="store_true",
        help="only install the peers, into PEERS_DIR or .cache, and what else is needed",
    )
    add("--scenarios", type=some_of(names), default=names, metavar="A,B", help=f"some of {', '.join(names)}")
    add("--tools", type=some_of(TOOLS), default=TOOLS, metavar="A,B", help=f"some of {', '.join(TOOLS)}")
    add("--repetitions", type=positive, default=40, metavar="N", help="most runs after the warm-up (%(default)s)")
    add("--budget", type=positive, default=3, metavar="S", help="stop repeating after this long (%(default)s)")
    add("--cap", type=positive, default=20, metavar="S", help="give up on a call after this long (%(default)s)")
    add("--write", nargs="?", type=Path, const=ROOT / "docs", metavar="DIR", help="update results.md and its chart")
    add("--against", type=Path, metavar="BINARY", help="compare with another build, and with no peer")
    add("--rounds", type=positive, default=21, metavar="N", help="most turns that each build takes (%(default)s)")
    options = parser.parse_args()
    if options.against:
        options.tools = ["gormes-browser"]
        if not options.against.is_file():
            parser.error(f"there is no {options.against}")
    if not options.install and "gormes-browser" in options.tools and not options.binary.is_file():
        parser.error(f"there is no {options.binary}; run `cargo build --release`, or give the binary's path")
    if options.write and not (options.write / "results.md").is_file():
        parser.error(f"{options.write} holds no results.md to update")
    return options


def measure_all(rig: Rig, scenarios: Sequence[str], tools: Sequence[str]) -> Results:
    results: Results = {}
    for scenario in SCENARIOS:
        for entrant in scenario.entrants:
            if scenario.name in scenarios and entrant.tool in tools:
                result = results[scenario.name, entrant] = rig.measure(scenario, entrant)
                figure = report.number(result.median_ms)
                print(f"{scenario.name:<19}{entrant.label:<31}{figure:>7} ms  {result.note}", file=sys.stderr)
    return results


def main() -> int:
    options, peers = parse_options(), Peers.locate()
    if options.install or {"agent-browser", "playwright-mcp"} & set(options.tools):
        peers.install()
    tokens.install()
    if options.install:
        for name in set(applications.NAMES) & set(options.scenarios):
            subprocess.run([ROOT / f".ci/install/apps/{name}.sh"], check=True)
        if {name.partition("-")[0] for name in options.scenarios} & {document.name for document in documents.REAL}:
            subprocess.run([ROOT / "bench/install-documents"], check=True)
        return 0
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(Site()) as site, closing(Chromium()) as chromium:
        rig = Rig(options.binary.resolve(), peers, chromium, site, options.repetitions, options.budget, options.cap)
        if options.against:
            pairs = list(compare.measure(rig, options.against.resolve(), options.scenarios, options.rounds))
            print(compare.markdown(pairs))
            return int(not all(pair.holds for pair in pairs))
        results = measure_all(rig, options.scenarios, options.tools)
        tables = report.markdown(results, chromium.version)
    print(tables)
    if any(result.has_failed for result in results.values()):
        print("A tool failed to do the work, so nothing was written.", file=sys.stderr)
        return 1
    if options.write:
        page = options.write / "results.md"
        content = f"![Bar charts of the main results](benchmark.svg)\n\n{tables}"
        page.write_text(report.between_markers(page.read_text("utf-8"), content), "utf-8")
        page.with_name("benchmark.svg").write_text(chart.svg(results), "utf-8")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
