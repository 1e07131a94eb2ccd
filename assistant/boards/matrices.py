"""The linear algebra that fits a grid, in plain Python, since the pocket edition has no numpy."""

import math
from collections.abc import Callable, Iterable, Sequence
from operator import mul

Vector = Sequence[float]
Matrix = Sequence[Vector]  # a list of rows

_MOST_ROUNDS = 500


def dot(one: Iterable[float], other: Iterable[float]) -> float:
    """Returns the sum of the products, as far as the shorter vector goes."""
    return float(sum(map(mul, one, other)))


def product(one: Matrix, other: Matrix) -> Matrix:
    columns = list(zip(*other, strict=True))
    return [[dot(row, column) for column in columns] for row in one]


def _cross(one: Vector, other: Vector) -> Vector:
    return [one[at - 2] * other[at - 1] - one[at - 1] * other[at - 2] for at in range(3)]


def determinant(matrix: Matrix) -> float:
    """Returns the determinant of a 3 by 3 matrix."""
    return dot(matrix[0], _cross(matrix[1], matrix[2]))


def inverse(matrix: Matrix) -> Matrix:
    """Returns the inverse of a 3 by 3 matrix, which is full of NaN if there is none."""
    size = determinant(matrix) or math.nan
    columns = [_cross(matrix[at - 2], matrix[at - 1]) for at in range(3)]
    return [[column[at] / size for column in columns] for at in range(3)]


def cholesky(matrix: Matrix, shift: float) -> Matrix | None:
    """Returns the lower Cholesky factor of a symmetric matrix with `shift` added to its diagonal.

    There is one only if every eigenvalue is then positive.
    """
    lower: list[list[float]] = []
    for at, given in enumerate(matrix):
        row = _substituted(lower, given)
        if not (rest := given[at] + shift - dot(row, row)) > 0:
            return None
        lower.append([*row, math.sqrt(rest)])
    return lower


def _substituted(lower: Matrix, target: Vector) -> list[float]:
    """Solves a triangular system, each of whose rows ends at the diagonal."""
    found: list[float] = []
    for row, wanted in zip(lower, target, strict=False):
        found.append((wanted - dot(row, found)) / row[-1])
    return found


def largest_eigenvalue(matrix: Matrix) -> float:
    """Returns, to about three figures, the largest eigenvalue of a symmetric matrix with none negative."""

    def times(vector: Vector) -> Vector:
        return [dot(row, vector) for row in matrix]

    return math.hypot(*times(_settled(times, len(matrix), 1e-3)))


def weakest_direction(matrix: Matrix) -> Vector:
    """Returns the eigenvector of the smallest eigenvalue of a symmetric matrix with none negative."""
    lower = cholesky(matrix, 1e-10 * sum(row[at] for at, row in enumerate(matrix)))
    assert lower  # the shift is far above any error of rounding
    backwards = [[row[at] for row in reversed(lower[at:])] for at in reversed(range(len(lower)))]

    def divided(vector: Vector) -> Vector:
        return _substituted(backwards, _substituted(lower, vector)[::-1])[::-1]

    return _settled(divided, len(matrix), 1e-12)


def _settled(step: Callable[[Vector], Vector], size: int, within: float) -> Vector:
    """Returns the direction that a linear step stretches most, by repeating the step (power iteration)."""
    vector: Vector = [math.sin(1 + at * at) for at in range(size)]  # which no symmetry of a board is blind to
    for _ in range(_MOST_ROUNDS):
        length = math.hypot(*(stepped := step(vector)))
        before, vector = vector, [each / length for each in stepped]
        if math.dist(before, vector) < within:
            break
    return vector
