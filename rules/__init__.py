"""Dice, odds and the rule systems: values in, frozen results out."""
