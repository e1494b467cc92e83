"""Turns messages into sentences: catalogues, plurals, the forms of names, safe markup."""
