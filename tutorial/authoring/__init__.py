"""For those who write lessons and translations: finding strings, editing catalogues, checks."""
