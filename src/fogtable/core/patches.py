"""The difference between two JSON values, as a socket sends it."""

from typing import Any, TypeAlias

Change: TypeAlias = list[Any]
"""`[path, value]` sets what is at the path (an index one past a list's end appends); `[path]` deletes a key."""
Path = tuple[str | int, ...]

_LISTS = (list, tuple)
_CONTAINERS = (dict, *_LISTS)


def changes_between(old: Any, new: Any, path: Path = ()) -> list[Change]:
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        return _between_tables(old, new, path)
    if isinstance(old, _LISTS) and isinstance(new, _LISTS) and len(old) <= len(new):
        return _between_lists(old, new, path)
    return [[path, new]]


def apply_changes(document: Any, changes: list[Change]) -> Any:
    """Edit a decoded document in place, as a client does, and return it."""
    for path, *value in changes:
        if not path:
            document = value[0]
            continue
        parent = document
        for key in path[:-1]:
            parent = parent[key]
        if not value:
            del parent[path[-1]]
        elif isinstance(parent, list) and path[-1] == len(parent):
            parent.append(value[0])
        else:
            parent[path[-1]] = value[0]
    return document


def _between_tables(old: dict[str, Any], new: dict[str, Any], path: Path) -> list[Change]:
    changes: list[Change] = [[(*path, key)] for key in old if key not in new]
    for key, value in new.items():
        if key not in old:
            changes.append([(*path, key), value])
        elif old[key] == value:
            continue
        elif isinstance(value, _CONTAINERS):
            changes += changes_between(old[key], value, (*path, key))
        else:
            changes.append([(*path, key), value])
    return changes


def _between_lists(old: Any, new: Any, path: Path) -> list[Change]:
    changed = [index for index, item in enumerate(old) if item != new[index]]
    if 2 * (len(changed) + len(new) - len(old)) > len(new):
        # Most of it is new, and paths would outweigh the list.
        return [[path, new]]
    changes = [change for index in changed for change in changes_between(old[index], new[index], (*path, index))]
    return changes + [[(*path, index), new[index]] for index in range(len(old), len(new))]
