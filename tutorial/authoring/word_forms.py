"""A sentence may be handed any name of a kind, so each name must have the forms that are used."""

from collections import defaultdict
from collections.abc import Mapping

from tutorial.core.message import Key, Message, Problem
from tutorial.i18n.blanks import blanks
from tutorial.i18n.catalogue import Translation


def missing_forms(translations: Mapping[Key, Translation]) -> dict[Key, Message]:
    """For each name that lacks a form which others of its kind have and some string asks for."""
    texts = (text for t in translations.values() for forms in t.plurals for text in forms.values())
    used = {form for text in texts if ":" in text for blank in blanks(text) for form in blank.forms}
    needed: dict[str | None, set[str]] = defaultdict(set)
    for (kind, _), name in translations.items():
        needed[kind] |= used & name.plurals[0].keys() if kind else set()
    return {
        (kind, text): Problem("“{name}” has no form “{form}”.", name=text, form=min(lacked)).message
        for (kind, text), name in translations.items()
        if (lacked := needed[kind] - name.plurals[0].keys())
    }
