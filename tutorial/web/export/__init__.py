"""The lessons as files that need no server, and the download of those files as a ZIP.

`crawler.py` draws the files, for a whole site (`static_site.py`) or one lesson (`scorm.py`), and
`links.py` leads from one to another. `zips.py` has a ZIP of them made in a process of its own
(`zip_process.py`), and `routes.py` shows how far that has got.
"""

from tutorial.web.export import routes

BLUEPRINTS = (routes.blueprint,)
