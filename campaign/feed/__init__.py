"""The live feed of rolls, chat and news."""
