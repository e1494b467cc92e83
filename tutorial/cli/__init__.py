"""The `firstturn` command."""
