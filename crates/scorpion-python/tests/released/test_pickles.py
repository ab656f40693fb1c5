"""What a release pickled opens whole. The files are never written again."""

import base64
import json
import pickle
from pathlib import Path

import pytest
from pickles import describe

import scorpion_solitaire as scorpion

STORED = {
    f"{file.stem}:{number}": json.loads(line)
    for file in sorted(Path(__file__).parent.glob("pickles-*.jsonl"))
    for number, line in enumerate(file.read_text("utf-8").splitlines(), 1)
}


def check_has_all_of(stored, opened):
    """A later release may add fields."""
    if isinstance(stored, dict):
        for name, part in stored.items():
            check_has_all_of(part, opened[name])
    elif isinstance(stored, list):
        for pair in zip(stored, opened, strict=True):
            check_has_all_of(*pair)
    else:
        assert opened == stored


@pytest.mark.parametrize("row", STORED)
def test_a_released_pickle_opens_whole(row):
    for text in STORED[row]["pickles"]:
        opened = pickle.loads(base64.b64decode(text))
        game = getattr(opened, "_game", opened)  # The extras are pickled as their game.
        if isinstance(game, scorpion.Game) and game.status == "won":
            # These records do not note their win, so opening one adds the key.
            assert game.extras.pop("x-won") == str(len(game.moves))
        check_has_all_of(STORED[row]["value"], describe(opened))


def test_every_class_has_a_pickle():
    values = json.dumps([row["value"] for row in STORED.values()])
    classes = [
        name for name in vars(scorpion)["__all__"] if isinstance(getattr(scorpion, name), type)
    ]
    classes.remove("SurveyRow")  # It only describes a plain `dict`.
    assert [name for name in classes if f'"type": "{name}"' not in values] == []
