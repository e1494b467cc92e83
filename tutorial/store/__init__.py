"""What outlives a request: tables, their migrations, and the queries on them."""
