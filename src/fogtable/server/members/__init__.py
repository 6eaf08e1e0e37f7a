"""The club proper: accounts, the lobby, pairing and what a member may take away."""
