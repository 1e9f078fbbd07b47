"""Finds, without running it, code that works with Qt5 and would fail with Qt6.

Enums are judged by the installed bindings, and removed names by qt5_only.txt. A variable's class is
known only from an annotation or a constructor. Elsewhere, a name counts if Qt6 has no use for it.
"""

import ast
from enum import Enum
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from qgis.PyQt.QtCore import Qt, QVariant
from qt5_only import MODULES

_BINDINGS = {"PyQt5", "PyQt6", "PySide2", "PySide6", "sip"}
_DROPPED_MODULES = {"qgis.PyQt.Qt", "qgis.PyQt.QtWebKit", "qgis.PyQt.QtWebKitWidgets"}
_RESTORED_BY_QGIS = {"QAction", "QActionGroup", "QShortcut"}
_ENUM_KINDS = type(Qt.AlignmentFlag), type(Enum)
_LINES = Path(__file__).with_name("qt5_only.txt").read_text().splitlines()[1:]
_REMOVED = {owner: set(names) - _RESTORED_BY_QGIS for owner, *names in map(str.split, _LINES)}


def problems(source, own_names=frozenset()):
    """(line, cause) pairs. `own_names` are those that the package defines for itself."""
    tree = ast.parse(source)
    known, found = {}, []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            found += [(node.lineno, cause) for cause in _read_import(node, known)]
    _note_variables(tree, known)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            owner = _resolve(node.value, known)
            if owner is not None:
                cause = _fault(owner, node.attr)
            elif node.attr in own_names or getattr(node.value, "attr", "")[:1].isupper():
                cause = None  # ours, or scoped as in self.Shape.Box
            else:
                cause = _only_in_qt5().get(node.attr)
            if cause:
                found.append((node.lineno, f"{ast.unparse(node)} {cause}"))
    return sorted(found)


def defined_names(source):
    """Of functions, classes, variables and attributes."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield getattr(node, "attr", None) or node.id


def _read_import(node, known):
    if getattr(node, "level", 0):
        return
    for alias in node.names:
        is_from = isinstance(node, ast.ImportFrom)
        module = node.module if is_from else alias.name
        top = module.split(".")[0]
        if top in _BINDINGS:
            yield f"{module} is not imported through qgis.PyQt"
        elif {module, f"{module}.{alias.name}"} & _DROPPED_MODULES:
            yield f"{module} is removed"
        elif top == "qgis" and alias.name == "*":
            yield "* hides names from this check"
        elif top == "qgis" and is_from:
            owner = __import__(module, fromlist=[alias.name])
            known[alias.asname or alias.name] = getattr(owner, alias.name)
            if cause := _fault(owner, alias.name):
                yield f"{alias.name} {cause}"
        elif top == "qgis":
            known[alias.asname or module] = import_module(module)


def _note_variables(tree, known):
    """A name that stands for several classes in one file is left unknown."""
    seen = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            name, kind = node.arg, node.annotation
        elif isinstance(node, ast.AnnAssign):
            name, kind = ast.unparse(node.target), node.annotation
        elif isinstance(node, ast.Assign):
            name, kind = ast.unparse(node.targets[0]), getattr(node.value, "func", None)
        else:
            continue
        kind = _resolve(kind.left if isinstance(kind, ast.BinOp) else kind, known)  # X | None
        seen.setdefault(name, set()).add(kind if isinstance(kind, type) else None)
    known |= {name: kinds.pop() for name, kinds in seen.items() if len(kinds) == 1}


def _resolve(node, known):
    """The module or class that an expression is, or is an instance of."""
    if node is None:
        return None
    if isinstance(node, ast.Call):
        found = _resolve(node.func, known)
    else:
        found = known.get(ast.unparse(node))
    if found is None and isinstance(node, ast.Attribute):
        owner = _resolve(node.value, known)
        found = owner and getattr(owner, node.attr, None)
    return found if isinstance(found, type | ModuleType) else None


def _fault(owner, name):
    value = getattr(owner, name, None)
    if isinstance(owner, ModuleType):
        homes = [owner.__name__.split(".")[-1]]
    else:
        homes = [kind.__name__ for kind in owner.__mro__ if name in vars(kind)][:1]
    is_python2_spelling = name.endswith("_") and hasattr(owner, name[:-1])  # as exec_ is
    if is_python2_spelling or any(name in _REMOVED.get(home, ()) for home in homes):
        return "is removed"
    if owner is QVariant and name[0].isupper():
        return "is removed: use QMetaType.Type"
    if isinstance(type(value), _ENUM_KINDS):
        scoped = f"{type(value).__qualname__}.{getattr(value, 'name', name)}"
        is_scoped = owner is type(value) and name in getattr(owner, "__members__", [name])
        return None if is_scoped else f"is not scoped: use {scoped}"
    if isinstance(value, type) and not isinstance(value, _ENUM_KINDS):
        is_flags = {"__int__", "__invert__", "__or__"} <= set(vars(value))
        return "is a class of flags: combine the enum's members" if is_flags else None
    return None


@cache
def _only_in_qt5():
    """The names that are at fault in every class that has them, and why."""
    modules = *(f"qgis.PyQt.{name}" for name in MODULES), "qgis.core", "qgis.gui"
    classes = (kind for module in modules for kind in vars(import_module(module)).values())
    faulty, sound = {}, {name for kind in (str, list, dict, set, Path) for name in dir(kind)}
    for kind in (kind for kind in classes if isinstance(kind, type)):
        for name in dir(kind):
            if name not in sound and name in vars(kind):
                if cause := _fault(kind, name):
                    faulty.setdefault(name, cause.split(":")[0])
                else:
                    sound.add(name)
    return {name: cause for name, cause in faulty.items() if name not in sound}
