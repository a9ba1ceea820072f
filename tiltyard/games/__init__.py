"""Rules and simple opponents. Nothing here reads, writes or holds a sentence."""
