"""Print C that pins every struct's size and offsets and every constant's value."""

from collections.abc import Iterator

from api import Api, Type, read_api


def place(narrow: int, wide: int) -> str:
    return str(wide) if narrow == wide else f"BY_POINTER_SIZE({narrow}, {wide})"


def lines(api: Api) -> Iterator[str]:
    yield "/* The ABI as released. `./dev check abi --record` writes this file. */"
    yield '#include "pin.h"'
    yield "/* clang-format off */"
    for name in api.structs:
        narrow, wide = (api.layout(Type(name), pointer_size) for pointer_size in (4, 8))
        yield f"\nPIN_SIZE({name}, {place(narrow.size, wide.size)});"
        for member, offset in wide.offsets.items():
            yield f"PIN_FIELD({name}, {member}, {place(narrow.offsets[member], offset)});"
    for enum in api.enums.values():
        yield ""
        for constant in enum.constants:
            yield f"PIN_VALUE({constant.name}, {constant.value});"


if __name__ == "__main__":
    print("\n".join(lines(read_api())))
