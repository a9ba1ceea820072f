import json
import os
import re
import socket
import subprocess
from urllib.request import urlopen

import pytest

from scripts.libraries import ROOT
from tests.support import COMMAND
from tiltyard.core.errors import Refusal
from tiltyard.frontends.web.site.node import CLIENT, check_node, installed_tools, web_cache


@pytest.fixture
def built(site, monkeypatch):
    monkeypatch.setenv("TILTYARD_HOME", str(site.parents[2]))


def test_without_node_it_says_what_to_install(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    ran = cli("web", "--out", tmp_path / "site")
    assert (ran.status, "needs Node.js" in ran.err) == (2, True)
    assert not (tmp_path / "site").exists()


@pytest.fixture
def node(monkeypatch, tmp_path):
    """Stands in for a Node of some version, whose npm may leave the tools unable to start."""
    if os.name == "nt":
        pytest.skip("needs a shell")
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(version, is_whole=True):
        npm = "exit 0" if is_whole else '[ "$1" = ci ]'
        for name, script in (("node", f"echo v{version},linux,x64"), ("npm", npm)):
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o700)

    return install


def test_only_a_node_that_vite_accepts_is_accepted(node):
    lock = json.loads((CLIENT / "package-lock.json").read_bytes())
    assert lock["packages"]["node_modules/vite"]["engines"] == {"node": "^20.19.0 || >=22.12.0"}
    for version in ("18.20.8", "20.18.3", "21.0.0", "21.7.3", "22.0.0", "22.11.0"):
        node(version)
        with pytest.raises(Refusal, match="needs Node"):
            check_node()
    for version in ("20.19.0", "22.12.0", "24.0.0"):
        node(version)
        assert version in check_node()


def test_no_node_is_given_partial_tools_or_those_of_another(node):
    node("22.12.0", is_whole=False)
    with pytest.raises(Refusal):
        installed_tools()
    assert list(web_cache().iterdir()) == []
    node("22.12.0")
    assert (first := installed_tools()) == installed_tools()
    node("24.0.0")
    assert installed_tools() != first


def test_the_site_replaces_an_older_one_and_nothing_else(cli, built, site, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "its own index.html" in cli("web", "--out", tmp_path).err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    (tmp_path / "tiltyard-0123456789ab").mkdir()
    (tmp_path / "CNAME").write_text("mine")
    assert cli("web", "--out", tmp_path).status == 0
    assert {path.name for path in tmp_path.iterdir()} == {"CNAME"} | {
        path.name for path in site.iterdir()
    }


def test_it_serves_on_loopback(built, site):
    command = [*COMMAND, "web", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            (url,) = re.findall(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            with urlopen(url) as page:
                assert page.read() == (site / "index.html").read_bytes()
        finally:
            server.kill()


def test_a_port_in_use_is_explained(cli, built):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = cli("web", "--no-open", "--port", taken.getsockname()[1])
    assert (ran.status, "give another with --port" in ran.err) == (2, True)


def test_the_manual_names_the_oldest_browsers():
    oldest = json.loads((CLIENT / "browsers.json").read_bytes())
    named = "Safari {safari}, iOS {safari_ios}, Chrome or Edge {chrome}, and Firefox {firefox}"
    assert named.format_map(oldest) in (ROOT / "docs/browser.md").read_text(encoding="utf-8")


def test_the_client_is_pinned_and_names_no_registry():
    assert "://" not in (CLIENT / "package-lock.json").read_text(encoding="utf-8")
    package = json.loads((CLIENT / "package.json").read_text())
    pins = package["devDependencies"].values()
    assert all(re.fullmatch(r"[\d.]+", pin) for pin in pins)
