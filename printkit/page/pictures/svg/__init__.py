"""SVG as frames where plain shapes can show it, and as artwork for resvg otherwise."""
