"""Reading a board's SVG back into cells. Points are (row, column), in cells."""

import cmath
import math
import re
from collections import defaultdict
from itertools import pairwise

from tests.views.oracle import heading

NUMBER = r"-?(?:\d+\.?\d*|\.\d+)"


def numbers(text):
    return [float(number) for number in re.findall(NUMBER, text)]


class Shape:
    """An element, with the turn and shift that it and its ancestors apply. x + yi is a point."""

    def __init__(self, element, turn=1, shift=0):
        self.element, self.turn, self.shift = element, turn, shift
        for name, values in re.findall(r"(\w+)\((.*?)\)", element.get("transform", "")):
            assert name in ("translate", "rotate")
            if name == "translate":
                self.shift += self.turn * complex(*numbers(values))
            else:
                self.turn *= cmath.rect(1, math.radians(float(values)))
        if element.name in ("svg", "use"):
            self.shift += self.turn * complex(self.number("x"), self.number("y"))

    def number(self, attribute):
        return float(self.element.get(attribute, 0))

    def with_descendants(self):
        yield self
        children = self.element.find_all(recursive=False)
        if self.element.name == "use":
            children = [list(self.element.parents)[-1].find(id=self.element["href"][1:])]
        for child in children:
            yield from Shape(child, self.turn, self.shift).with_descendants()

    def place(self, point):
        point = (self.shift + self.turn * point) / 10
        return round(point.imag, 2), round(point.real, 2)

    def strokes(self):
        """The points of each unbroken piece of a path."""
        strokes, pen = [], 0
        for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", self.element.get("d", "")):
            values = numbers(text)
            values = {"h": [*values, 0], "v": [0, *values], "a": values[-2:]}.get(command, values)
            assert command in "MmLlhvaz"
            strokes += [[]] if command in "Mm" else []
            for x, y in zip(values[::2], values[1::2], strict=True):
                pen = complex(x, y) + (pen if command.islower() else 0)
                strokes[-1].append(self.place(pen))
        return strokes


def cell(point):
    """The cell whose very centre the point is."""
    assert all(side == round(side) for side in point), f"{point} is off centre"
    return nearest(point)


def nearest(point):
    return round(point[0]), round(point[1])


def middle(points):
    return tuple(round((min(side) + max(side)) / 2, 2) for side in zip(*points, strict=True))


def squares(shape):
    for stroke in shape.strokes():
        (row, first), (last_row, last) = map(cell, stroke)
        assert row == last_row
        yield from ((row, col) for col in range(first, last + 1))


def segments(shape):
    return [frozenset(map(cell, pair)) for stroke in shape.strokes() for pair in pairwise(stroke)]


def lines(shape):
    return [tuple(map(cell, stroke)) for stroke in shape.strokes()]


def middles(shape):
    """The centre of a cross is a cell's; that of a bar lies between two cells."""
    return [middle(stroke) for stroke in shape.strokes() if len(stroke) > 1]


def walker(shape):
    """Its cell, and the direction in which its mouth opens."""
    ((throat, *lips),) = shape.strokes()
    mouth = middle(lips)
    gape = math.dist(mouth, throat)
    ahead = nearest([(a - b) / gape for a, b in zip(mouth, throat, strict=True)])
    return [(cell(shape.place(0)), heading((0, 0), ahead))]


def centre(shape):
    x = shape.number("cx") + shape.number("x") + shape.number("width") / 2
    y = shape.number("cy") + shape.number("y") + shape.number("height") / 2
    return [cell(shape.place(complex(x, y)))]


def writing(shape):
    """The cell and the words of a text, or of each text in a group."""
    for text in shape.with_descendants():
        if text.element.name == "text":
            point = complex(text.number("x"), text.number("y"))
            yield nearest(text.place(point)), text.element.text


def crowns(shape):
    return [nearest(middle(stroke)) for stroke in shape.strokes() if len(stroke) > 1]


READERS = {
    **dict.fromkeys(["walls", "fog", "abandoned", "crumbs", "attacked", "dark-squares"], squares),
    **dict.fromkeys(["shortest", "circle", "attack"], lines),
    **dict.fromkeys(["start", "goal"], centre),
    **dict.fromkeys(["number", "label"], writing),
    **dict.fromkeys(["crosses", "refused"], middles),
    **dict.fromkeys(["queen", "lifted", "solved"], crowns),
    "thread": segments,
    "pacman": walker,
}


def read(board):
    """What the board shows: a set for each kind of mark that is on it."""
    marks = defaultdict(set)
    for shape in Shape(board).with_descendants():
        kinds = [name for name in shape.element.get("class", []) if name in READERS]
        if kinds:
            marks[kinds[0]].update(READERS[kinds[0]](shape))
    return present(marks)


def present(marks):
    return {kind: set(found) for kind, found in marks.items() if found}


def ruler(board):
    """The numbers along the edges, by the cell outside the maze on which each stands."""
    return dict(writing(Shape(board.select_one(".ruler"))))
