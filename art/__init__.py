"""Original SVG icons, emblems, ornaments and stand-in pictures."""
