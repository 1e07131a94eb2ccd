"""Builds VASSAL modules for the tests. The games in them are made up."""

from functools import cache
from io import BytesIO
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image, ImageDraw


def tag(kind, /, *children, **attributes):
    """A short name is one of VASSAL's classes, and a dotted one is the module's own."""
    name = kind if "." in kind else f"VASSAL.build.module.{kind}"
    written = "".join(f" {key}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<{name}{written}>{''.join(children)}</{name}>"


def zipped(entries, method=ZIP_DEFLATED):
    with ZipFile(data := BytesIO(), "w", method) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return data.getvalue()


@cache
def png(width, height, colour="white", text=""):
    image = Image.new("RGBA" if width < 200 else "P", (width, height), colour)
    if text:
        ImageDraw.Draw(image).text((width / 2, height / 2), text, "white", anchor="mm", font_size=width / 4)
    image.save(data := BytesIO(), "PNG")
    return data.getvalue()


def build_file(*parts):
    return tag("GameModule", *parts, name="Made Up", version="1.0")


def module(*parts, size=(640, 480), files=()):
    return zipped({"buildFile.xml": build_file(*parts), "images/board.png": png(*size), **dict(files)})


def board(*grids, name="Board", image="board.png"):
    return tag("Board", *grids, name=name, image=image)


def map_of(*boards, name="Main", stacks=(), setup="", **attributes):
    return tag(
        "Map", tag("BoardPicker", f"<setup>{setup}</setup>", *boards), *stacks, mapName=name, **attributes
    )


def hexes(grid=(), kind="HexGridNumbering", **numbering):
    """Unless told otherwise, lines are 50 pixels apart and hexes 60, from one centred on the corner."""
    lattice = {"dx": 50, "dy": 60, "x0": 0, "y0": 0, **dict(grid)}
    return tag("HexGrid", tag(kind, **{"stagger": "false", **numbering}), **lattice)


def joined(items, separator):
    return separator.join(str(item).replace(separator, "\\" + separator) for item in items)


def piece(name, image="", *traits, id="null", at=("null", 0, 0), slot_id=""):
    """Traits are pairs of a type and a state, outermost first."""
    type, state = joined(["piece", "", "", image, name], ";"), joined([*at, slot_id], ";")
    for outer_type, outer_state in reversed(traits):
        type, state = joined([outer_type, type], "\t"), joined([outer_state, state], "\t")
    return joined(["+", id, type, state], "/")


def layer(images, level, command="", names="", follows="", offset=(0, 0)):
    fields = ["emb2", command, *[""] * 12, *offset, images, names, "true", "", "", ""]
    return joined([*fields, str(bool(follows)).lower(), follows, 1], ";"), str(level)


def slot(*arguments, slot_id=""):
    return tag("PieceSlot", escape(piece(*arguments, slot_id=slot_id)), gpid=slot_id)


def prototype(name, *traits):
    return tag("PrototypeDefinition", escape(piece("", "", *traits)), name=name)


def save(*commands, key=0xA7):
    text = joined(["begin_save", joined(commands, "\x1b"), "end_save"], "\x1b").encode()
    scrambled = "!VCSK" + bytes([key or 0, *(byte ^ (key or 0) for byte in text)]).hex()
    return zipped({"savedGame": text if key is None else scrambled})


# Red Tide South's columns 20 to 61 and rows 0 to 19. Its odd columns are the lower ones, as in VASSAL.
SOUTH_SIZE = 860, 490


def south_grid(**changes):
    return hexes({"dx": 20, "dy": 23, "x0": 15, "y0": 14}, **{"hOff": 20, "vOff": 0, **changes})


def south_pixel(hex):
    column, row = divmod(int(hex), 100)
    return 15 + 20 * (column - 20), 14 + 23 * row + 11 * (column % 2)


def south_module(grid=None, more=()):
    """Two counters start in stacks. The scenario moves one, flips it, and has two alike of a third."""

    def tank(level, **where):
        return piece("1 Tank", "tank.png", layer("tank back.png", level, "Flip"), slot_id="1", **where)

    def stack(hex, *slots):
        x, y = south_pixel(hex)
        return tag("SetupStack", *slots, x=x, y=y)

    def on_the_map(hex):
        x, y = south_pixel(hex)
        return "Main", x + 30, y + 10

    tanks, rifles = tag("PieceSlot", escape(tank(-1)), gpid=1), slot("Ariete", "rifle.png", slot_id="2")
    tray = tag(
        "PieceWindow",
        tag("ListWidget", tanks, slot("Militia", "militia.png"), entryName="Pact"),
        tag("ListWidget", rifles, slot("Jets", "jets.png"), *more, entryName="NATO"),
    )
    scenario = save(
        "MainBoardPicker\tSouth\t0\t0",
        tank(1, id="a"),
        joined(["+", "s", "stack", joined([*on_the_map("5205"), "a"], ";")], "/"),
        piece("Militia", "militia.png", id="b", at=on_the_map("5305")),
        piece("Militia", "militia.png", id="c", at=on_the_map("5306")),
        piece("Ariete", "rifle.png", id="d", at=("Charts", 5, 5), slot_id="2"),
    )
    files = {
        "images/tank.png": png(75, 75, "firebrick", "10-8-6"),
        "images/tank back.png": png(75, 75, "indianred", "5-4-6"),
        "images/militia.png": png(75, 75, "brown", "1-2-3"),
        "images/rifle.png": png(75, 75, "darkgreen", "6-7-6"),
        "images/jets.png": png(75, 75, "navy", "2 +1"),
        "late.vsav": scenario,
    }
    return module(
        map_of(board(name="Tables"), name="Charts"),
        map_of(
            board(south_grid() if grid is None else grid, name="South"),
            stacks=[stack("5404", tanks), stack("3008", rifles)],
            edgeWidth=30,
            edgeHeight=10,
        ),
        tray,
        tag("PredefinedSetup", name="Late start", useFile="true", file="late.vsav"),
        size=SOUTH_SIZE,
        files=files,
    )
