"""Which number key records which class. A project keeps them, as fingers learn them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from ..engine.models.legend import class_key
from .stored_state import store_key_order, stored_key_order

_KEYS = "1234567890"


def keys_for(names: Sequence[str]) -> dict[str, str]:
    """By name, in the keys' order. Classes beyond the last key get an empty one.

    A class that has gone keeps its key, in case it comes back, until no other is free.
    """
    wanted, order = {class_key(name): name for name in names}, stored_key_order()
    for name in wanted.values():
        if class_key(name) not in map(class_key, order):
            unused = [place for place, own in enumerate(order) if class_key(own) not in wanted]
            if len(order) < len(_KEYS):
                order.append(name)
            elif unused:
                order[unused[0]] = name
    store_key_order(order)
    keys = {
        wanted[class_key(own)]: key
        for own, key in zip_longest(order, _KEYS, fillvalue="")
        if class_key(own) in wanted
    }
    return keys | {name: "" for name in wanted.values() if name not in keys}
