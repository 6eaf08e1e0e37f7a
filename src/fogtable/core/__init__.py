"""The referee and what it needs: games, chance, records and the registry."""
