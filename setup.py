"""The two build steps that pyproject.toml cannot state: compile the engine, and ship `data/`."""

import os
import re
import shutil
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

COMPILED_PACKAGES = ("roguelike/engine", "roguelike/bots")
LIBRARY = "roguelike_compiled"

# The compiled packages stand alone, so a build needs none of the runtime dependencies, and
# generates the same C whatever else is installed.
MYPY_OPTIONS = (
    "--config-file=",
    "--no-site-packages",
    "--ignore-missing-imports",
    "--follow-imports=skip",
)

UNIX_FLAGS = (
    # A fused multiply-add rounds differently, and would change fights.
    "-ffp-contract=off",
    # Exported functions cannot be inlined, and are called through a table.
    "-fvisibility=hidden",
    # Each call into Python would otherwise jump twice.
    "-fno-plt",
    # Error handling makes mypyc's smallest functions look too large to inline.
    "-finline-limit=200",
    # A newer compiler's new warning is no reason to run interpreted.
    "-Wno-error",
)

COLD_FUNCTIONS = """
struct _object;
#define COLD __attribute__((cold)) void
COLD CPy_AddTraceback(const char *, const char *, int, struct _object *);
COLD CPy_TypeErrorTraceback(
    const char *, const char *, int, struct _object *, const char *, struct _object *);
COLD CPy_AttributeError(
    const char *, const char *, const char *, const char *, int, struct _object *);
COLD CPyTagged_DecRef(__SIZE_TYPE__);
COLD CPyTagged_IncRef(__SIZE_TYPE__);
COLD _Py_Dealloc(struct _object *);
#undef COLD
"""
"""Most of the C handles errors, huge numbers or a last reference. This lays that part aside."""

SELDOM_RUN = {
    "CPyPy_": "cold",
    "__top_level__": 'cold, optimize("O0")',
}
"""Attributes for the functions that Python calls, and for those that run once, on import."""

PROFILE_FLAGS = {
    "": (),
    "generate": ("-fprofile-generate",),
    # mypyc's headers are in another folder in each build, which GCC takes for a change.
    "use": ("-fprofile-use", "-Wno-missing-profile", "-Wno-coverage-mismatch"),
}
"""GCC's flags for each value of BOSSRUSH_PROFILE. `.ci/make_profile.py` makes the profile."""


def mark_cold_code(header: Path) -> None:
    """Tell the compiler which code seldom runs, so that the rest fits the processor's caches."""
    text = header.read_text(encoding="utf-8")
    for name, attributes in SELDOM_RUN.items():
        text = re.sub(
            rf"(?m)^extern (?=[^(\n]*{name})", f"extern __attribute__(({attributes})) ", text
        )
    header.write_text(text, encoding="utf-8")


def release_vecs(source: Path) -> None:
    """Mend mypyc 2.5.0, which keeps a reference to each vec that Python passes in or assigns.

    The caller holds the vec throughout, so the reference can be given up as soon as it is taken.
    """
    text = re.sub(
        # A line that an earlier build has mended no longer matches.
        r"(?m)\b(arg_\w+|tmp) = Vec(\w+)Api\.unbox\((?:obj_|value)[^;]*;$",
        lambda match: f"{match[0]} VEC_{match[2].upper()}_DECREF({match[1]});",
        source.read_text(encoding="utf-8"),
    )
    source.write_text(text, encoding="utf-8")


def engine_extensions(work: Path, compiler_type: str) -> list[Extension]:
    """Translate the engine and the bots to C: one library, and a stub for each module."""
    from mypyc.build import mypycify

    sources = sorted(path for root in COMPILED_PACKAGES for path in Path(root).rglob("*.py"))
    extensions = mypycify(
        [*MYPY_OPTIONS, f"--cache-dir={work / 'mypy'}", *map(str, sources)],
        only_compile_paths=[str(path) for path in sources if path.name != "__init__.py"],
        target_dir=str(work),
        group_name=LIBRARY,
        debug_level="0",
    )
    release_vecs(work / f"__native_{LIBRARY}.c")
    if compiler_type != "msvc":
        profile = PROFILE_FLAGS[os.environ.get("BOSSRUSH_PROFILE", "")]
        mark_cold_code(work / f"__native_internal_{LIBRARY}.h")
        header = work / "cold_functions.h"
        header.write_text(COLD_FUNCTIONS, encoding="ascii")
        flags = [*UNIX_FLAGS, *profile, "-include", str(header)]
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *flags]
            extension.extra_link_args = [*extension.extra_link_args, *profile]
    return extensions


class CompileEngine(build_ext):
    """Compiles all of the engine or none of it: a stub without its library cannot be imported."""

    def run(self) -> None:
        # In an editable install, a compiled module would hide every later edit to its source.
        if self.editable_mode or self.inplace:
            self.extensions = []
            return
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            self.warn(f"the engine could not be compiled, and will run interpreted: {error}")
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []

    def build_extensions(self) -> None:
        work = Path(self.build_temp)
        work.mkdir(parents=True, exist_ok=True)
        # Fail now, not after translating, where the compiler or Python's headers are missing.
        probe = work / "probe.c"
        probe.write_text("#include <Python.h>\n", encoding="ascii")
        self.compiler.compile([str(probe)], output_dir=str(work))
        self.distribution.ext_modules = engine_extensions(work, self.compiler.compiler_type)
        self.parallel = True
        # Finalizing again adopts the new extensions. This option alone cannot be parsed twice.
        self.swig_opts = None
        self.finalize_options()
        super().build_extensions()


class ShipData(build_py):
    """Copies the package, with the checkout's `data/` inside it."""

    def run(self) -> None:
        if self.editable_mode:
            return
        # pip builds in the checkout, where an earlier build may hold files since deleted.
        for earlier in Path("build").glob("lib*"):
            shutil.rmtree(earlier)
        super().run()
        shipped = Path(self.build_lib, "roguelike", "data")
        shutil.copytree("data", shipped, ignore=shutil.ignore_patterns(".*", "*~"))


if __name__ == "__main__":
    setup(
        # A placeholder: translating takes a while, so it waits until a build is really wanted.
        ext_modules=[Extension(LIBRARY, sources=[])],
        cmdclass={"build_ext": CompileEngine, "build_py": ShipData},
    )
