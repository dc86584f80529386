"""Understands the few sentences in which TEST_PLAN.md writes its steps. Others are an error."""

import re
import shlex

WATCH = "Watch the cards."
LOOK_UP = "Look up the match number."

_START = re.compile(r"(?:Close the window\. )?Start with `(.*?)`\.")
_NAME = r"Hit|Stand|Deal|Hint|New match|[HSD]|Ctrl\+N|Escape"
_SENTENCE = re.compile(
    rf"(?P<verb>Click|Press) (?P<names>{_NAME})(?: (?P<times>\d+) times)?"
    rf"|In each of (?P<hands>\d+) hands, click (?P<moves>(?:{_NAME})(?:, then (?:{_NAME}))+)"
    rf"|Click (?P<first>{_NAME}), and at once press (?P<key>[HSD]|Escape)"
)


def options_of(actions):
    """The game's options if the step starts it, and otherwise None."""
    found = _START.match(actions)
    return found and shlex.split(found[1])


def inputs(actions):
    """`Click Hit 2 times. Press H.` is two clicks and a key, each as a verb and a name."""
    rest = _START.sub("", actions).replace(WATCH, "").replace(LOOK_UP, "")
    for sentence in filter(None, map(str.strip, rest.split("."))):
        if not (found := _SENTENCE.fullmatch(sentence)):
            raise ValueError(f"The plan has a step that cannot be followed: {sentence}")
        if found["verb"]:
            yield from [(found["verb"], found["names"])] * int(found["times"] or 1)
        elif found["first"]:
            yield from (("Click without waiting", found["first"]), ("Press", found["key"]))
        else:
            clicks = [("Click", name) for name in found["moves"].split(", then ")]
            yield from clicks * int(found["hands"])
