"""The club: routes, sockets, live matches and their storage."""
