"""The only layer that knows Flask. Each folder is one job, and `common/` is what they share."""
