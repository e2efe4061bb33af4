"""How this copy was installed, and the commands that change it with the same tool."""

import json
import sys
from importlib import metadata
from pathlib import Path

_UNKNOWN_SOURCE = "./PATH/TO/THE/SOURCE"


def _record(name: str) -> str | None:
    """Read a file that the installer left. A source tree that was never installed has none."""
    try:
        return metadata.distribution("bossrush").read_text(name) or ""
    except metadata.PackageNotFoundError:
        return None


def _source() -> tuple[str, bool]:
    """Give the URL that it came from, if that is on record, and whether it is run in place."""
    text = _record("direct_url.json")
    if text is None:
        return "", True
    record = json.loads(text or "{}")
    url = record.get("url", "")
    if "vcs_info" in record:
        vcs = record["vcs_info"]
        revision = f"@{vcs['requested_revision']}" if "requested_revision" in vcs else ""
        url = f"{vcs['vcs']}+{url}{revision}"
    return url, record.get("dir_info", {}).get("editable", False)


def _tool() -> str:
    if Path(sys.prefix, "uv-receipt.toml").exists():
        return "uv tool"
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return "pipx"
    return "uv pip" if (_record("INSTALLER") or "").strip() == "uv" else "pip"


def _requirement(url: str, extra: str = "") -> str:
    # A bare name would be fetched from a package index, where it is not this project's.
    extras = f"[{extra}]" if extra else ""
    return f'"bossrush{extras} @ {url}"' if url else f'"{_UNKNOWN_SOURCE}{extras}"'


def version() -> str:
    """Give the version of this copy."""
    try:
        return metadata.version("bossrush")
    except metadata.PackageNotFoundError:
        return "(not installed, so its version is unknown)"


def command_to_compile() -> str:
    """Give the command that builds the engine anew. A cached build would stay interpreted."""
    url, editable = _source()
    if editable:
        return "make compiled"
    start = {
        "uv tool": "uv tool install --reinstall --no-cache",
        "pipx": "pipx install --force --pip-args=--no-cache-dir",
        "uv pip": "uv pip install --reinstall-package bossrush --no-cache",
        "pip": "pip install --force-reinstall --no-deps --no-cache-dir",
    }
    return f"{start[_tool()]} {_requirement(url)}"


def command_to_add(extra: str, library: str) -> str:
    """Give the command that adds the library of an extra, without building the engine again."""
    tool = _tool()
    if tool == "uv tool":
        return f"uv tool install {_requirement(_source()[0], extra)}"
    return f"pipx inject bossrush {library}" if tool == "pipx" else f"{tool} install {library}"
