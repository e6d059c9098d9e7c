"""The first start. Real installs need the internet, so these stand in for each step."""

import importlib.util
import shutil
import subprocess
import sys
import threading
import time
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent


@pytest.fixture
def folder(tmp_path):
    for name in ("launch.py", "run", "run.command", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


@pytest.fixture
def launch(folder):
    spec = importlib.util.spec_from_file_location("launch", folder / "launch.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.steps, module.failing, module.settings = [], set(), ""

    def works(command, title):
        step = next(name for name in ("venv", "uv", "--system-certs", "pip") if name in command)
        step = {"uv": "get uv", "--system-certs": "uv"}.get(step, step)
        module.steps.append(step)
        module.VENV.mkdir(exist_ok=True)
        module.LOG.write_text(f"{step} said so")
        time.sleep(0.05)
        return step not in module.failing

    module.really_works, module.works = module.works, works
    module.pip_settings = lambda: module.settings if module.VENV.exists() else None
    return module


@pytest.mark.parametrize(
    ("settings", "failing", "steps"),
    [
        ("", set(), ["get uv", "uv"]),
        ("", {"get uv"}, ["get uv", "pip"]),
        ("", {"uv"}, ["get uv", "uv", "pip"]),
        ("global.index-url='https://mirror.example/simple'", set(), ["pip"]),
        (":env:.index-url='https://mirror.example/simple'", set(), ["pip"]),
        ("install.extra-index-url='https://wheels.example/simple'", set(), ["pip"]),
        ("global.no-index='true'", set(), ["pip"]),
        (
            "global.extra-index-url='file:///wheels'\nglobal.proxy='http://p'",
            set(),
            ["get uv", "uv"],
        ),
    ],
)
def test_uv_comes_first_and_pip_is_the_way_round(launch, settings, failing, steps):
    launch.settings, launch.failing = settings, failing
    launch.set_up(for_tests=False)
    assert launch.steps == ["venv", *steps] and not launch.LOG.exists()


def test_it_is_set_up_once_and_again_for_tests_or_new_packages(launch, folder):
    for for_tests in (False, False, True, True, False):
        launch.set_up(for_tests)
    assert launch.steps.count("uv") == 2
    (folder / "constraints.txt").write_text("rich==99")
    launch.set_up(for_tests=False)
    assert launch.steps.count("uv") == 3 and launch.steps.count("venv") == 1


def test_a_failed_set_up_says_why_and_is_tried_again(launch):
    launch.failing = {"uv", "pip"}
    with pytest.raises(SystemExit, match=r"(?s)setup\.log.*pip said so.*internet connection"):
        launch.set_up(for_tests=False)
    launch.failing = set()
    launch.set_up(for_tests=False)
    assert launch.steps[-2:] == ["get uv", "uv"]


def test_a_second_double_click_waits_for_the_first(launch):
    windows = [threading.Thread(target=launch.set_up, args=[False]) for _window in range(3)]
    for window in windows:
        window.start()
    for window in windows:
        window.join()
    assert launch.steps == ["venv", "get uv", "uv"]


def test_a_step_shows_progress_and_keeps_its_output_in_the_log(launch, capfd):
    assert not launch.really_works([sys.executable, "-c", "raise SystemExit('no luck')"], "Trying")
    assert not launch.really_works([str(launch.HERE / "absent")], "Missing")
    shown = capfd.readouterr()
    assert shown.out == "" and shown.err.startswith("Trying .") and shown.err.count("failed") == 2
    assert "no luck" in launch.LOG.read_text() and "no luck" not in shown.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs sh")
def test_the_scripts_find_a_python_or_say_where_to_get_one(folder):
    programs = folder / "programs"
    programs.mkdir()
    (programs / "dirname").symlink_to(shutil.which("dirname"))
    (folder / "launch.py").write_text("import sys; print(sys.argv[1:])")

    def start(*command):
        return subprocess.run(command, env={"PATH": str(programs)}, capture_output=True, text=True)

    without = start(folder / "run.command")
    assert without.returncode == 1 and "python.org/downloads" in without.stderr
    (programs / "python3.12").symlink_to(sys.executable)
    assert start(folder / "run.command").stdout == "['serve', '--open']\n"
    assert start(folder / "run", "start", "Anna Lee").stdout == "['start', 'Anna Lee']\n"


def test_run_cmd_has_the_line_ends_that_its_labels_need():
    script = (ROOT / "run.cmd").read_bytes()
    assert script.isascii() and script.count(b"\n") == script.count(b"\r\n")


@pytest.mark.parametrize(
    ("system", "machine", "wanted"),
    [("win32", "ARM64", False), ("win32", "AMD64", True), ("darwin", "arm64", True)],
)
def test_uharfbuzz_is_left_out_where_it_has_no_wheel(system, machine, wanted):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    shaper = next(each for each in map(Requirement, listed) if each.name == "uharfbuzz")
    assert shaper.marker.evaluate({"sys_platform": system, "platform_machine": machine}) == wanted
