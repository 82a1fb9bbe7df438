"""PNG files for tests, made without a library."""
import struct
import zlib


def chunk(kind, body=b""):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png(color, side=32, claimed=None):
    """A square of one color, given as "rrggbb". `claimed` is another side for its header to state."""
    rows = (b"\0" + bytes.fromhex(color) * side) * side
    header = struct.pack(">IIBBBBB", claimed or side, claimed or side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND")
