"""A check as one viewer sees it, with the odds that can be worked out from what they know."""

from typing import Literal

from tracker.audience.rolls import stakes_of
from tracker.audience.viewer import Viewer
from tracker.rules.checks import odds
from tracker.rules.core.state import Check, Game, PaidRoll, Stage
from tracker.rules.core.values import Value
from tracker.rules.pools.points import WILL, find_pool


class Side(Value, frozen=True):
    id: int
    name: str


class Outlook(Value, frozen=True):
    """For the next roll."""

    face: int
    chance: float | None
    unopposed: bool  # The opponent's Will is secret, so it is counted as none.


class SeenLane(Value, frozen=True):
    id: int
    lane: int
    who: Side
    vs: Side | None
    stage: Stage
    call: Literal["now", "waiting", "later"]  # When a due roll is wanted.
    total: int
    round: int | None
    under: bool
    reflect: bool
    purpose: str
    story: str
    paid: tuple[PaidRoll, ...]
    has_dc: bool
    stakes: str = ""

    base_dc: int | None = None
    dc: int | None = None
    penalty: int | None = None
    margin: int | None = None
    resolve_chances: tuple[float, ...] = ()
    outlook: Outlook | None = None

    @property
    def loser(self) -> Side | None:
        if self.margin is None:
            return None
        return self.who if self.margin < 0 else self.vs

    @property
    def payer(self) -> Side:
        """Who would pay for it to go on. Before the reveal, only the roller is asked."""
        return (self.loser if self.stage == "offer" else None) or self.who


def see_lane(game: Game, check: Check, viewer: Viewer, marker: int | None) -> SeenLane:
    roller = game.creatures[check.who]
    call: Literal["now", "waiting", "later"] = "later"
    if game.fight is None or marker == roller.id:
        call = "now"
    elif roller.acted == game.clock or not viewer.sees(roller):
        call = "waiting"
    dc_is_out = viewer is Viewer.GM or check.stage != "open" or bool(check.paid)
    shown = dc_is_out and check.dc is not None
    with_odds = shown and viewer.knows_numbers_of(roller)
    return SeenLane(
        id=check.id,
        lane=check.lane,
        who=Side(roller.id, viewer.name_of(roller)),
        vs=Side(check.vs, viewer.name_of(game.creatures[check.vs])) if check.vs else None,
        stage=check.stage,
        call=call,
        total=check.total,
        round=check.round,
        under=check.under,
        reflect=check.reflect,
        purpose=check.purpose,
        story=check.story,
        paid=check.paid,
        has_dc=check.dc is not None,
        stakes=stakes_of(game, check, viewer) if check.stakes else "",
        base_dc=check.base_dc if shown else None,
        dc=check.dc if shown else None,
        penalty=check.penalty if shown else None,
        margin=check.margin if shown and check.stage in ("open", "offer") else None,
        resolve_chances=_resolve_chances(game, check) if with_odds else (),
        outlook=_outlook(game, check, viewer) if with_odds else None,
    )


def _resolve_chances(game: Game, check: Check) -> tuple[float, ...]:
    roller, margin = game.creatures[check.who], check.margin
    if check.stage != "open" or check.no_d20 or margin is None or margin >= 0:
        return ()
    # Most launches have no open check, and need not wait for these.
    from tracker.rules.house.spending import objection
    from tracker.rules.house.uses import RESOLVE_A_ROUND, USES, dice_a_point

    return tuple(
        odds.chance_of_adding(-margin, points, dice_a_point(roller))
        for points in range(1, RESOLVE_A_ROUND + 1)
        if objection(game, roller, USES["roll"], points) is None
    )


def _outlook(game: Game, check: Check, viewer: Viewer) -> Outlook | None:
    if check.stage == "open" or check.bonus is None or check.base_dc is None:
        return None
    own = find_pool(game.creatures[check.who], game.settings, WILL)
    will, opposing, unopposed = own.now if own else 0, 0, False
    if check.vs:
        opponent = game.creatures[check.vs]
        unopposed = not viewer.knows_numbers_of(opponent)
        theirs = None if unopposed else find_pool(opponent, game.settings, WILL)
        opposing = theirs.now if theirs else 0
    penalty = check.penalty
    if check.stage == "offer":  # As it will stand if the loser pays.
        penalty = check.margin or 0
        if penalty < 0:
            will -= 1
        elif not unopposed:
            opposing -= 1
        if min(will, opposing) < 0:
            return None
    face = check.base_dc - check.bonus
    contest = odds.Contest(
        21 - face if check.under else face, own.size if own else 0, game.settings.naturals == "on"
    )
    in_reach = will + opposing <= odds.MOST_WILL
    chance = odds.chance_to_win(contest, penalty, will, opposing) if in_reach else None
    return Outlook(face - check.sign * penalty, chance, unopposed)
