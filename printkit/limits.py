"""Sizes past which input is refused at once."""

MEGABYTE = 1_000_000

CARDS = 10_000
CHARACTERS = 10_000
# What fits in 1 GiB: a character's sheets take a third of a megabyte, and as a form 1.4.
SHEETS, FILLABLE_SHEETS = 2_000, 400
FORM_FIELDS = 100_000
DOCUMENT_BYTES = 20 * MEGABYTE
TABLE_BYTES = 100 * MEGABYTE
DOWNLOAD_SECONDS = 60
PDF_BYTES = 100 * MEGABYTE
UNPACKED_WORKBOOK_BYTES = 500 * MEGABYTE
FIELD_CHARACTERS = 20_000
NESTING_LEVELS = 30
ALIASED_VALUES = 200_000
PICTURE_PIXELS = 150_000_000
# Their decoders hold several copies of the whole picture.
PROGRESSIVE_JPEG_PIXELS = 64_000_000
WEBP_PIXELS = 36_000_000
PICTURE_BYTES = 500 * MEGABYTE
SVG_BYTES = 50 * MEGABYTE
# With each `use` written out.
SVG_ELEMENTS = 50_000
SVG_PATH_BYTES = 10 * MEGABYTE
SVG_FILTER_STEPS = 500
# Copies of the picture that its filters and see-through groups hold at once.
SVG_LAYERS = 300
# In millimetres: a little more than the longest side of any named paper.
CARD_SIDE = 450
# In millimetres, and in sheets of paper for one board.
BOARD_SIDE, BOARD_SHEETS = 1_500, 100
BOARD_COPIES = 100
MARKDOWN_BYTES = 1 * MEGABYTE
LEAST_DPI, MOST_DPI = 20, 1_200
DECK_SIZES = 50
CARD_ICONS = 5_000
TABLE_ROLLS = 100_000
SIMULATED_GAMES = 100_000
# Rows with a quantity of 0 print nothing, so a table may be longer than a deck.
TABLE_ROWS = 2 * CARDS
TABLE_CELLS = 1_000_000
# Of a YAML or JSON file. Its values include its keys; its entries are those of one list or mapping.
DOCUMENT_VALUES = 150 * CHARACTERS
DOCUMENT_LINES = 2_000_000
DOCUMENT_ENTRIES = TABLE_ROWS
# With each alias written out, and each value under its whole dotted key.
SPELT_OUT_CHARACTERS = 100_000_000
COLUMNS = 16_384
FONT_BYTES = 100 * MEGABYTE
TEMPLATE_ELEMENTS = 2_000
REPEATS = 100
# In millimetres, each way: what the test page can measure, and what no printer is out by.
MEASURED_BACK_OFFSET = 5
BACK_OFFSET = 10
