class Refusal(Exception):
    """Something the rules don't allow. The message is shown as it is, so it names the rule and a way out."""
