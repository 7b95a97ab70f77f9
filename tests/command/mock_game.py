"""A stand-in for the GDMC-HTTP mod on loopback, over a Land. It behaves as version 1.8 is documented to."""

import json
import re
import struct
import threading
import uuid
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import nbt
from land import split_state, state_of
from nbt import COMPOUND, DOUBLE, INT, INTS, LIST, STRING, Tag

TEXT_STOPS_BEING_JSON = 4290
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


class Refusal(Exception):
    """Its arguments are an HTTP status and a message."""


def uuid_of(entity):
    return str(uuid.UUID(bytes=struct.pack(">4i", *entity.value["UUID"].value)))


def feet(x, y, z):
    return Tag(LIST, [Tag(DOUBLE, float(axis)) for axis in (x, y, z)])


def is_in_box(entity, box):
    low, size = [float(box[axis]) for axis in "xyz"], [float(box["d" + axis]) for axis in "xyz"]
    return all(first <= at < first + span + 1 for at, first, span in zip(nbt.plain(entity.value["Pos"]), low, size))


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        game, address = self.server.game, urlsplit(self.path)
        name = f"{self.command.lower()}_{address.path[1:]}"
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode("ascii")
        game.requests.append(name)
        try:
            if not hasattr(game, name):
                raise Refusal(404, "No such endpoint")
            status, reply = 200, getattr(game, name)(dict(parse_qsl(address.query)), body)
        except Refusal as refusal:
            status, reply = refusal.args[0], {"status": refusal.args[0], "message": refusal.args[1]}
        except ConnectionError:
            self.close_connection = True
            return
        data = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_PUT = do_POST = do_DELETE = do_OPTIONS = answer

    def log_message(self, *_):
        pass


class MockGame:
    """Each method named for a verb and an endpoint serves that, so a test can put a faulty one in its place."""

    def __init__(self, land, data_version, build_area=None):
        self.land, self.data_version, self.build_area = land, data_version, build_area
        self.entities, self.requests, self.seed = {}, [], -123
        self.server = HTTPServer(("127.0.0.1", 0), Handler)
        self.server.game = self
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()

    def spawn(self, name, x, y, z, **members):
        """A player has no name."""
        entity = Tag(COMPOUND, {"Pos": feet(x, y, z), "UUID": Tag(INTS, [1, -2, 3, len(self.entities)])} | members)
        entity.value.update({"id": Tag(STRING, name)} if name else {})
        self.entities[uuid_of(entity)] = entity
        return entity

    def options_(self, *_):
        return {"minecraftVersion": "mock", "DataVersion": self.data_version, "interfaceVersion": "1.8.3"}

    def get_buildarea(self, *_):
        if not self.build_area:
            raise Refusal(404, "No build area is specified.")
        return dict(zip(("xFrom", "zFrom", "xTo", "zTo"), self.build_area)) | {"yFrom": 0, "yTo": 255}

    def get_chunks(self, query, _):
        x, z, dx, dz = (int(query[key]) for key in ("x", "z", "dx", "dz"))
        chunks = [self.land.saved_chunk(x + i, z + j) for j in range(dz) for i in range(dx)]
        heading = {
            name: Tag(INT, value) for name, value in zip(("ChunkX", "ChunkZ", "ChunkDX", "ChunkDZ"), (x, z, dx, dz))
        }
        return nbt.write(Tag(COMPOUND, heading | {"Chunks": Tag(LIST, list(filter(None, chunks)))}))

    def listing(self, query, box, are_players):
        found = [
            one for one in self.entities.values() if ("id" not in one.value) == are_players and is_in_box(one, box)
        ]
        return [{"uuid": uuid_of(one)} | ({"data": nbt.show(one)} if query.get("includeData") else {}) for one in found]

    def get_entities(self, query, _):
        return self.listing(query, query, False)

    def get_players(self, query, _):
        return self.listing(query, dict(re.findall(r"(\w+)=(-?\d+)", query["selector"])), True)

    def complete(self, x, y, z, state):
        """With updates on, a door or a bed gets its other half unasked, whichever half was placed."""
        name, properties = split_state(state)
        if name.endswith("_door"):
            self.land.set(x, y + 1, z, state_of(name, properties | {"half": "upper"}))
        if name.endswith("_bed"):
            dx, dz = STEPS[properties["facing"]]
            self.land.set(x + dx, y, z + dz, state_of(name, properties | {"part": "head"}))

    def check_sign(self, data):
        for side in "front_text", "back_text":
            lines = nbt.plain(data)[side]["messages"]
            try:
                assert len(lines) == 4
                for line in lines if self.data_version < TEXT_STOPS_BEING_JSON else []:
                    json.loads(line)
            except (AssertionError, ValueError) as fault:
                raise Refusal(500, "java.lang.NullPointerException") from fault

    def place(self, item, has_updates):
        where, state = [item[axis] for axis in "xyz"], state_of(item["id"], item.get("state", {}))
        data = nbt.parse(item["data"], self.data_version >= TEXT_STOPS_BEING_JSON) if "data" in item else None
        is_new = self.land.get(*where) != state
        self.land.set(*where, state, data)
        if has_updates:
            self.complete(*where, state)
        if data and item["id"].endswith("_sign"):
            self.check_sign(data)
        return {"status": int(is_new)}

    def put_blocks(self, query, body):
        return [self.place(item, query.get("doBlockUpdates") != "false") for item in json.loads(body)]

    def summon(self, item):
        entity = nbt.parse(item["data"])
        entity.value.update(id=Tag(STRING, item["id"]), Pos=feet(item["x"], item["y"], item["z"]))
        if self.entities.setdefault(uuid_of(entity), entity) is not entity:
            return {"status": 0, "message": "Entity with this UUID already exists"}
        return {"status": 1, "message": uuid_of(entity)}

    def put_entities(self, _, body):
        return [self.summon(item) for item in json.loads(body)]

    def delete_entities(self, _, body):
        return [{"status": int(self.entities.pop(name, None) is not None)} for name in json.loads(body)]

    def command(self, line):
        match line.split():
            case ["seed"]:
                return {"status": 1, "message": f"Seed: [{self.seed}]"}
            case ["tp", name, *where] if name in self.entities:
                self.entities[name].value["Pos"] = feet(*where)
                return {"status": 1, "message": "Teleported"}
        return {"status": 0, "message": "Unknown or incomplete command"}

    def post_commands(self, _, body):
        return [self.command(line) for line in body.splitlines() if line.strip()]
