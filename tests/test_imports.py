from graphlib import CycleError, TopologicalSorter

import grimp
import pytest

PACKAGES = ("frankensheet", "play", "characters", "campaign", "rules")


def with_packages(module):
    parts = module.split(".")
    return {".".join(parts[: depth + 1]) for depth in range(len(parts))}


def test_no_modules_import_each_other_in_a_circle():
    """An import inside a function counts. So does the `__init__.py` of each package that an import enters."""
    graph = grimp.build_graph(*PACKAGES, exclude_type_checking_imports=True, cache_dir=None)
    sorter = TopologicalSorter()
    for module in graph.modules:
        for imported in graph.find_modules_directly_imported_by(module):
            sorter.add(module, imported, *with_packages(imported) - with_packages(module))
    try:
        sorter.prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))
