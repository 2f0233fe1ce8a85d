"""Writes the importer's lists of names and ordinary words, in crates/import/evidence.

usage:
    pip install --no-deps faker==40.83.0 mimesis==22.2.0 wordfreq==3.1.1 msgpack
    python3 scripts/evidence.py
"""

import collections
import gzip
import importlib
import importlib.util
import json
import pkgutil
import re
import unicodedata
from pathlib import Path

import faker.providers.person
import msgpack

FOLDER = Path(__file__).parent.parent / "crates/import/evidence"
LANGUAGES = ["da", "nb", "sv", "de", "en"]
# Surnames are many, so they are taken only from where the lists are written.
SURNAME_LOCALES = ("da", "no", "sv", "de", "en", "nl", "fi", "is", "tr", "pl")
# Of each language, the most frequent words.
ORDINARY = 9000
# A first name counts as a word too only among these, since texts are full of names.
EVERYDAY = 600
ENDING_LENGTH = 4


def key(text):
    """Folds a word as `spelling::key` does."""
    lower = text.lower().replace("ß", "ss").replace("æ", "ae").replace("ø", "oe")
    return "".join(c for c in unicodedata.normalize("NFKD", lower) if c.isalnum())


def keys(names):
    """The parts of the names that are in Latin letters, without those such as "van"."""
    parts = (part for name in names for part in re.split("[ -]", name))
    folded = (key(part) for part in parts if part[:1].isupper())
    return {part for part in folded if re.fullmatch("[a-zðþłđı]{2,}", part)}


def package(name):
    return Path(importlib.util.find_spec(name).origin).parent


def people():
    """Yields each source's locale, first names and surnames."""
    for module in pkgutil.iter_modules(faker.providers.person.__path__):
        provider = importlib.import_module(f"faker.providers.person.{module.name}").Provider

        def gathered(word):
            fields = [field for field in dir(provider) if re.match(f"{word}_.*names", field)]
            lists = [getattr(provider, field) for field in fields]
            return [name for names in lists if hasattr(names, "__iter__") for name in names]

        yield module.name, gathered("first"), gathered("last")
    for path in sorted(package("mimesis").glob("datasets/*/person.json")):
        person = json.loads(path.read_text(encoding="utf-8"))

        def flat(names):
            return sum(names.values(), []) if isinstance(names, dict) else names

        yield path.parent.name, flat(person.get("names", [])), flat(person.get("surnames", []))


def frequent_words(language):
    """The most frequent first."""
    with gzip.open(package("wordfreq") / f"data/small_{language}.msgpack.gz") as file:
        bands = msgpack.load(file)[1:]
    return [key(word) for band in bands for word in band if word.isalpha()]


def endings(words, first_names):
    """Those that many words have and hardly any first name, such as "erne"."""

    def counted(texts):
        long = (text for text in texts if len(text) > ENDING_LENGTH + 1)
        return collections.Counter(text[-ENDING_LENGTH:] for text in long)

    in_names = counted(first_names)
    return {
        ending
        for ending, count in counted(words).items()
        if count >= 20 and count >= 25 * in_names[ending]
    }


def write(name, words):
    (FOLDER / name).write_bytes("".join(word + "\n" for word in sorted(words)).encode())


def main():
    first_names = set()
    surnames = set()
    for locale, first, last in people():
        first_names |= keys(first)
        if locale.startswith(SURNAME_LOCALES):
            surnames |= keys(last)
    ordinary = set()
    all_words = set()
    for language in LANGUAGES:
        words = frequent_words(language)
        ordinary |= set(words[:EVERYDAY]) | (set(words[:ORDINARY]) - first_names)
        all_words |= set(words) - first_names - surnames
    write("first-names.txt", first_names)
    write("surnames.txt", surnames)
    write("words.txt", ordinary)
    write("endings.txt", endings(all_words, first_names))


main()
