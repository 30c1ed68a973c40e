"""The benchmark's own arithmetic. Run with `python3 -m unittest bench.test_bench`."""

import socket
import threading
import unittest
from contextlib import closing
from xml.etree import ElementTree

from bench import chart, compare, plan, report
from bench.child import Failed
from bench.goals import goals
from bench.measure import Result, Results
from bench.peers import ROOT
from bench.profile import profile
from bench.proxy import Proxy
from bench.site import Site

CLICKS: Results = {
    ("click", plan.US): Result(median_ms=20),
    ("click", plan.AGENT_BROWSER): Result(median_ms=30),
    ("click", plan.PLAYWRIGHT): Result(note="no answer in 20 s"),
    ("click", plan.FLOOR): Result(median_ms=17),
}


def echo(server: socket.socket) -> None:
    with server.accept()[0] as connection:
        while data := connection.recv(100):
            connection.sendall(data)


class Benchmark(unittest.TestCase):
    def test_requests_sent_together_are_one_round_trip(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as server:
            threading.Thread(target=echo, args=[server], daemon=True).start()
            with (
                closing(Proxy(server.getsockname()[1], 0.1)) as proxy,
                socket.create_connection(("127.0.0.1", proxy.port), 30) as client,
                client.makefile("rb") as replies,
            ):
                for burst in (1, 5, 2):
                    for _ in range(burst):
                        client.sendall(b"x")
                    replies.read(burst)
                self.assertEqual(proxy.depth, 3)

    def test_a_goal_is_met_missed_or_not_measured(self) -> None:
        verdicts = {goal.measure: (goal.value, goal.is_met) for goal in goals(CLICKS)}
        self.assertEqual(verdicts["Click, then observe: time over the best peer's"], (20 / 30, True))
        self.assertEqual(verdicts["Form: time over bare CDP's"], (None, False))
        slower = CLICKS | {("click", plan.US): Result(median_ms=45)}
        self.assertEqual([goal.value for goal in goals(slower) if goal.value and not goal.is_met], [1.5])

    def test_work_that_was_skipped_or_done_twice_fails(self) -> None:
        with closing(Site()) as site:
            for received in ([], [{"count": "1"}], [{"count": "2"}] * 2):
                site.submissions = received
                self.assertRaises(Failed, site.expect_submission, {"count": "2"})

    def test_a_profile_accounts_for_each_phase_of_a_recorded_click(self) -> None:
        spent = profile((ROOT / "transcripts/checkout.transcript.jsonl").read_text("utf-8").splitlines())["click"]
        self.assertTrue(all(spent[phase] > 0 for phase in ("checks", "input", "settling", "scan")), spent)
        self.assertEqual(spent["focus"], 0)

    def test_writing_replaces_only_what_is_between_the_markers(self) -> None:
        page = f"before\n{report.BEGIN}\nold\n{report.END}\nafter"
        self.assertEqual(report.between_markers(page, "new"), page.replace("old", "\nnew\n"))
        self.assertRaises(SystemExit, report.between_markers, "no markers", "new")

    def test_the_chart_has_a_bar_for_each_figure(self) -> None:
        bars = ElementTree.fromstring(chart.svg(CLICKS)).findall("{*}g/{*}rect")
        self.assertEqual([round(float(bar.attrib["width"]) * 30 / chart.BAR_WIDTH) for bar in bars], [20, 30, 17])

    def test_builds_are_compared_round_by_round(self) -> None:
        def pair(ours: list[float | None], theirs: list[float]) -> compare.Pair:
            results = [Result(median_ms=ms, note="no answer") for ms in ours]
            return compare.Pair("click", results, [Result(median_ms=ms) for ms in theirs])

        drifting, slower, broken = pair([10, 21, 60], [10, 20, 30]), pair([12], [10]), pair([10, None], [10, 10])
        self.assertEqual((drifting.ratio, drifting.holds), (1.05, True))
        self.assertEqual((slower.holds, broken.holds), (False, False))
        self.assertIn("**no answer**", compare.markdown([broken]))

    def test_only_a_build_that_never_answers_is_beaten_without_a_ratio(self) -> None:
        silent, failed = Result(note="no answer"), Result(median_ms=10, note="failed", has_failed=True)
        mended = compare.Pair("click", [Result(median_ms=30)], [silent])
        self.assertIn("holds; the other: no answer", compare.markdown([mended]))
        self.assertFalse(compare.Pair("click", [Result(median_ms=30)] * 2, [silent, Result(median_ms=10)]).holds)
        self.assertIn("**failed**", compare.markdown([compare.Pair("click", [failed], [Result(median_ms=10)])]))
