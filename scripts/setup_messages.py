"""What set-up says, in French and English.

Fluent is not installed yet, so the words live here. This file must stay readable by Python 3.6:
it is the one that tells an old Python that it is too old.
"""

import ctypes
import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

OLDEST_PYTHON = (3, 11)
FRENCH_ON_WINDOWS = 0x0C

MESSAGES = {
    "installing": {
        "fr": "Installation de Tablée. Cela peut prendre quelques minutes.",
        "en": "Setting up Tablée. This can take a few minutes.",
    },
    "working": {"fr": "L'installation continue.", "en": "Still setting up."},
    "waiting": {
        "fr": "Une autre installation est en cours. Patientez.",
        "en": "Another set-up is under way. Please wait.",
    },
    "ready": {"fr": "Installation terminée.", "en": "Set-up finished."},
    "old-python": {
        "fr": "Tablée demande Python {needed} ou plus récent. Celui-ci est Python {found}.",
        "en": "Tablée needs Python {needed} or later. This is Python {found}.",
    },
    "no-network": {
        "fr": "Téléchargement impossible. Vérifiez la connexion à Internet, puis recommencez.",
        "en": "The download failed. Check the Internet connection, then try again.",
    },
    "certificate": {
        "fr": "Connexion sécurisée refusée. Vérifiez la date et les certificats de l'ordinateur.",
        "en": "The secure connection was refused. Check this computer's date and certificates.",
    },
    "damaged": {
        "fr": "Le fichier téléchargé n'est pas celui attendu. Recommencez plus tard.",
        "en": "The downloaded file is not the expected one. Try again later.",
    },
    "read-only": {
        "fr": "Impossible d'écrire dans ce dossier. Copiez Tablée dans un dossier à vous.",
        "en": "This folder cannot be written to. Copy Tablée to a folder of your own.",
    },
    "disk-full": {
        "fr": "Le disque est plein. Libérez de la place, puis recommencez.",
        "en": "The disk is full. Free some space, then try again.",
    },
    "interrupted": {
        "fr": "Installation interrompue. Relancez la même commande pour la refaire.",
        "en": "Set-up was interrupted. Run the same command to start it again.",
    },
    "failed": {"fr": "L'installation a échoué : {cause}", "en": "Set-up failed: {cause}"},
    "details": {"fr": "Détails dans {log}", "en": "Details are in {log}"},
    "system-packages": {
        "fr": "Installation de paquets du système : {names}.",
        "en": "Installing system packages: {names}.",
    },
    "apt-failed": {
        "fr": "Les paquets du système n'ont pas pu être installés.",
        "en": "The system packages could not be installed.",
    },
    "fewer-tests": {
        "fr": "Il manque : {names}. Les tests avec fenêtre et son réels sont laissés de côté.",
        "en": "Missing: {names}. Leaving out the tests with a real window and real sound.",
    },
    "all-tests-needed": {
        "fr": "Il manque : {names}. Avec CI=true, aucun test ne peut être laissé de côté.",
        "en": "Missing: {names}. With CI=true, no test may be left out.",
    },
}


class SetupError(Exception):
    """A failure already put in words for the user."""


def language() -> str:
    """The language given with --lang, else the system's; English unless that is French."""
    words = [part for argument in sys.argv[1:] for part in argument.split("=", 1)]
    name = words[words.index("--lang") + 1] if "--lang" in words[:-1] else system_language()
    return "fr" if name.lower().startswith("fr") else "en"


def system_language() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return os.environ[variable]
    if sys.platform == "win32":
        # The low ten bits are the language, whatever the country.
        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return "fr" if primary == FRENCH_ON_WINDOWS else "en"
    return "en"


def text(key: str, **values: object) -> str:
    return MESSAGES[key][language()].format(**values)


def say(key: str, **values: object) -> None:
    # Standard output belongs to the program that runs afterwards.
    print(text(key, **values), file=sys.stderr, flush=True)


def describe(error: OSError) -> str:
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return text("read-only")
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return text("disk-full")
    return text("failed", cause=error)


@contextmanager
def reporting_failures() -> "Iterator[None]":
    """Refuse an old Python, and end any failure with plain words instead of a traceback."""
    found = sys.version_info[:2]
    if found < OLDEST_PYTHON:
        needed = ".".join(map(str, OLDEST_PYTHON))
        sys.exit(text("old-python", needed=needed, found=".".join(map(str, found))))
    try:
        yield
    except SetupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(describe(error))
    except KeyboardInterrupt:
        say("interrupted")
        sys.exit(130)
