"""The party page, the GM's dashboard, the graveyard, and the prompts above every page."""
