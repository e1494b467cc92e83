"""What every game and every layer agrees on. No Flask, no I/O."""
