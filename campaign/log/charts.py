"""Where the bars of a luck chart go."""

from typing import Any

from campaign.feed.luck import Spread

WIDTH, HEIGHT = 240, 70


def plotted(spread: Spread) -> dict[str, Any]:
    """A bar for each face, and a line where a fair die's would end."""
    expected = spread.rolls / spread.sides
    scale, width = HEIGHT / max(*spread.counts, 1.5 * expected), WIDTH / spread.sides
    bars = [
        {
            "face": face,
            "count": count,
            "x": round((face - 0.92) * width, 1),
            "middle": round((face - 0.5) * width, 1),
            "y": round(HEIGHT - count * scale, 1),
            "height": round(count * scale, 1),
            "labelled": spread.sides <= 12 or face == 1 or face % 5 == 0,
        }
        for face, count in enumerate(spread.counts, 1)
    ]
    return {"bars": bars, "width": round(0.84 * width, 1), "fair": round(HEIGHT - expected * scale, 1)}
