"""Runs a function in worker processes that never outlive their parent.

Python's own pools do not suit a batch. Their workers go on after the parent is killed, hear Ctrl-C
while they start, and import the parent's main script. Here a worker reads pickled calls from its
standard input, and ends the moment that this is closed.
"""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from itertools import islice
from typing import TypeVar

from starbattle3d.errors import SetupError
from starbattle3d.support.budget import Budget

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# On Windows, Ctrl-C cannot interrupt a wait that has no time limit.
_POLL_SECONDS = 0.05
# While one call is slow, each worker may finish this many later ones.
_CALLS_AHEAD = 200


class WorkerDiedError(SetupError):
    """A call ended its worker's process, and then that of a fresh worker too."""


def map_in_processes(
    function: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int, budget: Budget
) -> Generator[_Result, None, None]:
    """Yield the results in order. Closing the generator, or any error, ends the workers."""
    workers, threads = _Workers(), ThreadPoolExecutor(jobs, "worker")
    calls = (threads.submit(workers.call, partial(function, item)) for item in items)
    try:
        pending = deque(islice(calls, jobs * _CALLS_AHEAD))
        while pending:
            while not wait([pending[0]], _POLL_SECONDS).done:
                budget.check()
            yield pending.popleft().result()
            pending.extend(islice(calls, 1))
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        workers.kill()
        threads.shutdown()
        workers.release()


class _Workers:
    """Keeps one worker process for each thread that calls."""

    def __init__(self) -> None:
        self._by_thread: dict[int, subprocess.Popen[bytes]] = {}
        self._lock = threading.Lock()
        self._killed = False

    def call(self, function: Callable[[], _Result]) -> _Result:
        """Call the function in this thread's worker. If that dies, a new worker tries once more."""
        for _ in range(2):
            worker = self._own_worker()
            assert worker.stdin
            assert worker.stdout
            try:
                pickle.dump(function, worker.stdin)
                worker.stdin.flush()
                result: _Result
                result, error = pickle.load(worker.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                with self._lock:
                    del self._by_thread[threading.get_ident()]
                _release(worker)
                continue
            if error:
                raise error
            return result
        raise WorkerDiedError(f"its worker process died twice, with status {worker.returncode}")

    def kill(self) -> None:
        with self._lock:
            self._killed = True
            for worker in self._by_thread.values():
                worker.kill()

    def release(self) -> None:
        for worker in self._by_thread.values():
            _release(worker)

    def _own_worker(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._killed:
                raise WorkerDiedError("the workers were stopped")
            if threading.get_ident() not in self._by_thread:
                self._by_thread[threading.get_ident()] = _start()
            return self._by_thread[threading.get_ident()]


def _start() -> subprocess.Popen[bytes]:
    # Ctrl-C is for the parent, and does not reach a process that has a group of its own.
    # Windows ignores `process_group`, and has a flag for it instead.
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            process_group=0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    except OSError as error:
        raise SetupError(f"cannot start a worker process: {error.strerror}") from None


def _release(worker: subprocess.Popen[bytes]) -> None:
    # Leaving the block closes the pipes and waits for the process.
    with contextlib.suppress(OSError), worker:
        worker.kill()


def serve() -> None:
    """Run a worker's loop: make each call that arrives, and send back its result or its error."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Nothing else may touch the pipes: a stray print would garble a reply.
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    calls: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                calls.put(pickle.load(requests))
        finally:
            os._exit(1)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        call = calls.get()
        try:
            reply = pickle.dumps((call(), None))
        except Exception as error:
            error.add_note(f"In the worker:\n{traceback.format_exc()}")
            reply = pickle.dumps((None, error))
        try:
            replies.write(reply)
            replies.flush()
        except OSError:
            os._exit(1)
