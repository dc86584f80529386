"""Looking for a colour in a picture."""


def count(picture, colour):
    """Of the pixels that are near to it, since some systems adjust colours for the screen."""
    wanted = bytes.fromhex(colour[1:])
    found = picture.getcolors(10**7)
    return sum(
        n for n, each in found if max(abs(a - b) for a, b in zip(each, wanted, strict=True)) < 9
    )
