"""The duel's coursework report, as one HTML file."""
