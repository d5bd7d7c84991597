"""Making characters, handing them over, and their retirement or death."""
