"""Pages to a PDF. The same pages always give the same bytes."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from printkit.export.pdf.objects import PdfFile, dictionary, numbers, text_string
from printkit.export.pdf.painting import Content, Painter
from printkit.page.geometry import Box
from printkit.press.sheets import Flip, Page
from printkit.version import VERSION

_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def render_pdf(
    pages: Sequence[Page],
    title: str,
    *,
    flip: Flip | None = None,
    fillable: bool = False,
    records: Mapping[str, bytes] | None = None,
    track: Callable[[Sequence[Page]], Iterable[Page]] = iter,
) -> bytes:
    """`flip` is how the file prints on both sides, if it does. `records` are kept in the file
    as streams, under those keys of its catalog. `track` may show progress.
    """
    file = PdfFile()
    painter, tree = Painter(file, fillable), file.reserve()
    painter.measure_pictures([page.frame for page in pages])
    references = [file.reserve() for _ in pages]
    catalog: dict[str, object] = {k: file.stream({}, v) for k, v in (records or {}).items()}
    widgets: Sequence[str | None] = [None] * len(pages)
    if fillable:
        from printkit.export.pdf.forms import add_form

        widgets = add_form(painter, pages, references, catalog)
    for page, reference, annotations in zip(track(pages), references, widgets, strict=True):
        tabs = "/S" if annotations else None
        entries = {"Type": "/Page", "Parent": tree, "Annots": annotations, "Tabs": tabs}
        file.put(reference, dictionary({**entries, **_page(page, painter)}))
    painter.embed_fonts()
    kids = f"[{' '.join(references)}]"
    file.put(tree, dictionary({"Type": "/Pages", "Kids": kids, "Count": len(pages)}))
    preferences = {"PrintScaling": "/None", "Duplex": _DUPLEX[flip], "DisplayDocTitle": "true"}
    catalog |= {"Pages": tree, "ViewerPreferences": dictionary(preferences)}
    catalog["Outlines"] = _outline(file, pages, references)
    info = {"Title": text_string(title), "Creator": f"(printkit {VERSION})"}
    return file.finish(catalog, info)


def _page(page: Page, painter: Painter) -> dict[str, object]:
    frame = page.frame

    def corners(box: Box) -> str:
        return f"[{numbers(box.x, frame.height - box.bottom, box.right, frame.height - box.y)}]"

    content = Content(f"1 0 0 -1 0 {numbers(frame.height)} cm")
    painter.paint(frame, painter.palette, content)
    return {
        "MediaBox": corners(frame.box),
        "BleedBox": page.trim and corners(frame.box),
        "TrimBox": page.trim and corners(page.trim),
        "Resources": painter.resources(content),
        "Contents": painter.file.stream({}, content.data()),
    }


def _outline(file: PdfFile, pages: Sequence[Page], references: list[str]) -> str | None:
    marks = [(p.bookmark, at) for p, at in zip(pages, references, strict=True) if p.bookmark]
    if not marks:
        return None
    root, own = file.reserve(), [file.reserve() for _ in marks]
    before, after = [None, *own[:-1]], [*own[1:], None]
    for (name, page), reference, previous, following in zip(marks, own, before, after, strict=True):
        entries = {"Title": text_string(name[:200]), "Parent": root, "Dest": f"[{page} /Fit]"}
        file.put(reference, dictionary({**entries, "Prev": previous, "Next": following}))
    ends = {"Type": "/Outlines", "First": own[0], "Last": own[-1], "Count": len(own)}
    return file.put(root, dictionary(ends))
