"""`tiltyard web`."""

import threading
import webbrowser
from argparse import Namespace
from functools import partial
from pathlib import Path

from tiltyard.classroom.doors import doors
from tiltyard.core.errors import Refusal
from tiltyard.frontends.commands.parser import Parser, whole_number
from tiltyard.frontends.console.progress import run_with_progress
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.frontends.web.site.build import built_site, copy_site
from tiltyard.frontends.web.site.node import web_cache
from tiltyard.frontends.web.site.server import SiteServer
from tiltyard.games import GAMES
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line
from tiltyard.session.libraries import needing_libraries
from tiltyard.store.files import blamed_on, os_cause

_PORT = 8642  # A browser keeps saves by address, so the port must not change by itself.


def setup(parser: Parser) -> None:
    port = _("the port (default: {port}); the browser keeps each port's saves apart")
    parser.add_argument(
        "--port",
        type=whole_number(0, 65535),
        default=_PORT,
        metavar="N",
        help=port.format(port=_PORT),
    )
    parser.add_argument("--no-open", action="store_true", help=_("do not open the browser"))
    out = _("write the site there for a static host, and serve nothing")
    parser.add_argument("--out", metavar=_("FOLDER"), help=out)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace, terminal: Terminal) -> None:
    site = _site()
    if arguments.out:
        with blamed_on(arguments.out):
            copy_site(site, Path(arguments.out))
        done = _("The site is in {folder}. Any static host can serve it, under any path.")
        terminal.show([Line(done.format(folder=arguments.out))])
        return
    try:
        server = SiteServer(site, arguments.port)
    except OSError:
        raise Refusal(
            "port {port} cannot be used; if Tiltyard is not running there already, give another "
            "with --port",
            port=arguments.port,
        ) from None
    with server:
        terminal.show([Line(_("Tiltyard is at {url} (Ctrl-C stops it).").format(url=server.url))])
        if not arguments.no_open:  # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _site() -> Path:
    try:
        with needing_libraries():
            return run_with_progress(_("Building the site"), partial(built_site, GAMES, doors))
    except OSError as error:
        raise Refusal("{place}: {cause}", place=web_cache(), cause=os_cause(error)) from None
