"""Computer players. A bot is given one seat's view and nothing else."""
