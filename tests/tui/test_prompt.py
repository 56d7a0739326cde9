from tracker.language.assist import Assistance, Completion
from tracker.tui.modes.prompt import Prompt
from tracker.view.text import text_of


def prompt_with(**options):
    def assist(text):
        return Assistance([f"read {text}"], ["a number"], [Completion(0, "17")], "")

    submitted = []
    return Prompt("AC ", submitted.append, assist, aside=str, **options), submitted


def shown(prompt):
    return [text_of(line) for line in prompt.footer(80)]


def test_the_caret_moves_by_words_through_the_starting_text():
    prompt, submitted = prompt_with(text="one two  three")
    for key in ["word-left", "word-left", "(", "word-right", ")", "word-right", "!", "enter"]:
        prompt.press(key)
    assert submitted == ["one (two)  three!"]


def test_a_masked_answer_shows_only_its_length():
    screens = []
    for answer in ("15", "-2"):
        prompt, submitted = prompt_with(masked=True)
        for key in [*answer, "tab", "enter"]:
            prompt.press(key)
        assert submitted == [answer]
        screens.append(shown(prompt))
    assert screens[0] == screens[1] and screens[0][0] == " AC ** "


def test_a_paste_is_offered_whole_and_goes_into_the_line_if_it_is_not_taken():
    offered = []
    prompt, _ = prompt_with(on_paste=lambda text: offered.append(text) or "Armor" in text)
    prompt.paste("Orc\nArmor Class 13\n")
    prompt.paste("orcs.csv\n")
    assert (offered, prompt.text) == (["Orc\nArmor Class 13\n", "orcs.csv\n"], "orcs.csv")
