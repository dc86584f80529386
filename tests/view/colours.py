"""Looking for a colour in a picture."""


def count(picture, colour, within=9):
    """Of the pixels that are near to it, since some systems adjust colours for the screen."""
    wanted = bytes.fromhex(colour[1:])
    found = picture.getcolors(picture.width * picture.height)

    def is_near(each):
        return all(abs(a - b) < within for a, b in zip(each, wanted, strict=True))

    return sum(n for n, each in found if is_near(each))
