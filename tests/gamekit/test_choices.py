import pytest

from gamekit import Problem
from gamekit.choices import Choice, choose, resolve

SIZE, LOUD = Choice("size", (1, 2), 2), Choice.switch("loud")


def test_what_is_not_given_takes_its_default():
    assert resolve((SIZE, LOUD), {"loud": True}) == {"size": 2, "loud": True}


@pytest.mark.parametrize("given", [{"size": True}, {"size": "1"}, {"size": 3}, {"loud": 0}])
def test_a_value_that_only_looks_right_is_refused(given):
    with pytest.raises(Problem, match="option-value"):
        resolve((SIZE, LOUD), given)


def test_a_misspelt_key_is_refused_with_the_right_ones():
    with pytest.raises(Problem) as refused:
        resolve((SIZE, LOUD), {"sise": 1})
    assert refused.value.details == {"option": "sise", "known": "size, loud"}


def test_taking_a_value_from_the_same_group_swaps_the_two():
    left, right = (Choice(key, (1, 2), 1, group="pair") for key in ("left", "right"))
    values, choices = {"left": 1, "right": 2, "size": 2}, (left, right, SIZE)
    assert choose(choices, values, left, 2) == {"left": 2, "right": 1, "size": 2}
    assert choose(choices, values, left, 1) == values
