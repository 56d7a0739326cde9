import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.tui.terminal.keystream import NOT_ESCAPE, KeyStream, Paste


def keys_of(*packets):
    """The link stalls after each packet."""
    stream = KeyStream()
    return [key for packet in packets for key in stream.feed(packet) + stream.give_up_waiting()]


@pytest.mark.parametrize(
    ("packets", "keys"),
    [
        ([b"\x1b\r"], ["escape", "enter"]),
        ([b"\x1bn"], ["escape", "n"]),
        ([b"\x1b", b"n"], ["escape", "n"]),
        ([b"\x1b\x1b[A"], ["escape", "up"]),
        ([b"\x1bOB\x1b[11~"], ["down", "f1"]),
        ([b"\x1b", b"[A"], ["escape", NOT_ESCAPE]),
        ([b"\x1b[1;5Cn"], ["n"]),
        ([b"a\r\nb"], ["a", "enter", "b"]),
        ([b"\xe9n\xff"], ["n"]),
        ([b"\xe9\xbe", b"\x8d"], ["龍"]),
        ([b"\x1b[200~n\r", b"x\x1b[2", b"01~u"], [Paste("n\rx"), "u"]),
    ],
)
def test_bytes_become_keys(packets, keys):
    assert keys_of(*packets) == keys


def test_an_arrow_key_cut_in_two_brings_the_prompt_back(table):
    table.do("add A hp=9")
    for key in keys_of(b"d5\x1b", b"[D", b"\r"):
        table.session.press(key)
    assert table["A"]["hp"] == 4


@given(st.lists(st.binary(max_size=4) | st.sampled_from([b"\x1b", b"[", b"200~", b"\x1b[201~"])))
def test_keys_do_not_depend_on_how_the_bytes_are_cut(packets):
    stream = KeyStream()
    assert [key for each in packets for key in stream.feed(each)] == KeyStream().feed(
        b"".join(packets)
    )
