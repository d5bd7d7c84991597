"""A night's recap, from what the whole table saw. It is the same for everyone, and so safe to pass on."""

from play.recaps.sections import Recap, recap

__all__ = ["Recap", "recap"]
