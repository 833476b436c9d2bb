"""Joins ES modules into one script: Roll20 and pages opened from disk load no modules, and a build has no Node."""

import posixpath
import re
import textwrap
from collections.abc import Iterable, Sequence
from functools import cache

from rulepress import resources
from rulepress.spec.games import GameSpec
from rulepress.targets.es_module import in_short_lines, module_body

_REGISTRY = "runtime/rulesets.js"
_PREACT, _HOOKS = "vendor/preact/preact.umd.js", "vendor/preact/hooks.umd.js"
# The globals that a library looks for, and the libraries that they are.
_LIBRARY_NEEDS = {
    _HOOKS: {"preact": _PREACT},
    "vendor/preact-signals/signals.min.js": {
        "preact": _PREACT,
        "preactHooks": _HOOKS,
        "preactSignalsCore": "vendor/preact-signals-core/signals-core.min.js",
    },
}


def bundle(entry: str, *games: GameSpec) -> str:
    """A JavaScript expression that gives the exports of `site/<entry>`, which can play the rule sets of `games`."""
    return _function("", _modules(entry, games).values(), games, _name(entry)) + "()"


def open_bundle(entry: str) -> str:
    """As `bundle`, for scripts that bring their games later. Its exports include the `modules` that they need."""
    modules = _modules(entry, ())
    exports = f"{{ ...{_name(entry)}, modules: {{ {_names(modules)} }} }}"
    return _function("", modules.values(), (), exports) + "()"


def game_bundle(game: GameSpec, entry: str) -> str:
    """A JavaScript function that takes the `modules` of `open_bundle(entry)` and adds a game's rule sets to them."""
    shared = _modules(entry, ())
    own = (script for path, script in _modules(entry, [game]).items() if path not in shared)
    return _function("shared", [f"const {{ {_names(shared)} }} = shared;\n", *own], [game], "null")


def _function(parameter: str, scripts: Iterable[str], games: Sequence[GameSpec], result: str) -> str:
    registered = (f'{_name(_REGISTRY)}.registerGame("{game}", {_name(path)});\n' for game, path in _indexes(games))
    return f'(({parameter}) => {{\n"use strict";\n{"".join(scripts)}{"".join(registered)}return {result};\n}})'


def _indexes(games: Sequence[GameSpec]) -> list[tuple[str, str]]:
    return [(game.id, f"games/{game.code}/index.js") for game in games if game.rule_sets]


def _modules(entry: str, games: Sequence[GameSpec]) -> dict[str, str]:
    """The script of each module by its path, each after those that it imports."""
    modules: dict[str, str] = {}
    for path in (entry, *(path for _, index in _indexes(games) for path in (_REGISTRY, index))):
        _add(path, modules, ())
    return modules


def _add(path: str, modules: dict[str, str], importers: tuple[str, ...]) -> None:
    if path in importers:
        raise ValueError(f"{path} imports itself through {importers[-1]}")
    if path not in modules:
        script, imports = _module(path)
        for imported in imports:
            _add(imported, modules, (*importers, path))
        modules[path] = script


@cache
def _module(path: str) -> tuple[str, list[str]]:
    """Its script, which several bundles may share, and the paths that it imports."""
    imports = []

    def variable_of(relative: str) -> str:
        imports.append(posixpath.normpath(posixpath.join(posixpath.dirname(path), relative)))
        return _name(imports[-1])

    source = (resources.SITE / path).read_text(encoding="utf-8")
    if path.startswith("vendor/"):
        return _library(path, source)
    code, exports = module_body(source.encode(), path, variable_of)
    names = textwrap.fill(", ".join(exports), 200)
    return f"const {_name(path)} = (() => {{\n{code}return {{ {names} }};\n}})();\n", imports


def _library(path: str, source: str) -> tuple[str, list[str]]:
    """One in UMD form, which sees no loader and so adds itself to the global object: here, one of its own.

    It exports its members, and itself under its global name. Its licence goes with it.
    """
    needs = _LIBRARY_NEEDS.get(path, {})
    licence = (resources.SITE / path).with_name("LICENSE").read_text(encoding="utf-8")
    code = in_short_lines(source.partition("//# sourceMappingURL")[0].encode())
    scope = ", ".join(f"{name}: {_name(needed)}" for name, needed in needs.items())
    return (
        f"const {_name(path)} = ((self) => {{\n/*\n{licence}\n*/\n"
        f"(function (globalThis, exports, module, define) {{\n{code}\n}}).call(self, self);\n"
        f"return {{ ...Object.values(self).pop(), ...self }};\n}})({{{scope}}});\n"
    ), list(needs.values())


def _names(paths: Iterable[str]) -> str:
    return ",\n".join(map(_name, paths))


def _name(path: str) -> str:
    return "$" + re.sub(r"\W", "_", path.removesuffix(".js"))
