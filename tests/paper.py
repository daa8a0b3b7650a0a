"""Reading finished PDFs, and filling forms in as a viewer would, with readers that are not ours."""

import pypdfium2
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

GAMES_WITH_CHARACTERS = ["jade-princess", "otome-row", "pure-shoujo", "soulgem"]


def page_texts(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def render(pdf, page=0, scale=1):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    return document[page].render(scale).to_pil().convert("RGB")


def fields_of(pdf):
    """Each widget's field, by its full name."""
    found = {}
    for page in (PdfReader(pdf) if not isinstance(pdf, PdfWriter) else pdf).pages:
        for widget in (reference.get_object() for reference in page.get("/Annots", ())):
            field = widget if "/T" in widget else widget["/Parent"]
            found.setdefault(f"{field['/Parent']['/T']}.{field['/T']}", (field, widget))
    return found


def fill_in(pdf, target, **answers):
    """Types into the first character's fields, or those given by full name; True ticks a box."""
    writer = PdfWriter(clone_from=pdf)
    fields = fields_of(writer)
    for name, answer in answers.items():
        field, widget = fields[name if "." in name else f"character1.{name}"]
        if isinstance(answer, bool):
            state = NameObject("/Yes" if answer else "/Off")
            field[NameObject("/V")] = widget[NameObject("/AS")] = state
        else:
            field[NameObject("/V")] = TextStringObject(answer)
    writer.write(target)
    return target
