format: 1
kind: template
front:
  - {shape: rect, in: bleed, fill: "#fff3d6"}
  - {text: "Keep each :lantern: here", size: 18, align: centre, valign: middle}
