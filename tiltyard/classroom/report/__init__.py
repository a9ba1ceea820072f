"""The duel's coursework report, as a Word document or one HTML file."""
