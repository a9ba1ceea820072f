import json
import re
import socket
import subprocess
from urllib.request import urlopen

import pytest

from tests.support import COMMAND
from tiltyard.frontends.web.site.node import CLIENT


@pytest.fixture
def built(site, monkeypatch):
    monkeypatch.setenv("TILTYARD_HOME", str(site.parents[2]))


def test_without_node_it_says_what_to_install(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    ran = cli("web", "--out", tmp_path / "site")
    assert (ran.status, "needs Node.js" in ran.err) == (2, True)
    assert not (tmp_path / "site").exists()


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


def test_the_client_is_pinned_and_names_no_registry():
    assert "://" not in (CLIENT / "package-lock.json").read_text(encoding="utf-8")
    package = json.loads((CLIENT / "package.json").read_text())
    pins = package["devDependencies"].values()
    assert all(re.fullmatch(r"[\d.]+", pin) for pin in pins)
