"""Many tasks at once on one browser."""

import contextlib
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from bench.child import Capped, Failed
from bench.jobs import Trial
from bench.tools.base import Click, Need, Open, Tool

TASKS = 32
CLICKS = 10


def clicks(with_hung_page: bool) -> Callable[[Trial], None]:
    """Each task counts on a page of its own. A task that fails, or reads another's count, ends there."""

    def job(trial: Trial) -> None:
        def open_counter(number: int) -> tuple[Tool, Click]:
            task = trial.tool.another_task(number)
            cleanup.callback(task.close)
            page = task.do([Open(trial.site.url(f"/counter?n={number}"))], Need(new_page=True))
            return task, Click(task.ref(page, "Add one"))

        def count(task: Tool, add: Click) -> int:
            done = 0
            with contextlib.suppress(Failed, Capped):
                while done < CLICKS and f"Count {done + 1}." in task.do([add], Need()):
                    done += 1
            return done

        def hang(task: Tool) -> None:
            with contextlib.suppress(Failed, Capped):
                task.do([Open(trial.site.url("/hung").replace("127.0.0.1", "localhost"))], Need(new_page=True))

        def count_all() -> str:
            with ThreadPoolExecutor(TASKS) as pool:
                counts.extend(pool.map(lambda opened: count(*opened), tasks))
            return ""

        counts: list[int] = []
        with contextlib.ExitStack() as cleanup:
            tasks = [open_counter(number) for number in range(TASKS)]
            if with_hung_page:
                threading.Thread(target=hang, args=[trial.tool.another_task(TASKS)], daemon=True).start()
                if not trial.site.has_hung_page.wait(10):
                    raise Failed("the page that hangs was not opened")
                trial.site.has_hung_page.clear()
            trial.watch.time(count_all)
        trial.per_second = sum(counts) / trial.watch.median_ms * 1000
        trial.failed_tasks = sum(done < CLICKS for done in counts)
        trial.watch.note = f"{trial.per_second:.1f} clicks a second; {trial.failed_tasks} tasks failed"

    return job
