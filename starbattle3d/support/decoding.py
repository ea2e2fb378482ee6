"""Turns a file's bytes into text. No encoding is ever guessed."""

from starbattle3d.errors import InputError


class NotTextError(InputError):
    pass


def decoded(content: bytes, encoding: str | None = None, strict: bool = False) -> str:
    """Reads `encoding`, or else UTF-8 or what a byte-order mark says.

    A byte that does not fit becomes U+FFFD, or is refused if `strict`.
    """
    import webencodings

    errors = "strict" if strict else "replace"
    try:
        text: str = (
            content.decode(encoding, errors)
            if encoding
            else webencodings.decode(content, "utf-8", errors)[0]
        )
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line} is not valid {error.encoding.upper()}") from None
    except (LookupError, ValueError):
        raise InputError(
            f"there is no text encoding named {encoding!r}; try one such as cp1252 or shift_jis"
        ) from None
    if "\0" in text:
        raise NotTextError("this is not a text file")
    return text
