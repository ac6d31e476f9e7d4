"""What reads whole games: simulation, forecast and review."""
