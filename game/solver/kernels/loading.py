"""Loading the kernels' machine code into this process, with llvmlite alone."""

import threading
from typing import Any

from llvmlite import binding as llvm

from game.solver.kernels.stored import object_code

_engines: dict[str, Any] = {}
"""Each owns the memory of one module's code."""

_locks: dict[str, threading.Lock] = {}


def address_of(module: str, name: str) -> int:
    with _locks.setdefault(module, threading.Lock()):
        if module not in _engines:
            _engines[module] = _load(object_code(module))
        address = int(_engines[module].get_function_address(f"kernel_{name}"))
    if not address:
        raise LookupError(f"the compiled {module} has no kernel {name}")
    return address


def target_machine(cpu: str = "", features: str = "") -> Any:
    """With the settings that numba gives its own, so that the code may lie at any address."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    reloc = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(cpu, features, opt=3, reloc=reloc, jit=True)


def _load(code: bytes) -> Any:
    empty = llvm.parse_assembly("", llvm.create_context())
    empty.triple = llvm.get_process_triple()
    engine = llvm.create_mcjit_compiler(empty, target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return engine
