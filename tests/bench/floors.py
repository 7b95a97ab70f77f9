"""The processor time that it takes to read, write or compress some bytes, and to do nothing else with them."""

import ctypes
import os
import socket
import struct
import threading
import zlib

from measure import cpu

DEFLATE = ctypes.CDLL("libdeflate.so.0")
DEFLATE.libdeflate_alloc_compressor.restype = DEFLATE.libdeflate_alloc_decompressor.restype = ctypes.c_void_p
COMPRESSOR = ctypes.c_void_p(DEFLATE.libdeflate_alloc_compressor(1))  # The fastest level.
DECOMPRESSOR = ctypes.c_void_p(DEFLATE.libdeflate_alloc_decompressor())
ROOM = ctypes.create_string_buffer(64 << 20)
ROOM_SIZE = ctypes.c_size_t(len(ROOM))


def inflate(streams):
    def work():
        for stream in streams:
            call = DEFLATE.libdeflate_gzip_decompress if stream[0] == 0x1F else DEFLATE.libdeflate_zlib_decompress
            size, got = ctypes.c_size_t(len(stream)), ctypes.c_size_t()
            if call(DECOMPRESSOR, stream, size, ROOM, ROOM_SIZE, ctypes.byref(got)):
                raise ValueError("the floor cannot inflate a stream")

    return cpu(work)


def deflate_and_write(plains, path):
    def work():
        with path.open("wb", buffering=0) as file:
            for plain in plains:
                size = DEFLATE.libdeflate_zlib_compress(COMPRESSOR, plain, ctypes.c_size_t(len(plain)), ROOM, ROOM_SIZE)
                file.write(memoryview(ROOM)[:size])
            os.fsync(file.fileno())

    path.unlink(missing_ok=True)
    return cpu(work)


def unpack(stream):
    return zlib.decompress(stream, 32 + zlib.MAX_WBITS)


def read_streams(world):
    """The compressed chunks of a save's overworld by folder, x and z, and its undo records by name."""
    streams = {(path.name,): path.read_bytes() for path in world.glob("settle/*.dat")}
    for path in world.glob("*/r.*.mca"):
        data, (region_x, region_z) = path.read_bytes(), map(int, path.name.split(".")[1:3])
        for slot, location in enumerate(struct.unpack(">1024I", data[:4096]) if data else ()):
            if start := (location >> 8) * 4096:
                key = path.parent.name, region_x * 32 + slot % 32, region_z * 32 + slot // 32
                streams[key] = data[start + 5 : start + 4 + int.from_bytes(data[start : start + 4])]
    return streams


def change(before, after, scratch, area=None):
    """Inflating each chunk that changes, or that an area covers, once; and deflating and writing the new ones."""
    read = {key for key in before if after.get(key) != before[key]}
    if area:
        columns, rows = (range(area[axis] >> 4, (area[axis + 2] >> 4) + 1) for axis in (0, 1))
        read |= {("region", x, z) for x in columns for z in rows} & before.keys()
    written = [unpack(after[key]) for key in after if before.get(key) != after[key]]
    return inflate([before[key] for key in read]) + deflate_and_write(written, scratch)


def exchange(sizes):
    """A client's share of sending and receiving pairs of these sizes, on a loopback socket of its own."""

    def talk(connection, is_client):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for pair in sizes:
            for is_request, size in zip((True, False), pair):
                view = memoryview(ROOM)[: size + 1]
                if is_request == is_client:
                    connection.sendall(view)
                else:
                    connection.recv_into(view, size + 1, socket.MSG_WAITALL)

    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection(listener.getsockname()) as client:
        with listener.accept()[0] as served:
            server = threading.Thread(target=talk, args=(served, False))
            server.start()
            seconds = cpu(talk, client, True)
            server.join()
    return seconds
