"""The Flask app. Each folder is one job, and `common/` is what they share."""
