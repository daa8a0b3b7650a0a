"""The fonts that a template can name: the built-in ones, and the user's TTF and OTF files."""

from collections.abc import Callable
from pathlib import Path

from printkit.decks.template.properties import Properties
from printkit.inputs.files import find_file
from printkit.page.fonts import CONDENSED, HAND, SANS, SERIF, Family, Font, family
from printkit.problems import PrintkitError, Report, quote

_NUNITO = ("600SemiBold", "900Black", "600SemiBold_Italic", "900Black_Italic")
_BUILT_IN = {
    "serif": SERIF,
    "sans": SANS,
    "condensed": CONDENSED,
    "rounded": family(*(f"nunito/Nunito_{face}.ttf" for face in _NUNITO)),
    "small_caps": family("alegreya-sc/AlegreyaSC_700Bold.ttf", fallback=SERIF),
    "hand": HAND,
}
_FACES = ("regular", "bold", "italic", "bold_italic")


def read_families(
    fonts: Properties, folder: Path, all_text: Callable[[], str], files: list[Path], report: Report
) -> dict[str, Family]:
    """`all_text` gives all the text that may be set. The files named are added to `files`."""

    def face(props: Properties, key: str, bold: bool) -> Font | None:
        from printkit.decks.assets.font_files import load_font

        if (name := props.text(key)) is None:
            return None
        path = find_file(folder, name)
        if (path or folder / name) not in files:
            files.append(path or folder / name)
        if path is None:
            hint = f"name a .ttf or .otf file; paths start at the template's folder, {folder}"
            props.error(key, f"the font {quote(name)} is missing.", hint)
            return None
        try:
            return load_font(path, bold, all_text, props.place(key))
        except PrintkitError as error:
            report.add(*error.problems)
            return None

    def pair(props: Properties, light: str, heavy: str | None) -> tuple[Font | None, Font | None]:
        """A face and its bold. A variable font is its own bold, unless another is named."""
        own = face(props, light, False)
        if heavy and heavy in props:
            return own, face(props, heavy, True)
        bolder = own and face(props, light, True)
        return own, None if bolder is own else bolder

    families = dict(_BUILT_IN)
    for name, value in fonts.values.items():
        if not isinstance(value, dict):
            regular, bold = pair(fonts, name, None)
            families[name] = Family(regular or SERIF.regular, bold)
            continue
        faces = fonts.inner(name)
        faces.allow(_FACES)
        if "regular" not in faces:
            faces.error("", "this font has no regular face.", "add regular: and its file")
        regular, bold = pair(faces, "regular", "bold")
        italic, both = pair(faces, "italic", "bold_italic")
        families[name] = Family(regular or SERIF.regular, bold, italic, both)
    return families
