"""What several jobs share. No job imports another."""
