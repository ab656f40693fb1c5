"""Fails if today's stubs and modules break a promise of a release's.

The arguments are the folders that hold the package: the release's, then today's.
"""

import sys
from collections.abc import Iterator

import griffe

Annotation = griffe.Expr | str | None
Item = griffe.Object | griffe.Alias


def load(folder: str) -> Item:
    package = griffe.load(
        "scorpion_solitaire",
        search_paths=[folder],
        try_relative_path=False,
        allow_inspection=False,
        resolve_aliases=True,
    )
    # Griffe has no member for a method with only overloads. The first is the oldest, and stands in.
    for each in package["_native"].classes.values():
        for name, overloads in each.overloads.items():
            if overloads:
                each.set_member(name, overloads[0])
    return package


def choices(annotation: Annotation, module: griffe.Module) -> set[str]:
    """The members of a union, through the module's type aliases."""
    if isinstance(annotation, griffe.ExprBinOp):
        return choices(annotation.left, module) | choices(annotation.right, module)
    alias = module.members.get(str(annotation))
    if isinstance(alias, griffe.Attribute):
        return choices(alias.value, module)
    if isinstance(annotation, griffe.ExprSubscript):
        kind, inner = str(annotation.left), annotation.slice
        if kind == "Literal" and isinstance(inner, griffe.ExprTuple):
            return {f"Literal[{each}]" for each in inner.elements}
        if kind == "Iterable":
            return {f"Iterable[{each}]" for each in choices(inner, module)}
    return {str(annotation)}


def changed_types(old: Item, new: Item) -> Iterator[str]:
    """Griffe compares no types. An argument may take more than it did, and a result give less."""
    path = old.path
    old, new = (
        each.final_target if isinstance(each, griffe.Alias) else each for each in (old, new)
    )
    if isinstance(old, griffe.Function) and isinstance(new, griffe.Function):
        for was in old.parameters:
            if was.name in new.parameters:
                now = new.parameters[was.name]
                if lost := choices(was.annotation, old.module) - choices(
                    now.annotation, new.module
                ):
                    yield f"{path}({was.name}) no longer takes {sorted(lost)}"
        if more := choices(new.returns, new.module) - choices(old.returns, old.module):
            yield f"{path} can now return {sorted(more)}"
    elif isinstance(old, griffe.Attribute) and isinstance(new, griffe.Attribute):
        if more := choices(new.annotation, new.module) - choices(old.annotation, old.module):
            yield f"{path} can now be {sorted(more)}"
        # Such as the member of an enum.
        if old.annotation is None and str(old.value) != str(new.value):
            yield f"{path} is now {new.value}"
    else:
        for name, member in old.all_members.items():
            if not (member.is_public or name == "__version__"):
                continue
            if name in new.all_members and (new[name].is_public or not member.is_public):
                yield from changed_types(member, new[name])
            else:
                yield f"{member.path} is no longer exported"


if __name__ == "__main__":
    released, today = map(load, sys.argv[1:])
    faults = [each.explain() for each in griffe.find_breaking_changes(released, today)]
    faults += changed_types(released, today)
    if faults:
        sys.exit("\n".join(faults))
    print(f"the {len(released.exports or ())} names of the release keep their signatures")
