"""Reports made by the `ostend` binary, open in headless Chromium."""

import json
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from reading import CUPS, settle, write_cases
from selenium import webdriver

ROOT = Path(__file__).parents[2]
OSTEND = os.environ.get("OSTEND", ROOT / "target/debug/ostend")
FLAGS = "--headless --disable-gpu --disable-background-networking --disable-component-update --window-size=1400,1100"


@pytest.fixture(scope="session")
def chromium() -> Iterator[webdriver.Chrome]:
    binary, driver = shutil.which("chromium"), shutil.which("chromedriver")
    assert binary and driver, "install chromium and chromium-driver"
    options = webdriver.ChromeOptions()
    options.binary_location = binary
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    # As root, Chromium does not start with its sandbox.
    for flag in FLAGS.split() + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


@pytest.fixture
def page(chromium: webdriver.Chrome) -> Iterator[webdriver.Chrome]:
    yield chromium
    chromium.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    # A script's error is logged, and so is anything that the page's policy kept it from loading.
    assert chromium.get_log("browser") == []


@pytest.fixture
def report(page: webdriver.Chrome, tmp_path: Path) -> Callable[..., list[Any]]:
    """Runs a command with `--report`, opens the page, and returns the command's JSON lines."""

    def run(*arguments: str | Path) -> list[Any]:
        command = [OSTEND, *arguments, "--json", "--report", tmp_path / "report.html"]
        lines = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
        page.get((tmp_path / "report.html").as_uri())
        settle(page)
        return [json.loads(line) for line in lines]

    return run


@pytest.fixture
def evaluate(report: Callable[..., list[Any]], tmp_path: Path) -> Callable[..., Any]:
    """Scores cases in one scene, opens their report, and returns the figures. A case is a turn, or a list of turns."""

    def run(*cases: Any, objects: list[Any] = CUPS) -> Any:
        dialogues = [case if isinstance(case, list) else [case] for case in cases]
        lines = [{"scene": {"objects": objects}, "turns": turns} for turns in dialogues]
        return report("eval", write_cases(tmp_path / "cases.jsonl", lines))[0]

    return run
