"""Measuring what a chart has drawn."""

from io import BytesIO
from itertools import groupby

from PIL import Image, ImageChops

from hunch.charts.canvas import WIDTH


def opened(png):
    return Image.open(BytesIO(png))


def extent(png, colour, top, bottom):
    """The box around the pixels of exactly this colour between two heights."""
    band = opened(png).crop((0, top, WIDTH, bottom))
    difference = ImageChops.difference(band, Image.new("RGB", band.size, colour))
    return difference.convert("L").point(lambda value: 255 * (value == 0)).getbbox()


def runs(png, colour, y):
    image = opened(png)
    row = (image.getpixel((x, y)) for x in range(WIDTH))
    return [len(list(run)) for found, run in groupby(row) if found == colour]
