"""How to install bossrush again, with the tool and from the source that installed this copy."""

import json
import sys
from importlib import metadata
from pathlib import Path


def _source(distribution: metadata.Distribution) -> tuple[str, bool]:
    """Give the URL that it came from, if that is on record, and whether it is run in place."""
    record = json.loads(distribution.read_text("direct_url.json") or "{}")
    url = record.get("url", "")
    if "vcs_info" in record:
        vcs = record["vcs_info"]
        revision = f"@{vcs['requested_revision']}" if "requested_revision" in vcs else ""
        url = f"{vcs['vcs']}+{url}{revision}"
    return url, record.get("dir_info", {}).get("editable", False)


def _tool(distribution: metadata.Distribution) -> str:
    if Path(sys.prefix, "uv-receipt.toml").exists():
        return "uv tool"
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return "pipx"
    return "uv pip" if (distribution.read_text("INSTALLER") or "").strip() == "uv" else "pip"


def _requirement(url: str, extra: str = "") -> str:
    name = f"bossrush[{extra}]" if extra else "bossrush"
    return f'"{name} @ {url}"' if url else f'"{name}"'


def command_to_compile() -> str:
    """Give the command that builds the engine anew. A cached build would stay interpreted."""
    distribution = metadata.distribution("bossrush")
    url, editable = _source(distribution)
    if editable:
        return "make compiled"
    start = {
        "uv tool": "uv tool install --reinstall --no-cache",
        "pipx": "pipx install --force --pip-args=--no-cache-dir",
        "uv pip": "uv pip install --reinstall-package bossrush --no-cache",
        "pip": "pip install --force-reinstall --no-deps --no-cache-dir",
    }
    return f"{start[_tool(distribution)]} {_requirement(url)}"


def command_to_add(extra: str, library: str) -> str:
    """Give the command that adds the library of an extra, without building the engine again."""
    distribution = metadata.distribution("bossrush")
    tool = _tool(distribution)
    if tool == "uv tool":
        return f"uv tool install {_requirement(_source(distribution)[0], extra)}"
    return f"pipx inject bossrush {library}" if tool == "pipx" else f"{tool} install {library}"
