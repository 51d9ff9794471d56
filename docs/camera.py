"""Paints what a screen shows, cell by cell, into pictures and recordings. Needs the DejaVu Sans Mono font."""

from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

PICTURES = Path(__file__).parent / "pictures"
CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 19, 8
# Painted as boxes, since the font's own leave seams: left, top, right and bottom, in eighths of a cell.
BLOCKS = {"█": (0, 0, 8, 8), "▀": (0, 0, 8, 4), "▄": (0, 4, 8, 8), "▌": (0, 0, 4, 8), "▐": (4, 0, 8, 8)}


@cache
def _cell(character, ink, paper, is_bold):
    image = Image.new("RGB", (CELL_WIDTH * max(1, cell_len(character)), CELL_HEIGHT), paper)
    if character in BLOCKS:
        edges = zip(BLOCKS[character], (CELL_WIDTH, CELL_HEIGHT) * 2, strict=True)
        image.paste(ink, [eighths * size // 8 for eighths, size in edges])
    else:
        font = ImageFont.truetype("DejaVuSansMono-Bold.ttf" if is_bold else "DejaVuSansMono.ttf", 16)
        ImageDraw.Draw(image).text((0, 0), character, ink, font)
    return image


def painted(strips):
    size = (strips[0].cell_length * CELL_WIDTH + 2 * MARGIN, len(strips) * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, "#1c1c1c")
    for y, strip in enumerate(strips):
        left = MARGIN
        for text, style, _ in strip:
            paper = tuple(style.bgcolor.get_truecolor())
            ink = tuple(style.color.get_truecolor()) if style.color else paper
            for character in text:
                cell = _cell(character, *((paper, ink) if style.reverse else (ink, paper)), bool(style.bold))
                image.paste(cell, (left, MARGIN + y * CELL_HEIGHT))
                left += cell.width
    return image


def save_picture(name, strips):
    painted(strips).save(PICTURES / f"{name}.png", optimize=True)


def save_recording(name, frames):
    """Each frame is a screen's strips and the seconds to hold it. One palette lets a frame store only its changes."""
    images = [painted(strips) for strips, _ in frames]
    width, height = images[0].size
    sheet = Image.new("RGB", (width, height * len(images)))
    for index, image in enumerate(images):
        sheet.paste(image, (0, index * height))
    sheet = sheet.quantize(255, dither=Image.Dither.NONE)
    first, *rest = (sheet.crop((0, top, width, top + height)) for top in range(0, sheet.height, height))
    milliseconds = [max(20, round(1000 * seconds)) for _, seconds in frames]
    first.save(PICTURES / f"{name}.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0)
