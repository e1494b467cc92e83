"""Lost Cities, the card game by Reiner Knizia."""
