"""Makes data small enough to send. `web/data/unpack.js` is the reverse."""

import base64
import zlib
from typing import Any

import msgspec
import numpy as np
from numpy.typing import ArrayLike

Record = dict[str, Any]


def packed(values: ArrayLike, step: float = 1.0) -> Record:
    """Round rows to whole steps, and store the differences between rows, which compress well."""
    whole = np.rint(np.asarray(values) / step).astype(np.int64)
    width = whole.shape[-1] if whole.ndim > 1 else 1
    deltas = np.diff(whole.reshape(-1, width), axis=0, prepend=0)
    return {"step": step, "width": width, "deltas": deltas.ravel().tolist()}


def deflated(record: Record) -> str:
    content = msgspec.json.encode(record, enc_hook=lambda value: value.tolist())
    return base64.b64encode(zlib.compress(content)).decode()


def inflated(text: bytes) -> bytes:
    """Return the JSON that `deflated` packed. Raises `ValueError` if it is damaged."""
    try:
        return zlib.decompress(base64.b64decode(text))
    except zlib.error as error:
        raise ValueError(error) from None
