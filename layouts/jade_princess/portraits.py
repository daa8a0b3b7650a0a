"""The built-in faces, and the pavilion that frames a suitor's picture."""

from collections.abc import Callable, Sequence
from random import Random

from printkit import Context, Faces
from printkit.page import Art, Block, Box, Column, Draw, Item, Text, ellipse
from printkit.rules.jade_princess import Data, Suitor
from printkit.rules.jade_princess.origins import rolled_species, species_of

from .halls import hall
from .ornaments import plaque
from .theme import KICKER, drawing

_KINDS = (
    *("chandelier", "bees", "storm", "moon", "octopus", "ghost", "tree", "clockwork", "dragon"),
    *("fungus", "reflection", "library", "star", "snail", "tune", "mountain", "cat", "soup"),
    *("moth", "void", "comet", "teapot", "egg", "cactus", "whale", "armour", "candle", "snowman"),
    *("eye", "brain", "goldfish", "kite", "door", "crab", "tortoise", "phoenix", "puppet"),
    *("dumpling", "solid", "string", "hour", "orchid", "dream", "invasion", "city", "fox", "bat"),
    *("axolotl", "knight", "firework", "broadcast", "spider"),
)
_STRANGERS = tuple(f"stranger-{number}" for number in range(1, 7))
_PLAYERS_PRINCESS = "heiress"
_SAMPLES = ("umbrel", "tuesday", "oom", "notary", "shoal")
_COURTIERS = ("princess", "crane", "owl", "walrus", "carp", "sparrow", "mouse", "robot", "rabbit")


def _suiting(suitor: Suitor, data: Data) -> Sequence[str]:
    if suitor.princess:
        return [_PLAYERS_PRINCESS]
    species = species_of(suitor, data.words)
    return [word for word in (species.keywords if species else ()) if word in _KINDS][:1]


class _OwnFaces(Faces[Suitor, Data]):
    """A kind has one picture. A second suitor of that kind, or one of none, gets a stranger's."""

    def dealt(
        self,
        party: Sequence[Suitor],
        data: Data,
        rng: Callable[[Suitor], Random],
        named_only: bool = False,
    ) -> list[Suitor]:
        taken, own = {suitor.portrait for suitor in party}, []
        for was, now in zip(party, super().dealt(party, data, rng, named_only), strict=True):
            own.append(was if now.portrait in taken else now)
            taken.add(now.portrait)
        return Faces[Suitor, Data](_STRANGERS, self.draw).dealt(own, data, rng, named_only)


FACES = _OwnFaces(
    names=(*_KINDS, *_STRANGERS, _PLAYERS_PRINCESS),
    draw=lambda name: Art(drawing(f"faces/{name}")).grow(),
    reserved=(*_SAMPLES, *_COURTIERS),
    suiting=_suiting,
)


def face_of(context: Context[Data], suitor: Suitor) -> Block | None:
    """A rolled kind is lent its picture. A people that a player invented is hers to draw."""
    if rolled_species(suitor, context.data.words):
        return context.portraits([suitor])[0]
    return context.portrait(suitor)


def picture(face: Block | None) -> Block:
    """The face, or an empty moon to draw in."""

    def moon(box: Box) -> list[Item]:
        across = min(box.width, box.height) * 0.92
        return [ellipse(box.within(across, across), None, "mid", 0.8)]

    return Draw(face.place if face else moon).grow()


def pavilion(face: Block | None, sign: str = "Portrait") -> Block:
    board = Text(sign, KICKER.but(size=8, tracking=0.12), valign="middle").tall(11)
    return Column(hall(board, picture(face), 4, 3, 3).grow(), plaque(Block(), 0).tall(8))
