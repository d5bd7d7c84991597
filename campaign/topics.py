"""What a live panel can subscribe to. Each character is a topic too."""

DESK = "desk"
ENCOUNTER = "encounter"
MEMBERS = "members"
PARTY = "party"
PROMPTS = "prompts"
RULES = "rules"
TABLES = "tables"
