"""Draws made-up counters: singly, as a sheet, and laid in rows on a table."""

import random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

TAN, BLUE, RED, GREY = "#d2b478", "#1e3c82", "#b9281e", "#c3c8cd"
TYPEFACES = ["DejaVuSans-Bold.ttf", None, "DejaVuSerif.ttf", "DejaVuSans.ttf"]  # None is Pillow's own


def counter(face="4-4-12", colour=TAN, corner="", *, size=96, typeface=TYPEFACES[0], boxed=None, words=""):
    """`face` is printed as given, `corner` at the top right, and `words` in place of a unit's symbol.

    `boxed` is the index of a character of the face to print in white on a black box.
    """
    picture = Image.new("RGB", (300, 300), colour)
    draw = ImageDraw.Draw(picture)
    ink = "white" if picture.convert("L").getpixel((0, 0)) < 110 else "black"

    def font(height):
        return ImageFont.truetype(typeface, height) if typeface else ImageFont.load_default(height)

    if words:
        draw.multiline_text((150, 150), words, ink, font(58), "mm", align="center")
    else:
        draw.rectangle((90, 85, 210, 165), outline=ink, width=5)
        draw.line((90, 85, 210, 165), ink, 4)
        draw.line((90, 165, 210, 85), ink, 4)
    draw.text((282, 18), corner, ink, font(46), "rt")
    large = next(each for each in map(font, range(88, 20, -4)) if each.getlength(face) < 260)
    left = 150 - large.getlength(face) / 2
    for at, character in enumerate(face):
        right = left + large.getlength(character)
        if at == boxed:
            draw.rectangle((left - 5, 272 - large.size * 0.9, right + 5, 284), "black")
        draw.text((left, 272), character, "white" if at == boxed else ink, large, "ls")
        left = right
    return picture.resize((size, size), Image.Resampling.LANCZOS)


def sheet(counters, columns, gutter=0, margin=30, paper="white"):
    """Sets the counters in rows, with `gutter` pixels between them."""
    pitch, rows = counters[0].width + gutter, -(-len(counters) // columns)
    picture = Image.new("RGB", [count * pitch - gutter + 2 * margin for count in (columns, rows)], paper)
    for at, each in enumerate(counters):
        picture.paste(each, (margin + at % columns * pitch, margin + at // columns * pitch))
    return picture


def laid_out(counters, columns, table="#50694b", seed=1):
    """Lays the counters in uneven rows, each a little askew."""
    chance, side = random.Random(seed), counters[0].width
    pitch, rows = side * 3 // 2, -(-len(counters) // columns)
    picture = Image.new("RGB", (columns * pitch + side, rows * pitch + side), table)
    for at, each in enumerate(counters):
        askew = each.convert("RGBA").rotate(chance.uniform(-9, 9), Image.Resampling.BICUBIC, expand=True)
        place = [side // 2 + n * pitch + chance.randrange(side // 5) for n in (at % columns, at // columns)]
        picture.paste(askew, place, askew)
    return picture


def photographed(picture, tilt=3, blur=0.8, glare=50):
    """Tilts and blurs the picture, and adds a patch of glare and some grain."""
    picture = picture.rotate(tilt, Image.Resampling.BICUBIC, True, fillcolor=picture.getpixel((0, 0)))
    pixels = np.asarray(picture.filter(ImageFilter.GaussianBlur(blur)), float)
    y, x = np.ogrid[-1 : 1 : picture.height * 1j, -1 : 1 : picture.width * 1j]
    light = glare * np.exp(-3 * ((x - 0.4) ** 2 + (y + 0.3) ** 2))
    grain = np.random.default_rng(1).normal(0, 3, pixels.shape)
    return Image.fromarray((pixels * 0.85 + light[..., None] + grain).clip(0, 255).astype(np.uint8))
