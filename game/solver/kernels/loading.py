"""Loading the kernels' machine code into this process, with llvmlite and without numba."""

import threading
from typing import Any

from llvmlite import binding as llvm

from game.errors import BadInput
from game.solver.kernels.stored import object_code
from game.words import gettext

_engines: dict[str, Any] = {}
"""The LLVM engine of each loaded module. It owns the memory that holds the module's code."""

_locks: dict[str, threading.Lock] = {}
"""A lock for each module, so that two threads do not both compile it."""


def address_of(module: str, name: str) -> int:
    """Return the address of a kernel's machine code. Load its module's code first, if need be."""
    with _locks.setdefault(module, threading.Lock()):
        if module not in _engines:
            _check_code_may_run()
            _engines[module] = _load(object_code(module))
        address = int(_engines[module].get_function_address(f"kernel_{name}"))
    if not address:
        raise LookupError(f"the compiled {module} has no kernel {name}")
    return address


def target_machine(cpu: str = "", features: str = "") -> Any:
    """Return LLVM's description of a processor on this system.

    The settings are those that numba uses, with which the code may be loaded at any address.
    """
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(cpu, features, opt=3, reloc=relocation, jit=True)


def _check_code_may_run() -> None:
    """Raise BadInput if the system forbids executable memory.

    LLVM would load the code all the same, and the first call would crash the process.
    """
    try:
        llvm.check_jit_execution()
    except OSError as error:
        raise BadInput(
            gettext(
                "this system forbids the executable memory that the solver needs; "
                "check its security settings, such as SELinux"
            )
        ) from error


def _load(code: bytes) -> Any:
    """Put object code into executable memory, and return the engine that holds it."""
    empty_module = llvm.parse_assembly("", llvm.create_context())
    empty_module.triple = llvm.get_process_triple()
    engine = llvm.create_mcjit_compiler(empty_module, target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return engine
