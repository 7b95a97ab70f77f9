"""What pip calls to build the package. It needs only the standard library, and so works without an index."""

import base64
import hashlib
import importlib.util
import io
import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import tomllib
import zipfile
from pathlib import Path
from typing import Any

import settle_headers

ROOT = Path(__file__).resolve().parents[3]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
Settings = dict[str, str] | None


def meson(*words: str | Path, capture: bool = False) -> bytes:
    command, environment = [sys.executable, "-m", "mesonbuild.mesonmain"], dict(os.environ)
    if not importlib.util.find_spec("mesonbuild"):
        command = ["meson"]
        # pip's isolation would hide the system's Meson from its own modules.
        for name in ("PYTHONPATH", "PYTHONNOUSERSITE"):
            environment.pop(name, None)
    output = subprocess.PIPE if capture else None
    return subprocess.run([*command, *words], env=environment, stdout=output, check=True).stdout


def introspect(subject: Path, question: str) -> Any:
    return json.loads(meson("introspect", subject, question, capture=True))


def find_version() -> str:
    return str(introspect(ROOT / "meson.build", "--projectinfo")["version"])


def build_library(folder: Path, options: list[str]) -> Path:
    if not (folder / "build.ninja").exists():
        meson("setup", folder, ROOT, "-Dcommand=false", "-Dtests=disabled", *options)
    meson("compile", "-C", folder, "settle:shared_library")
    targets = introspect(folder, "--targets")
    return next(Path(t["filename"][0]) for t in targets if (t["name"], t["type"]) == ("settle", "shared library"))


def describe(version: str) -> bytes:
    lines = [
        "Metadata-Version: 2.1",
        f"Name: {PROJECT['name']}",
        f"Version: {version}",
        f"Summary: {PROJECT['description']}",
        f"License: {PROJECT['license']}",
        f"Requires-Python: {PROJECT['requires-python']}",
        *(f"Requires-Dist: {dependency}" for dependency in PROJECT["dependencies"]),
    ]
    return "\n".join([*lines, ""]).encode()


def write_wheel(path: Path, files: dict[str, bytes], record_name: str) -> None:
    record = ""
    with zipfile.ZipFile(path, "w") as wheel:

        def add(name: str, content: bytes) -> None:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)

        for name, content in files.items():
            add(name, content)
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
            record += f"{name},sha256={digest},{len(content)}\n"
        add(record_name, f"{record}{record_name},,\n".encode())


def get_requires_for_build_wheel(config_settings: Settings = None) -> list[str]:
    return [tool for tool in ("meson", "ninja") if not shutil.which(tool)]


get_requires_for_build_sdist = get_requires_for_build_wheel


def build_wheel(wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None) -> str:
    settings = config_settings or {}
    sources = sorted((ROOT / "bindings/python/settle").iterdir())
    files = {f"settle/{path.name}": path.read_bytes() for path in sources if path.is_file()}
    with tempfile.TemporaryDirectory() as scratch:
        library = build_library(Path(settings.get("build-dir", scratch)), shlex.split(settings.get("setup-args", "")))
        files[f"settle/{library.name}"] = library.read_bytes()
    files["settle/_c.py"] = settle_headers.declare(ROOT / "include/settle/settle.h", library.name).encode()

    version = find_version()
    stem = f"{PROJECT['name']}-{version}"
    tag = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")
    files[f"{stem}.dist-info/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    files[f"{stem}.dist-info/METADATA"] = describe(version)
    files[f"{stem}.dist-info/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: settle_backend\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    )
    name = f"{stem}-{tag}.whl"
    write_wheel(Path(wheel_directory, name), files, f"{stem}.dist-info/RECORD")
    return name


def build_sdist(sdist_directory: str, config_settings: Settings = None) -> str:
    version = find_version()
    stem = f"{PROJECT['name']}-{version}"
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0")[:-1]
    with tarfile.open(Path(sdist_directory, f"{stem}.tar.gz"), "w:gz") as archive:
        for name in tracked:
            archive.add(ROOT / name, f"{stem}/{name}")
        entry, description = tarfile.TarInfo(f"{stem}/PKG-INFO"), describe(version)
        entry.size = len(description)
        archive.addfile(entry, io.BytesIO(description))
    return f"{stem}.tar.gz"
