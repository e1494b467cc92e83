"""`flask run` finds `app` here; `python app.py` is `firstturn`."""

if __name__ == "__main__":
    from tutorial.cli.main import main

    main()
else:
    from tutorial.wsgi import app  # noqa: F401
