from tests.store.conftest import app_on, postgres, url

__all__ = ["app_on", "postgres", "url"]
