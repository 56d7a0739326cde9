"""Sesdun's two stories, played by keys through the Textual app."""

from contextlib import asynccontextmanager

from rich.cells import cell_len

from tracker.tui.config import Config
from tracker.tui.terminal.app import TrackerApp


@asynccontextmanager
async def playing(table, size=(80, 24)):
    app = TrackerApp(table.session, Config())
    async with app.run_test(size=size) as pilot:

        async def press(keys):
            await pilot.press(*({"\r": "enter", " ": "space"}.get(key, key) for key in keys))
            return "\n".join(strip.text for strip in app.screen._compositor.render_strips())

        yield press


async def test_raln_jumps_the_pit(table):
    async with playing(table) as press:
        await press("aRaln pc cha=12\r")
        screen = await press("bsc16 dc 18 for the pit\r")
        assert "missed by 2" in screen and "w Raln pays Will" in screen

        screen = await press("w")
        assert (table.lane, table.points("Raln", "will")) == (("locked", 20), 1)
        assert "Raln needs DC 20 (18, with penalty -2" in screen and "ROLL NOW" not in screen

        assert "ROLL NOW (r)" in await press("n")
        screen = await press("r22\r")
        assert "22 vs DC 20: made it by 2." in screen and "succeeds" in screen
        assert (table.lanes, table.points("Raln", "will")) == ([], 1)


async def test_nokyal_and_the_acolyte(table):
    table.do("add Nokyal pc cha=16 init=17", "add Acolyte will=1 init=19")
    async with playing(table) as press:
        assert "w Acolyte pays Will" in await press("bsnc19 dc 16 vs aco for Hold Person\r")
        screen = await press("w")
        assert "Nokyal needs DC 13 (16, with bonus +3 from the last roll)" in screen
        assert table.points("Acolyte", "will") == 0

        assert "ROLL NOW" not in await press("n")
        assert "ROLL NOW" in await press("n")
        screen = await press("r8\rw")
        assert "Nokyal needs DC 21 (16, with penalty -5 from the last roll)" in screen
        assert (table.lane, table.points("Nokyal", "will")) == (("locked", 21), 3)

        await press("nnr24\r")
        assert "Acolyte cannot do that now." in await press("w")
        assert "Nokyal wins against Acolyte." in await press("l")
        assert table.lanes == []


async def test_names_show_as_typed_with_straight_columns(table):
    names = ["[/]", "Imp [b]", "D'Arcy", "龍王", "[@click=app.quit]"]
    table.do(*(f'add "{name}" pc hp=77' for name in names))
    async with playing(table, (160, 45)) as press:
        rows = [row for row in (await press("j")).splitlines() if "77/77" in row.split("│")[0]]
    assert all(name in row for name, row in zip(names, rows, strict=True))
    assert len({cell_len(row[: row.index("77/77")]) for row in rows}) == 1
    assert len({cell_len(row[: row.index("│")]) for row in rows}) == 1
