import pytest

PARTY = (
    "add Raln pc level=5 hp=44 ac=18 wil=12 cha=14 attack=+7 damage=1d8+4 attacks=2",
    "add Nokyal pc level=5 hp=33 ac=15 wil=12 cha=14 attack=+7 damage=4d6+4",
    "add Ysolde pc level=5 hp=27 ac=12 wil=12 cha=12 attack=+7 damage=2d10/fire",
    "add Brannoch pc level=5 hp=55 ac=15 wil=12 attack=+7 damage=1d12+6 attacks=2",
)


@pytest.fixture
def crypt(table):
    """Four PCs of level 5, and two trolls that are prepared."""
    table.do("set system 5e", *PARTY, "prepare Crypt 2 troll")
    return table
