"""The board for `tracker show`, as text or as JSON."""

from typing import Any

from tracker.audience.board import Board
from tracker.audience.creatures import SeenCreature, SeenEffect, SeenPool
from tracker.audience.lanes import SeenLane
from tracker.rules.core.settings import SETTINGS
from tracker.rules.pools.points import RESOLVE
from tracker.view.layout.card import party_resolve_rows
from tracker.view.layout.initiative import Listing, Pointer
from tracker.view.layout.title import title_line
from tracker.view.layout.waiting import Waiting
from tracker.view.text import plain, rule, strong, text_of

Json = dict[str, Any]


def board_text(name: str, board: Board, width: int) -> str:
    narrow = min(width, 100)
    lines = [title_line(name, board, narrow)]
    if board.creatures:
        listing = Listing(board, min(width, 120))
        lines += listing.lines(Pointer(), listing.full_height)
    else:
        lines.append((plain(' Nobody is here yet. Try: tracker do "add Raln pc wil=14 cha=12"'),))
    waiting = Waiting(board, narrow, "")
    lines += waiting.lines(waiting.full_height)
    if returning := party_resolve_rows(board):
        lines.append(rule((strong("Resolve to come back"),), narrow))
        lines += [(plain(" "), *row) for row in returning]
    return "\n".join(text_of(line).rstrip() for line in lines)


def board_json(name: str, board: Board) -> Json:
    active, following = board.find(board.turn), board.find(board.up_next)
    resolve = board.party_resolve
    return {
        "campaign": name,
        "day": board.day,
        "round": board.round,
        "turn": active and active.name,
        "next": following and following.name,
        "party_resolve": resolve and {"now": resolve[0], "max": resolve[1]},
        "settings": {name: each.value_in(board.settings) for name, each in SETTINGS.items()},
        "creatures": [_creature(creature) for creature in board.creatures],
        "struggles": [_struggle(lane) for lane in board.lanes],
    }


def _creature(creature: SeenCreature) -> Json:
    fields = dict(creature.fields)
    return {
        "name": creature.name,
        "pc": creature.pc,
        "ally": creature.ally,
        "hidden": creature.hidden,
        "delaying": creature.delaying,
        "init": creature.init,
        "hp": creature.hp,
        "max_hp": creature.max_hp,
        "temp_hp": creature.temp_hp,
        "ac": creature.ac,
        "health": creature.health,
        **{name: fields.get(name) for name in ("level", "mod", "wil", "wis", "cha")},
        "resolve_used": creature.resolve_used if creature.known else None,
        "pools": {pool.name: _pool(pool) for pool in creature.pools} if creature.known else None,
        "effects": [_effect(effect) for effect in creature.effects],
    }


def _pool(pool: SeenPool) -> Json:
    extra: Json = {"refill": pool.refill} if pool.refill else {}
    if pool.name == RESOLVE:
        extra = {"returns": pool.returns}
    return {"now": pool.now, "max": pool.size, **extra}


def _effect(effect: SeenEffect) -> Json:
    until = None if effect.until == "removed" else effect.until
    extra = {"until": until, "rounds": effect.rounds, "of": effect.anchor, "secret": effect.secret}
    return {"name": effect.name} | {key: value for key, value in extra.items() if value}


def _struggle(lane: SeenLane) -> Json:
    return {
        "lane": lane.lane,
        "who": lane.who.name,
        "vs": lane.vs and lane.vs.name,
        "stage": lane.stage,
        "base_dc": lane.base_dc,
        "dc": lane.dc,
        "penalty": lane.penalty,
        "total": lane.total,
        "under": lane.under,
        "for": lane.purpose or None,
        "story": lane.story or None,
        "face_needed": lane.outlook and lane.outlook.face,
        "chance_to_win": lane.outlook and lane.outlook.chance,
        "resolve_chances": lane.resolve_chances,
    }
