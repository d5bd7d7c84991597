"""The downed get up after an ally tends them and they rest. Left untended for an hour, they die."""

from rules.parts.recovery import Peril
from rules.refusal import Refusal
from rules.sheet import Sheet

UP, UNTENDED, TENDED = range(3)
STATES = ("Up", "Downed", "Downed and tended")
MINUTES_TO_LIVE = 60


def fall(sheet: Sheet) -> Sheet:
    """Someone who was tended needs tending again. If they were already untended, their hour keeps running."""
    return sheet if sheet.stats["down"] == UNTENDED else sheet.with_stats(down=UNTENDED, minutes_down=0)


class TheHour:
    def peril(self, sheet: Sheet) -> Peril | None:
        if not sheet.stats["str"]:
            return Peril("has no STR left", minutes_left=0, can_be_tended=False)
        if sheet.stats["down"] != UNTENDED:
            return None
        return Peril("is downed and untended", max(MINUTES_TO_LIVE - sheet.stats["minutes_down"], 0))

    def pass_time(self, sheet: Sheet, minutes: int) -> Sheet:
        lain = sheet.stats["minutes_down"] + minutes if sheet.stats["down"] == UNTENDED else 0
        return sheet.with_stats(minutes_down=max(lain, 0))

    def tend(self, sheet: Sheet) -> Sheet:
        if sheet.stats["down"] != UNTENDED:
            raise Refusal("They need no tending.")
        return sheet.with_stats(down=TENDED, minutes_down=0)
