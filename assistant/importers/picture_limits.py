"""The largest pictures that are imported. A page can state these without loading Pillow."""

from assistant.core.errors import BadInput

FORMATS = "JPEG, PNG, HEIC, WebP, TIFF, GIF, SVG or PDF"
# A "200-megapixel" camera or scan is often a little over, so the limit leaves room.
MEGAPIXELS, LONGEST_SIDE, MEGABYTES = 250, 65_000, 1000
FACE_MEGAPIXELS = 25
LARGEST = MEGABYTES * 2**20
TOO_LARGE = BadInput("", f"the limit for a picture is {MEGABYTES} MB")
