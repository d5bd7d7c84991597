"""Uploaded files as text."""

import re
from math import inf

from rules.refusal import Refusal

LARGEST_UPLOAD = 500_000

# Left to choose among every code page, the library misreads short files: "Café" comes out as Chinese.
# Of those that fit, the earliest is taken, because its own ranking can prefer "Â£" to "£".
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# No Western word has such a run. It is another alphabet's code page, and the file doesn't say which.
_GARBLED = re.compile("[À-ÖØ-öø-ÿ]{4}")


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # megabytes that only an upload needs

    if len(data) > LARGEST_UPLOAD:
        raise Refusal(f"A file is at most {LARGEST_UPLOAD // 1000} kB. Save just the part that you need.")
    fits = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    match = min(fits, key=lambda fit: _ENCODINGS.index(fit.encoding), default=None)
    if match is None or "\0" in str(match) or (match.encoding == "cp1252" and _GARBLED.search(str(match))):
        raise Refusal(
            "That file isn't plain text in a known encoding. Save it as UTF-8 text or CSV, "
            "or copy the text out of it and paste that."
        )
    return str(match)
