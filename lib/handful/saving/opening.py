"""Reads the save file into a store, once at the start of each run."""

from handful.saving import documents
from handful.saving.catalog import Catalog
from handful.saving.documents import DAMAGED, PROFILE_VERSION
from handful.saving.pages import CELL, CELLS, LABEL, PATH, SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.saving import Store


def open_store(store: "Store", only: str = "") -> None:
    """With `only`, the store keeps track of that game alone."""
    catalog = Catalog()
    try:
        with open(PATH, "rb") as file:
            if file.read(len(LABEL)) == LABEL:
                catalog.scan(file)
    except OSError:
        pass  # the next step finds the reason
    _take_drive(store)
    catalog.prepare(store.pages)
    if len(catalog.damaged) > catalog.known_damaged and not (store.off or only):
        store.trouble = DAMAGED
    store.profile = catalog.profile
    store.games = [saved for saved in catalog.games if not saved.replaced]
    _load_settings(store)
    if only:
        store.games = [saved for saved in store.games if saved.name == only]
        store.profile = {key: store.profile[key] for key in store.profile if key[1] in ("", only)}


def _take_drive(store: "Store") -> None:
    if not _is_writable():
        from handful.saving.drive import take_drive

        reason = take_drive()
        if reason or not _is_writable():
            store.stop(reason or "the drive is read-only. Switch off and on.")


def _is_writable() -> bool:
    """Closing a file that has not been written leaves its directory alone."""
    try:
        with open(PATH, "r+b") as file:
            return file.read(len(LABEL)) == LABEL and file.seek(0, 2) >= CELLS * CELL
    except OSError:
        return False


def _load_settings(store: "Store") -> None:
    version, settings = documents.load(store, SETTINGS) or (PROFILE_VERSION, {})
    if version > PROFILE_VERSION:
        store.stop("the names and scores are from a newer Handful. Update to use them.")
        store.profile = {}
    elif version == PROFILE_VERSION:
        store.settings.update(settings)
    else:
        from handful.saving.migration import split_profile

        split_profile(store, settings)
