"""The author uses two tables from other books. These stand in for them, and are ours."""

from rules.random_tables.table import Row, Table
from rules.rule_set import NPC_TABLE, ZERO_HP_TABLE

TABLES = {
    ZERO_HP_TABLE: Table(
        "Out of HP",
        "d10",
        (
            Row(1, 2, "Winded. You keep your feet, and lose your next action."),
            Row(3, 4, "A scar that people will ask about. You drop whatever you were holding."),
            Row(5, 6, "Knocked senseless for d4+1 rounds."),
            Row(7, 7, "Cracked ribs. Physique is one step down for d6+1 days."),
            Row(8, 8, "A mangled hand. It holds nothing for d4+1 weeks."),
            Row(9, 9, "Lamed. You run away one step down for d4+1 weeks."),
            Row(10, 10, "An eye, gone. Alertness is one step down for good."),
            Row(11, 12, "Bleeding out. You die in d6+1 rounds, unless someone passes a Medicine check."),
            Row(
                13,
                14,
                "A limb, gone. You die in d4+1 rounds, unless someone passes a trained Medicine check.",
            ),
            Row(15, 16, "A mortal wound. Act for one last round, and then pass a Hard Pluck test or die."),
            Row(17, None, "Killed outright. Say what your friends will remember."),
        ),
    ),
    NPC_TABLE: Table(
        "Talking to an NPC",
        "2d6",
        (
            Row(None, 2, "Hostile, and looking for an excuse. 1 exchange."),
            Row(3, 5, "Suspicious, and wants you gone. 2 exchanges."),
            Row(6, 8, "Indifferent, but can be bought. 3 exchanges."),
            Row(9, 11, "Curious, and inclined to help. 5 exchanges."),
            Row(12, None, "Delighted, and will put themselves out for you. 7 exchanges."),
        ),
    ),
}
