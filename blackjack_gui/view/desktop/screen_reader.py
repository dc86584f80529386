"""Whether a screen reader is running. Linux has no quick way to ask."""

import ctypes
import sys

_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x100000  # the least right with which a mutex can be opened


def has_screen_reader() -> bool:
    if sys.platform == "win32":
        is_announced = ctypes.c_int()
        ask = ctypes.windll.user32.SystemParametersInfoW
        ask(_SPI_GETSCREENREADER, 0, ctypes.byref(is_announced), 0)
        # Narrator alone does not announce itself, but it holds this mutex while it runs.
        if narrator := ctypes.windll.kernel32.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            ctypes.windll.kernel32.CloseHandle(narrator)
        return bool(is_announced or narrator)
    else:
        return sys.platform == "darwin" and _has_voice_over()


def _has_voice_over() -> bool:
    """In Objective-C this is `[[NSWorkspace sharedWorkspace] isVoiceOverEnabled]`."""
    objc, pointer = ctypes.CDLL("/usr/lib/libobjc.A.dylib"), ctypes.c_void_p
    send = objc.objc_msgSend
    objc.objc_getClass.restype = objc.sel_registerName.restype = send.restype = pointer
    send.argtypes = pointer, pointer
    workspace = send(objc.objc_getClass(b"NSWorkspace"), objc.sel_registerName(b"sharedWorkspace"))
    send.restype = ctypes.c_bool
    return bool(send(workspace, objc.sel_registerName(b"isVoiceOverEnabled")))
