import json
import sys
from importlib import metadata

import pytest

from roguelike.installation import command_to_add, command_to_compile

GIT = {"url": "file:///src", "vcs_info": {"vcs": "git", "requested_revision": "main"}}


@pytest.fixture
def installed(tmp_path, monkeypatch):
    def install(record, installer="pip", marker=None):
        (tmp_path / "INSTALLER").write_text(installer + "\n")
        if record:
            (tmp_path / "direct_url.json").write_text(json.dumps(record))
        if marker:
            (tmp_path / marker).touch()
        monkeypatch.setattr(sys, "prefix", str(tmp_path))
        monkeypatch.setattr(metadata, "distribution", lambda _: metadata.Distribution.at(tmp_path))

    return install


@pytest.mark.parametrize(
    ("installer", "marker", "start", "adding"),
    [
        ("pip", None, "pip install --force-reinstall", "pip install dask"),
        ("uv", None, "uv pip install --reinstall", "uv pip install dask"),
        ("pip", "pipx_metadata.json", "pipx install --force", "pipx inject bossrush dask"),
        (
            "uv",
            "uv-receipt.toml",
            "uv tool install --reinstall",
            'uv tool install "bossrush[cluster] @ git+file:///src@main"',
        ),
    ],
)
def test_hints_use_the_tool_and_the_source_of_the_install(
    installed, installer, marker, start, adding
):
    installed(GIT, installer, marker)
    command = command_to_compile()
    assert command.startswith(start)
    assert "--no-cache" in command
    assert command.endswith(' "bossrush @ git+file:///src@main"')
    assert command_to_add("cluster", "dask") == adding


def test_a_checkout_that_is_run_in_place_is_told_to_make_a_compiled_copy(installed):
    installed({"url": "file:///src", "dir_info": {"editable": True}})
    assert command_to_compile() == "make compiled"


@pytest.mark.parametrize("marker", [None, "pipx_metadata.json", "uv-receipt.toml"])
def test_an_install_with_no_source_on_record_is_not_sent_to_a_package_index(installed, marker):
    installed(None, marker=marker)
    assert command_to_compile().endswith(' "./PATH/TO/THE/SOURCE"')
    assert '"bossrush' not in command_to_add("cluster", "dask")


def test_a_source_tree_that_was_never_installed_gets_hints_too(bossrush, monkeypatch):
    def missing(name):
        raise metadata.PackageNotFoundError(name)

    monkeypatch.setattr(metadata, "distribution", missing)
    assert command_to_compile() == "make compiled"
    assert command_to_add("cluster", "dask") == "pip install dask"
    assert "not installed" in bossrush("--version").out
