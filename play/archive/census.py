"""How many rows of each kind an import may bring."""

from collections import Counter

from django.db.models import Model

from campaign.journal import pages, pictures
from campaign.models import Campaign, GameSession, Member, Page, Picture, RandomTable
from campaign.models.history import Tracked
from campaign.random_tables import library
from characters.loot import giving
from characters.models import Character, Item, Spell, Wound
from characters.roster import creation
from play.archive.unpacking import TooLarge
from play.calls import open_calls
from play.encounters import creatures
from play.models import Creature, OpenCall, SavedCreature
from rules import sheet_limits
from rules.refusal import Refusal

# No campaign has more than these.
MOST: dict[type[Model], int] = {
    Campaign: 1,
    RandomTable: library.MOST_TABLES + 10,  # and those that replace the system's own
    Character: creation.MOST_CHARACTERS,
    SavedCreature: creatures.MOST_SAVED,
    OpenCall: open_calls.MOST_OPEN,
    Page: pages.MOST_PAGES,
    Picture: pictures.MOST_PICTURES,
}
# Play can pass the forms' limits on these, as by undoing a deletion. Far past them, it takes the host.
MOST_UPLOADED: dict[type[Model], int] = {
    Member: 2000,
    GameSession: 5000,
    Creature: 2 * creatures.MOST_CREATURES,
    Item: 2 * giving.MOST_STASHED,
}
MOST_UPLOADED_ON_A_SHEET: dict[type[Model], int] = {
    Item: 2 * sheet_limits.MOST_ITEMS,
    Spell: 2 * sheet_limits.MOST_SPELLS,
    Wound: 2 * sheet_limits.MOST_WOUNDS,
}


class Census:
    """Counts rows as they come, and refuses the first that is one too many."""

    def __init__(self, *, is_upload: bool) -> None:
        self.is_upload = is_upload
        self.rows: Counter[tuple[type[Model], int | None]] = Counter()
        self.uids: set[str] = set()

    def count(self, row: Model) -> None:
        model, holder = type(row), getattr(row, "character_id", None)
        self.rows[model, holder] += 1
        count, plural = self.rows[model, holder], model._meta.verbose_name_plural
        if count > MOST.get(model, count):
            raise Refusal(f"There can be at most {MOST[model]:,} {plural}.")
        uploadable = MOST_UPLOADED_ON_A_SHEET if holder else MOST_UPLOADED
        if self.is_upload and count > uploadable.get(model, count):
            raise TooLarge(f"That export has more {plural} than a browser may send.")
        if isinstance(row, Tracked | Member):
            if row.uid in self.uids:
                raise Refusal("uid: Another row has it too.")
            self.uids.add(row.uid)
