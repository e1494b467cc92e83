"""`flask run` finds `app` here; `python app.py` is `firstturn`."""

if __name__ == "__main__":
    from tutorial.cli.main import main

    main()
elif __name__ != "__mp_main__":  # As a worker process imports this file.
    from tutorial.wsgi import app  # noqa: F401
