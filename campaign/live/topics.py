"""What a live panel can follow. Each character is a topic too."""

CAMPAIGN = "campaign"  # every panel follows this one, so it suits whatever seldom changes
DESK = "desk"
DRAFT = "draft"
ENCOUNTER = "encounter"
JOURNAL = "journal"
PARTY = "party"
PROMPTS = "prompts"
SESSIONS = "sessions"
SETTINGS = "settings"
STASH = "stash"
