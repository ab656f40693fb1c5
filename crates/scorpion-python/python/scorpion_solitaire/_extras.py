from collections.abc import Iterator, MutableMapping

from ._native import Game


class Extras(MutableMapping[str, str]):
    """The `x-` keys of a game. They are kept in lower case, and found in any case."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __getitem__(self, key: str) -> str:
        value = self._game._extra(key)
        if value is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: str, value: str) -> None:
        self._game._set_extra(key, value)

    def __delitem__(self, key: str) -> None:
        if self._game._remove_extra(key) is None:
            raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._game._extra_keys())

    def __len__(self) -> int:
        return len(self._game._extra_keys())

    def __repr__(self) -> str:
        return repr(dict(self))
