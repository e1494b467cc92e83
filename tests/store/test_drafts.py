from concurrent.futures import ThreadPoolExecutor

import pytest

from tutorial.store import drafts, publications
from tutorial.store.drafts import SIZE_LIMITS, Draft, TooBig, TooMany


def add(database, **files):
    return drafts.add_draft(database, Draft(kind="lesson", language="ru"), files)


def test_of_simultaneous_saves_one_is_kept_whole(database):
    draft = add(database, a="", b="", c="kept")

    def save(text):
        return drafts.save_draft(database, draft, {"a": text, "b": text}, title=text)

    with ThreadPoolExecutor(4) as pool:
        (saved,) = filter(None, pool.map(save, "ёжик"))
    assert drafts.find_draft(database, draft.id) == saved
    assert drafts.files_of(database, saved) == {"a": saved.title, "b": saved.title, "c": "kept"}


def test_a_save_past_the_limit_changes_nothing(database):
    text = "ё" * (SIZE_LIMITS["lesson"] // 2)
    draft = add(database, a=text)
    with pytest.raises(TooBig):
        drafts.save_draft(database, draft, {"b": "."})
    assert drafts.files_of(database, draft) == {"a": text}
    assert drafts.draft_with_key(database, draft.key) == draft


def test_a_full_server_takes_no_more(database, monkeypatch):
    monkeypatch.setattr(drafts, "DRAFT_LIMIT", 1)
    first = add(database)
    with pytest.raises(TooMany):
        add(database)
    drafts.delete_draft(database, first)
    add(database)


def test_each_browser_lists_its_own_and_the_owner_what_is_offered(database):
    mine, other = add(database), add(database)
    for _ in range(2):
        drafts.remember_editor(database, mine, "me")
    assert drafts.drafts_of(database, "me") == [mine]
    drafts.offer(database, other, is_offered=True)
    assert [draft.id for draft in publications.offered(database)] == [other.id]
    for receipt in ({"file": "a"}, {"file": "b"}):
        publications.note_published(database, other, receipt)
    assert publications.receipt_of(database, other) == {"file": "b"}
    assert publications.offered(database) == []
