"""The balance report: which games to play (`study`), what they show (`figures`), and how it is written out."""
