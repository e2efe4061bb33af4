"""Filling the report's template."""

from pathlib import Path

import jinja2

from roguelike.content.errors import printable
from roguelike.files import replace_file
from roguelike.lab.report.charts import draw
from roguelike.lab.report.page import Chart, Facts, Note, Page, Snippet, Table


def write_report(path: Path, page: Page, command: str, pace: str) -> None:
    """Write a page with its charts, and the command that reproduces it."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.tests.update(
        {kind.__name__.lower(): kind.__instancecheck__ for kind in (Facts, Note, Snippet, Table)}
    )
    charts = [block for block in page.blocks if isinstance(block, Chart)]
    html = environment.get_template("report.html.j2").render(
        page=page,
        charts=[(chart.title, draw(chart, number)) for number, chart in enumerate(charts)],
        first_chart=page.chart and draw(page.chart, len(charts)),
        command=command,
        pace=pace,
    )
    replace_file(path, printable(html).encode())
