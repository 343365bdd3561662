"""Build the package around the physim that pkg-config finds. The wheel holds its own copy."""

import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from cffi import FFI
from setuptools import Extension, setup
from setuptools.command.build_py import build_py

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "generate"))

from api import installed_header, read_api  # noqa: E402
from python_types import write_types  # noqa: E402


def pkg_config(*options: str) -> list[str]:
    return shlex.split(subprocess.check_output(["pkg-config", *options, "physim"], text=True))


def extension(scratch: Path) -> Extension:
    builder = FFI()
    builder.cdef(installed_header().read_text(encoding="utf-8"))
    builder.set_source("physim._native", "#include <physim/physim.h>")
    builder.emit_c_code(str(scratch / "native.c"))
    return Extension(
        "physim._native",
        [str(scratch / "native.c")],
        extra_compile_args=[*pkg_config("--cflags"), "-O1", "-g0"],
        extra_objects=[f"{pkg_config('--variable=libdir')[0]}/libphysim.a"],
        py_limited_api=True,
    )


class BuildWithTypes(build_py):  # type: ignore[misc]
    def run(self) -> None:
        super().run()
        write_types(read_api(), Path(self.build_lib) / "physim")


# Building elsewhere keeps generated files out of the checkout, and never reuses stale ones.
with tempfile.TemporaryDirectory() as scratch:
    setup(
        version=pkg_config("--modversion")[0],
        package_dir={"": "src"},
        packages=["physim"],
        package_data={"physim": ["py.typed", "*.pyi"]},
        include_package_data=False,
        ext_modules=[extension(Path(scratch))],
        cmdclass={"build_py": BuildWithTypes},
        options={
            "build": {"build_base": scratch},
            "egg_info": {"egg_base": scratch},
            "bdist_wheel": {"py_limited_api": "cp311"},
        },
    )
