"""The manual's generated page is current, and its links lead somewhere."""

import re
import runpy
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
# Not the whole tree, where builds and installed packages leave Markdown of their own.
FOLDERS = ["bench", "config", "crates", "docs", "examples", "launch", "models", "msg", "scripts", "tests"]
PAGES = sorted([*ROOT.glob("*.md"), *(page for folder in FOLDERS for page in (ROOT / folder).rglob("*.md"))])


def prose(page: Path) -> str:
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors(page: Path) -> set[str]:
    """As GitHub makes them from headings, where a repeated one gets a number."""
    headings = [re.sub(r"\]\(.*?\)", "", text) for text in re.findall(r"(?m)^#+ (.+)", prose(page))]
    slugs = Counter(re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings)
    return {f"{slug}-{index}" if index else slug for slug, count in slugs.items() for index in range(count)}


def resolves(page: Path, link: str) -> bool:
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or target.suffix != ".md" or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_resolves(page: Path) -> None:
    links = re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    assert [link for link in links if not resolves(page, link)] == []


def test_the_page_of_settings_is_current() -> None:
    script = runpy.run_path(str(ROOT / "scripts/settings.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](), "run scripts/settings.py"
