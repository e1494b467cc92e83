"""The only layer that knows Flask: the app factory, and one thin blueprint for each job."""
