import pytest

from gamekit.grammar import cardinal, de, fold, ordinal


@pytest.mark.parametrize("name", ["Inès", "Éloïse", "Œdipe", "Yves", "Hélène", "Hugo", "anna"])
def test_de_elides_before_a_vowel_sound(name):
    assert de(name) == f"d'{name}"


@pytest.mark.parametrize("name", ["Tom", "Yanis", "Hamza", "Joueur un", "李"])
def test_de_stays_whole_otherwise(name):
    assert de(name) == f"de {name}"


def test_french_numbers_agree():
    feminine = [cardinal("fr", number, "f") for number in (1, 2, 11, 21)]
    assert feminine == ["une", "deux", "onze", "vingt et une"]
    assert (cardinal("fr", 1), cardinal("en", 1, "f")) == ("un", "one")
    assert (ordinal("fr", 1), ordinal("fr", 1, "f")) == ("premier", "première")
    assert (ordinal("fr", 2, "f"), ordinal("en", 1, "f")) == ("deuxième", "first")


def test_folding_ignores_case_and_accents():
    assert fold("ÉLOÏSE") == "eloise"
