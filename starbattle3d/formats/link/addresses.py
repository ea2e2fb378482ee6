"""The address that stands before a link's `#p=`."""

import re
from urllib.parse import quote, urlsplit

from starbattle3d.errors import InputError
from starbattle3d.games.titles import encodable

# This is right for a link that is kept beside any site, and it names no host.
_BESIDE_A_SITE = "index.html"
_BARE_HOST = re.compile(r"[\w-]+(\.[\w-]+)*\.(?!html?\b)[^\W\d]+(/|\?|$)|localhost(/|$)", re.I)


def site_address(site: str) -> str:
    """Checks a site's address, and returns it as one word with no fragment."""
    address = site.strip().partition("#")[0]
    if not address:
        return _BESIDE_A_SITE
    try:
        parts = urlsplit(address)
        is_absolute = parts.scheme in ("http", "https") and bool(parts.hostname)
        # A browser would take `example.org/puzzles` for a folder beside the page.
        is_relative = not (parts.scheme or parts.netloc or _BARE_HOST.match(address))
        is_whole = parts.port != 0 and " " not in parts.netloc and address.isprintable()
    except ValueError:
        is_absolute = is_relative = is_whole = False
    if not (is_whole and (is_absolute or is_relative)) or "\\" in address:
        raise InputError(
            f"{encodable(site)!r:.80} is not a site's address; begin it with https:// or http://, "
            "or give a relative one such as ../puzzles/"
        )
    if parts.username is not None:
        raise InputError("the site's address has a user name or password, which a link would share")
    return re.sub(r"""[ "'<>`]""", lambda found: quote(found[0]), address)
