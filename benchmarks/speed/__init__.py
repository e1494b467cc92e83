"""How fast and how light the server is: `make bench`. The method is in `docs/performance.md`."""
