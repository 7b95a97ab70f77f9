# The module itself is made from the C headers when the wheel is built.
from typing import Any

def __getattr__(name: str) -> Any: ...
