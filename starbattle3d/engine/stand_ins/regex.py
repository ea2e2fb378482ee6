"""Stands in for the `regex` package, which the program uses only to find whole characters."""

import host


def findall(pattern: str, text: str) -> list[str]:
    if pattern != r"\X":
        raise NotImplementedError(pattern)
    return list(host.graphemes(text))
