"""Rock-Paper-Scissors, started as its statement asks. Takes the options of `tiltyard cards`."""

import sys

from tiltyard.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["cards", *sys.argv[1:]]))
