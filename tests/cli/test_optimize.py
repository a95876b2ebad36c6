import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

EIGHT_D = "optimize sutom --length 8 --first D --json"
SEVEN_P = "optimize sutom --length 7 --first P --json"


def wait_for(condition):
    deadline = time.monotonic() + 200
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextlib.contextmanager
def running(module, line, *more):
    command = [sys.executable, "-m", module, *line.split(), *map(str, more)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def under_way(checkpoint):
    return checkpoint.exists() and b'"root"' in checkpoint.read_bytes()


def test_json_and_tree(run, tmp_path):
    path = tmp_path / "tree.json"
    found = run("optimize sutom --length 6 --first J --json --tree", path).json
    assert (found["total"], found["lower_bound"], found["proven"]) == (705, 705, True)
    assert found["nodes"] > 0
    assert found["seconds"] > 0
    checked = run("verify --json", path).json
    assert (checked["valid"], checked["total"], checked["worst"]) == (True, 705, found["worst"])


def test_text_says_whether_it_is_proven(run):
    assert "Proven: no strategy does better" in run("optimize mastermind 0011=1,1").out
    assert "Not proven" in run("optimize mastermind --time-limit 0").out
    assert "Prouvé" in run("optimize plusmoins --lang fr").out


@pytest.mark.parametrize(
    ("options", "named"),
    [("--first-guess 000", "000 as first guess"), ("--consistent", "could be the secret")],
)
def test_a_proof_names_its_restrictions(run, tmp_path, options, named):
    line = f"optimize mastermind --pegs 3 --colors 4 {options}"
    text = " ".join(run(line).out.split())
    assert named in text
    assert "no strategy does better" not in text
    found = run(f"{line} --json --csv", tmp_path / "found.csv").json
    assert (found["rule"], found["forced_guess"]) in [("free", "000"), ("candidates", None)]
    assert "rule,forced_guess" in (tmp_path / "found.csv").read_text()


def test_weights_are_used_or_said_to_be_unused(run):
    line = "optimize sutom --length 6 --first U --weights tusmo --json"
    assert "--objective weighted" in run(line).json["notes"][0]
    found = run(f"{line} --objective weighted").json
    assert (found["objective"], found["notes"], found["proven"]) == ("weighted", [], True)
    assert found["weighted_mean"] == pytest.approx(found["lower_bound"])


def test_each_objective_fills_its_columns_of_the_shipped_table(run, tmp_path):
    table, shipped = tmp_path / "optima.csv", Path(__file__).parents[2] / "docs" / "optima.csv"
    for objective in ("total", "weighted", "worst"):
        run(f"optimize sutom --all --length 6..7 --first J --objective {objective} --table", table)
    lines = table.read_text().splitlines()
    assert len(lines) == 3
    assert set(lines) <= set(shipped.read_text().splitlines())
    table.write_text("My notes")
    assert run("optimize mastermind --pegs 2 --table", table).status == 2


def test_first_guess_names_the_challenge(run):
    found = run("optimize sutom --first-guess unités --json").json
    assert (found["first_guess"], found["count"]) == ("UNITES", 95)


def test_all_with_a_table_and_a_book(run, tmp_path):
    table, book = tmp_path / "all.csv", tmp_path / "book.jsonl"
    line = "optimize sutom --all --length 6..7 --first U --json --csv"
    found = run(line, table, "--book", book).json
    assert [(one["length"], one["first"]) for one in found["challenges"]] == [(6, "U"), (7, "U")]
    assert found["proven"]
    assert ",95,225,225,True," in table.read_text()
    assert "6 U" in run("optimize sutom --all --length 6 --first U --book", book).out
    run("optimize mastermind --pegs 2 --book", book)
    assert len(book.read_text().splitlines()) == 1 + 3


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("mastermind --tries 3", 1, "No strategy"),
        ("sutom --all --length 6 --first U --tries 2", 1, "SUTOM, 6 letters, U: No strategy"),
        ("plusmoins --tries 7 --first-guess 3", 1, "starts with 3"),
        ("mastermind 0011=4,0", 2, "already won"),
        ("mastermind 0011=0,0 --consistent --first-guess 0123", 2, "not a candidate"),
        ("mastermind --all", 2, "has none"),
        ("sutom --all --first-guess UNITES", 2, "one challenge"),
        ("mastermind --time-limit soon", 2, "seconds"),
        ("mastermind --first-guess 0011 --book book", 2, "from the start"),
        ("mastermind --tree tree.doc", 2, ".json"),
        ("mastermind --checkpoint no/such/folder", 2, "does not exist"),
    ],
)
def test_refusals(run, line, status, cause):
    outcome = run(f"optimize {line} --json")
    assert outcome.status == status
    assert cause in outcome.json["error"]


def test_a_book_keeps_its_better_entry(run, tmp_path):
    book = tmp_path / "book.jsonl"
    run("optimize mastermind --colors 4 --book", book)
    proven = book.read_text()
    assert (
        run("optimize mastermind --colors 4 --time-limit 0 --json --book", book).json["total"] > 905
    )
    assert book.read_text() == proven
    book.write_text(proven[:-9])
    assert run("optimize mastermind --colors 4 --book", book).status == 2


def test_another_file_is_not_taken_for_a_book(run, tmp_path):
    (notes := tmp_path / "notes").write_text("My notes")
    assert run("optimize mastermind --pegs 2 --book", notes).status == 2
    assert notes.read_text() == "My notes"


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_gives_the_best_so_far(tmp_path):
    path = tmp_path / "checkpoint"
    line = "optimize mastermind --pegs 5 --jobs 1 --json --checkpoint"
    with running("devinette", line, path) as process:
        wait_for(lambda: under_way(path) and b'"width":1,' not in path.read_bytes())
        process.send_signal(signal.SIGINT)
        found = json.loads(process.communicate(timeout=60)[0])
    assert process.returncode == 130
    assert found["lower_bound"] < 36721 <= found["total"]
    assert not found["proven"]


def test_resumes_after_a_kill(run, tmp_path):
    path = tmp_path / "checkpoint"
    with running("devinette", f"{EIGHT_D} --jobs 1 --checkpoint", path) as process:
        wait_for(lambda: under_way(path))
    assert process.returncode != 0
    assert not run(f"{EIGHT_D} --time-limit 0 --checkpoint", path).json["proven"]
    found = run(f"{EIGHT_D} --checkpoint", path).json
    assert (found["total"], found["proven"]) == (11835, True)


def test_cluster_survives_the_loss_of_a_worker(run, tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    local = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
    contact = tmp_path / "scheduler.json"
    with contextlib.ExitStack() as stack:

        def start(*command):
            return stack.enter_context(running(*command))

        scheduler = start("dask", f"scheduler {local} --port 0 --scheduler-file", contact)
        wait_for(lambda: contact.exists() and contact.read_text().endswith("}"))
        address = json.loads(contact.read_text())["address"]
        line = f"worker {address} {local} --nthreads 1 --no-nanny --local-directory"
        workers = [start("dask", line, tmp_path, "--name", name) for name in ("lost", "kept")]
        client = stack.enter_context(distributed.Client(address, set_as_default=False))
        client.wait_for_workers(2, timeout=120)

        def busy(dask_worker):
            state = dask_worker.state
            return dask_worker.name == "lost" and state.executed_count > 5 and state.executing_count

        search = start("devinette", f"{SEVEN_P} --scheduler {address}")
        wait_for(lambda: any(client.run(busy).values()))
        workers[0].kill()
        assert search.poll() is None
        found = json.loads(search.communicate(timeout=200)[0])
        assert (found["total"], found["proven"]) == (7204, True)

        every = run(f"optimize sutom --all --length 6 --first J --json --scheduler {address}")
        assert every.json["total"] == 705

        with monkeypatch.context() as patched:
            patched.setattr("devinette.search.workers._version", os.getpid)
            refused = run(f"optimize mastermind --scheduler {address}")
        assert (refused.status, "another version" in refused.err) == (2, True)

        def cut_off(*_):
            raise distributed.comm.CommClosedError

        with monkeypatch.context() as patched:
            patched.setattr(distributed.Client, "nthreads", cut_off)
            cut = run(f"optimize mastermind --scheduler {address}")
        assert (cut.status, "The cluster failed" in cut.err) == (1, True)

        def lose_the_scheduler():
            wait_for(lambda: any(client.processing().values()))
            client.close()
            scheduler.kill()

        wait_for(lambda: not any(client.processing().values()))
        threading.Thread(target=lose_the_scheduler).start()
        lost = run(f"optimize mastermind --pegs 5 --scheduler {address}")
        assert lost.status == 1
        assert "The cluster failed" in lost.err


def test_no_scheduler_answers(run, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("devinette.search.workers._PATIENCE", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        outcome = run(f"optimize mastermind --scheduler 127.0.0.1:{deaf.getsockname()[1]}")
    assert outcome.status == 2
    assert "No Dask scheduler answers" in outcome.err


def test_cluster_extra_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "devinette[cluster]" in run("optimize mastermind --scheduler 127.0.0.1:1").err


def test_ctrl_c_before_any_tree_says_so(run, monkeypatch):
    def interrupt(*_arguments, **_options):
        raise KeyboardInterrupt

    monkeypatch.setattr("devinette.analysis.optimize.optimize", interrupt)
    outcome = run("optimize mastermind --json")
    assert (outcome.status, outcome.json["error"]) == (
        130,
        "Stopped before any strategy was found.",
    )


def test_the_tree_cannot_replace_the_checkpoint(run, tmp_path):
    path = tmp_path / "same.json"
    outcome = run("optimize mastermind --checkpoint", path, "--tree", path)
    assert (outcome.status, path.exists()) == (2, False)
