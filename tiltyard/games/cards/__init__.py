"""Rock-Paper-Scissors, with cards and for chips."""
