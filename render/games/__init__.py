"""One painter a game: `<slug>.py` has `paint(scene)`. See docs/painting.md."""
