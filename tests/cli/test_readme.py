"""The README's boss, and the links between the pages."""

import re

import pytest

from tests.paths import CHECKOUT

README = (CHECKOUT / "README.md").read_text(encoding="utf-8")
PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *sorted(CHECKOUT.glob("docs/*.md"))]


def test_the_boss_has_ten_lines_and_no_warning_and_can_be_fought(bossrush, write):
    (boss,) = re.findall(r"```yaml\n(.*?)```", README, re.DOTALL)
    assert len(boss.splitlines()) == 10
    mod = write(boss, "ogre.yaml")
    assert bossrush("check", mod).out == "No faults in 2 definitions.\n"
    fought = bossrush("sim", "ogre", "--mod", mod, "--fights", "2", "--jobs", "1")
    assert (fought.status, "Ogre: attack" in fought.out) == (0, True)


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.checkout
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = []
    for file, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors_in(target)):
            broken.append(f"{file}#{anchor}")
    assert broken == []
