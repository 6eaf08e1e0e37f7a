"""The alpha-beta engine. Importing any of its modules imports Numba, so only bots and the analyser do."""
