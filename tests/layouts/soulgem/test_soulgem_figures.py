import pytest

from printkit.page.frames.frame import Group, Shape
from printkit.rules.soulgem.model import ARCHETYPES, Signatory


@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_a_face_keeps_her_skin_in_a_playbooks_costume(context, archetype):
    def groups(frame):
        for item in frame.items:
            if isinstance(item, Group):
                yield item
                yield from groups(item.frame)

    for face, skin in {"cocoa": "#9a6444", "aster": "#fde6d6"}.items():
        (leaf,) = context("soulgem").sheets(Signatory(playbook=archetype, portrait=face))
        (girl,) = (group for group in groups(leaf.face) if ("skin", skin) in group.colours)
        fills = {shape.fill or "" for shape, _ in girl.frame.walk(Shape)}
        assert skin in fills and any(fill.startswith("skin|") for fill in fills)
