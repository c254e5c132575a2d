"""Loading object code straight into memory with llvmlite, so that a checkout needs no linker."""

from collections.abc import Callable
from typing import Any

from llvmlite import binding as llvm

from game.errors import BadInput
from game.solver.kernels.stored import object_code
from game.words import gettext


def load(module: str) -> Callable[[str], int]:
    """Load a module's code, compiling it if need be. Return what finds the address of a symbol."""
    _check_code_may_run()
    code = object_code(module)
    empty_module = llvm.parse_assembly("", llvm.create_context())
    empty_module.triple = llvm.get_process_triple()
    engine = llvm.create_mcjit_compiler(empty_module, machine_for_memory())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    # The engine owns the memory that holds the code, and lasts as long as this function does.
    return lambda symbol: int(engine.get_function_address(symbol))


def machine_for_memory(cpu: str = "", features: str = "") -> Any:
    """Return LLVM's description of a processor, for code that `load` can load.

    The settings are those that numba uses, with which the code may be loaded at any address.
    """
    target = llvm_target(llvm.get_process_triple())
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(cpu, features, opt=3, reloc=relocation, jit=True)


def llvm_target(triple: str) -> Any:
    """Return LLVM's code generator for a system, which must have this machine's architecture."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm.Target.from_triple(triple)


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
