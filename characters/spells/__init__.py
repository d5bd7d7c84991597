"""Making, sealing and casting spells, and the GM's side of the cards."""
