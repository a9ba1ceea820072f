"""Hero in line mode. Its statement allows the answers 1 and 2 alone, so the plain host serves."""

from tiltyard.frontends.console.dialogue import Host

HOST = Host
