"""What a live panel can subscribe to. Each character and each journal page is a topic too."""

CAMPAIGN = "campaign"  # its name
DESK = "desk"
DISCORD = "discord"
DRAFT = "draft"
ENCOUNTER = "encounter"
JOURNAL = "journal"
MEMBERS = "members"
PARTY = "party"
PROMPTS = "prompts"
ROSTER = "roster"  # who is in the party, under what name, and who plays them
RULES = "rules"
SESSIONS = "sessions"
STASH = "stash"
TABLES = "tables"
