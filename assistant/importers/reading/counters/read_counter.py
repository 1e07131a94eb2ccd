"""What is read from a counter. It can be imported without the extra "read"."""

from dataclasses import dataclass

from PIL import Image


@dataclass(frozen=True, eq=False)
class ReadCounter:
    """One side of a counter. A front holds its `back`, if that was found."""

    file: str  # the name of the picture that it is in
    picture: Image.Image  # cut out and upright, in RGB
    face: tuple[int, ...] = ()  # its strengths from left to right; a marker has none
    hex: str = ""  # where it is set up, as printed
    turn: int | None = None  # or when it arrives
    colour: int = 0  # counters of one colour share this number; 0 is the commonest colour
    back: "ReadCounter | None" = None
    doubt: str = ""  # why the owner should check it, as a sentence
    row: int = 0  # its place in the picture, counted from 0 at the top left
    column: int = 0

    @property
    def face_text(self) -> str:
        """The strengths as "4-4-12", or "" for a marker."""
        return "-".join(map(str, self.face))
