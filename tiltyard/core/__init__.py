"""What every game shares: the protocol, rules, chance, records and the match."""
