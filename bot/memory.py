"""Keeps glibc from holding on to the large, short-lived images that drawing makes."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_MEGABYTE = 2**20
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def tune_allocator() -> None:
    """One heap for all threads, which keeps a board's canvas for reuse and gives anything larger back."""
    if _GLIBC:
        _GLIBC.mallopt(_ARENA_MAX, 1)
        _GLIBC.mallopt(_MMAP_THRESHOLD, 6 * _MEGABYTE)
        _GLIBC.mallopt(_TRIM_THRESHOLD, 32 * _MEGABYTE)


def give_back() -> None:
    """Return the free pages that lie between long-lived sprites. It takes a few milliseconds."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
