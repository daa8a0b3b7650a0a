format: 1
kind: template
front:
  - {shape: rect, in: bleed, fill: "#fff3d6"}
  - {text: "{name}", size: 14, align: centre, valign: middle}
