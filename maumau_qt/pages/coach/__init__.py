"""What the review and the replay are made of."""
