"""The program that compiles one file of kernels. Run it as `compiler MODULE CPU FEATURES USE`.

numba turns each kernel into a C function in LLVM's language. The calls into numba's runtime are
then removed, and what is left is optimised for the processor. The object code is printed as one
line of text, which `stored` reads.
"""

import gc
import os
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from inspect import isfunction
from typing import Any

import numba
from llvmlite import binding as llvm
from numba.extending import register_jitable

from game.solver.kernels.calling import parameter_types
from game.solver.kernels.in_memory import llvm_target, machine_for_memory
from game.solver.kernels.intrinsics import intrinsics
from game.solver.kernels.stored import code_as_line

_RESULT_TYPES = {None: numba.void, int: numba.int64, bool: numba.uint8, float: numba.float64}
_RUNTIME_STAND_INS = """
declare void @llvm.trap()
define void @numba_gil_ensure(ptr %state) alwaysinline { call void @llvm.trap()  unreachable }
define void @NRT_incref(ptr %array) alwaysinline { ret void }
define void @NRT_decref(ptr %array) alwaysinline { ret void }
"""
"""Replacements for three functions of numba's runtime, in LLVM's language.

The caller owns every array, so no references are counted. Reporting an exception begins by taking
the GIL, and that becomes a trap. Any other use of the runtime fails the compilation.
"""

_STDOUT = 1


def compile_module(name: str, cpu: str, features: str, use: str) -> bytes:
    """Return the object code of a module's kernels. Kernel `f` gets the symbol `kernel_f`."""
    kernels = _prepare_for_numba(name, cpu, features)
    if use == "library":
        machine = _machine_for_library(cpu, features)
    else:
        machine = machine_for_memory(cpu, features)
    module = llvm.parse_assembly(_RUNTIME_STAND_INS)
    module.triple = llvm.get_process_triple()
    module.data_layout = str(machine.target_data)
    for symbol, kernel in kernels.items():
        compiled = _c_function(kernel)
        part = llvm.parse_assembly(compiled.inspect_llvm())
        part.get_function(compiled.native_name).name = symbol
        module.link_in(part)

    # Hide all but the kernels, so that the optimiser may inline or delete the rest.
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in kernels:
            value.linkage = "internal"
    _optimise(module, machine)

    for value in (*module.functions, *module.global_variables):
        if value.is_declaration and not value.name.startswith("llvm."):
            raise TypeError(
                f"{name} needs {value.name}, from numba's runtime; does it make an array?"
            )
    return bytes(machine.emit_object(module))


def _machine_for_library(cpu: str, features: str) -> Any:
    """Return LLVM's description of a processor, for code that gcc can link into a library."""
    triple = llvm.get_process_triple().replace("windows-msvc", "windows-gnu")
    target = llvm_target(triple)
    return target.create_target_machine(cpu, features, opt=3, reloc="pic", codemodel="small")


def _prepare_for_numba(name: str, cpu: str, features: str) -> dict[str, Any]:
    """Import a module and make its functions compilable. Return its kernels, by their symbols.

    This changes the module: its kernels lose their decorator, so that one may call another, and
    the functions of `bits` become machine instructions.
    """
    scope = vars(import_module(name))
    kernels = {}
    for key, value in list(scope.items()):
        if not isfunction(value) or value.__module__ != name:
            continue
        if hasattr(value, "__wrapped__"):
            scope[key] = value.__wrapped__
            kernels[f"kernel_{key}"] = value.__wrapped__
        # With numpy's error model, a division has no test for zero that could raise.
        register_jitable(error_model="numpy")(scope[key])
    scope.update(intrinsics(cpu, features))
    return kernels


def _c_function(kernel: Any) -> Any:
    """Compile a C function that unpacks a block of words into a kernel's arguments, and calls it.

    For `def f(cells: Ints1D, size: int)`, the function that is written and compiled is:

        def entry(addresses, numbers):
            return kernel(carray(addresses[0], (numbers[1], ), cells_type), numbers[2])
    """
    scope = {"kernel": kernel, "carray": numba.carray, "__name__": kernel.__module__}
    arguments = []
    word = 0
    for name, array_type in parameter_types(kernel).items():
        if array_type:
            shape = "".join(f"numbers[{word + 1 + axis}], " for axis in range(array_type.axes))
            arguments.append(f"carray(addresses[{word}], ({shape}), {name}_type)")
            scope[f"{name}_type"] = array_type.dtype
            word += array_type.axes
        elif kernel.__annotations__[name] is bool:
            arguments.append(f"numbers[{word}] != 0")
        else:
            arguments.append(f"numbers[{word}]")
        word += 1
    exec(f"def entry(addresses, numbers): return kernel({', '.join(arguments)})", scope)
    result_type = _RESULT_TYPES[kernel.__annotations__["return"]]
    pointer_to = numba.types.CPointer
    signature = result_type(pointer_to(numba.types.voidptr), pointer_to(numba.int64))
    return numba.cfunc(signature, error_model="numpy")(scope["entry"])


def _optimise(module: Any, machine: Any) -> None:
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = True
    options.slp_vectorization = False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)


def _exit_when_parent_does() -> None:
    """End this process once its parent is gone, which shows as a failed write to their pipe."""
    with suppress(OSError):
        while True:
            time.sleep(0.1)
            os.write(sys.stderr.fileno(), b"\0")
    os._exit(1)


if __name__ == "__main__":
    gc.disable()  # the process is short, and collecting slows it
    threading.Thread(target=_exit_when_parent_does, daemon=True).start()
    object_code = compile_module(*sys.argv[1:])
    with open(_STDOUT, "wb") as pipe:  # not `sys.stdout`, which start-up code may have replaced
        pipe.write(code_as_line(object_code))
    os._exit(0)  # skip Python's slow clean-up
