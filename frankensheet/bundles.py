"""Styles and scripts are written as small files and served as one of each, with no build tool."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import BaseFinder
from django.core.files.storage import FileSystemStorage

# In order: later parts build on earlier ones.
BUNDLES = {
    "css/all.css": ["css/fonts.css", "css/base.css", "css/parts/*.css", "css/phone.css"],
    "js/all.js": ["vendor/htmx.min.js", "vendor/Sortable.min.js", "js/*.js"],
}


class BundleFinder(BaseFinder):
    def __init__(self) -> None:
        self.folder: Path = settings.DATA_DIR / "bundles"

    def check(self, **kwargs: Any) -> Any:
        return []

    def find(self, path: str, find_all: bool = False, **kwargs: Any) -> Any:
        if path not in BUNDLES:
            return []
        built = str(self._build(path))
        return [built] if find_all else built

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, FileSystemStorage]]:
        for name in BUNDLES:
            self._build(name)
            yield name, FileSystemStorage(self.folder)

    def _build(self, name: str) -> Path:
        sources: Path = settings.BASE_DIR / "static"
        parts = [part for pattern in BUNDLES[name] for part in sorted(sources.glob(pattern))]
        separator = b"\n;\n" if name.endswith(".js") else b"\n"
        bundle = self.folder / name
        bundle.parent.mkdir(parents=True, exist_ok=True)
        bundle.write_bytes(separator.join(part.read_bytes() for part in parts))
        return bundle
