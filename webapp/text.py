"""From what people save and paste to plain text."""

import unicodedata

from charset_normalizer import from_bytes

from webapp.i18n import _
from webapp.inputs import BadInput


def decoded(data: bytes) -> str:
    """A file's text, in any encoding that editors and spreadsheets save."""
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "gb18030", "cp1252"]).best()
    if match is None:
        raise BadInput(_("This is not a text file. Save it as plain text or CSV."))
    return str(match)


def plain(text: str) -> str:
    """The text with full-width and other look-alike characters in their ordinary forms."""
    look_alikes = str.maketrans("、【】“”‘’−", ",[]\"\"''-", "\ufeff\ufe0f\u200b\x1a")
    return unicodedata.normalize("NFKC", text).translate(look_alikes)
