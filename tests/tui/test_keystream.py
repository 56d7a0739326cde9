import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.tui.terminal.keys import NOT_ESCAPE
from tracker.tui.terminal.keystream import PASTE_LENGTH, KeyStream, Paste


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
        ([b"\x1b", b"[A"], ["escape", NOT_ESCAPE, "up"]),
        ([b"\x1b", b"[", b"A"], ["escape", NOT_ESCAPE, "up"]),
        ([b"\x1b[1;2Cn"], ["n"]),
        ([b"\x1b[1;5D\x1b[1;3C"], ["word-left", "word-right"]),
        ([b"\x1bOq\x1bOu\x1bOk\x1bOp\x1bOo\x1bOy\x1bOM"], [*"15+0/9", "enter"]),
        ([b"\x1bO", b"u"], ["escape", NOT_ESCAPE, "5"]),
        ([b"\x1bO16\r"], ["escape", *"O16", "enter"]),
        ([b"\x1b", b"O", b"u"], ["escape", "O", "u"]),
        ([b"\x1b\t"], ["shift+tab"]),
        ([b"\x1b[M q\xffn"], ["n"]),
        ([b"\x1b]11;rgb\x03"], ["ctrl+c"]),
        ([b"\x1b[200~nn", b"\x03"], ["ctrl+c"]),
        ([b"\x1b[200~a\x03b\x1b[201~"], [Paste("a\x03b")]),
        ([b"\x1a\xc2\x9b"], ["ctrl+z"]),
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


@pytest.mark.parametrize("key", [*string.printable[:95], "\r", "\t", "\x7f", "é"])
def test_esc_then_any_key_is_a_cancel_and_that_key(key):
    alone = keys_of(key.encode())
    ways = [[b"\x1b", key.encode()]]
    if key != "\t":
        ways.append([b"\x1b" + key.encode()])
    for packets in ways:
        stream = KeyStream()
        keys = [each for data in packets for each in stream.feed(data) + stream.give_up_waiting()]
        assert keys + stream.time_out() + stream.feed(b"n") == ["escape", *alone, "n"]


UNKNOWN = st.one_of(
    st.from_regex(r"\x1b\[[0-?]{0,90}[ -/]{0,2}[a-z@^]", fullmatch=True),
    st.from_regex(r"\x1bO([a-iz]|[2-8][A-Dp-y])", fullmatch=True),
    st.from_regex(r"\x1b[\]P_^][ -~é]{0,150}(\x07|\x1b\\)", fullmatch=True),
).map(str.encode)


@given(UNKNOWN, st.integers(0, 200))
def test_no_byte_of_an_unknown_sequence_acts_wherever_the_link_stalls(sequence, place):
    cut = place % len(sequence)
    keys = keys_of(b"a" + sequence[:cut], sequence[cut:] + b"z")
    assert keys in (["a", "z"], ["a", "escape", NOT_ESCAPE, "z"])


@pytest.mark.parametrize("start", [b"\x1b[1;", b"\x1b]11;rgb:uq", b"\x1bP1$r\x1b", b"\x1b[3$"])
def test_a_sequence_that_never_ends_is_dropped(start):
    stream = KeyStream()
    keys = stream.feed(start) + stream.give_up_waiting() + stream.time_out()
    assert keys + stream.feed(b"n") == ["n"]


@pytest.mark.parametrize(
    ("later", "keys"),
    [
        ([b"d3\r"], ["d", "3", "enter"]),
        ([b"qu\x1b[201~n"], [Paste("qu"), "n"]),
        ([b"q" * 500, b"u\x1b[201~"], [Paste("q" * 500 + "u")]),
    ],
)
def test_silence_ends_a_paste_but_its_late_rest_is_still_no_keys(later, keys):
    stream = KeyStream()
    assert stream.feed(b"\x1b[200~add Orc") + stream.time_out() == [Paste("add Orc")]
    assert [key for data in later for key in stream.feed(data)] == keys


@pytest.mark.parametrize("length", [PASTE_LENGTH, PASTE_LENGTH + 1, 3 * PASTE_LENGTH])
def test_a_paste_is_whole_or_one_character_over_the_limit(length):
    (paste,) = keys_of(b"\x1b[200~", b"x" * length, b"\x1b[201~")
    assert len(paste.text) == min(length, 256 * 1024 + 1)


PIECES = [b"\x1b", b"[", b"]", b"O", b"P", b"M", b"\\", b"\x07", b"1;" * 40, b"200~", b"\x1b[201~"]
PACKETS = st.lists(st.binary(max_size=4) | st.sampled_from([*PIECES, b"\x1b[200~"]), max_size=30)


@given(PACKETS)
def test_keys_do_not_depend_on_how_the_bytes_are_cut(packets):
    packets = [each.replace(b"\x03", b"") for each in packets]  # It does not wait for a paste.
    stream = KeyStream()
    assert [key for each in packets for key in stream.feed(each)] == KeyStream().feed(
        b"".join(packets)
    )


@given(PACKETS, st.randoms(use_true_random=False))
def test_after_any_bytes_and_silences_ctrl_c_quits(packets, random):
    stream = KeyStream()
    for data in packets:
        stream.feed(data)
        for silence in (stream.give_up_waiting, stream.time_out)[: random.randrange(3)]:
            silence()
    assert stream.feed(b"\x03")[-1] == "ctrl+c"


def test_an_endless_sequence_takes_no_room():
    stream = KeyStream()
    assert not [key for data in [b"\x1b]52;", *[b"q" * 65_536] * 50] for key in stream.feed(data)]
    assert len(stream._pending) < 100
    assert stream.feed(b"\x07n") == ["n"]
