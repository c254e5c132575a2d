"""Run as `compiler MODULE CPU FEATURES`: writes the object code of a module's kernels to stdout.

numba turns each kernel into a C function in LLVM's language. Its runtime is then cut away, and
what is left is optimised for the processor.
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

from game.solver.kernels.calling import layouts
from game.solver.kernels.intrinsics import intrinsics
from game.solver.kernels.loading import target_machine

_RESULTS = {None: numba.void, int: numba.int64, bool: numba.uint8, float: numba.float64}
_SUPPORT = """
declare void @llvm.trap()
define void @numba_gil_ensure(ptr %state) alwaysinline { call void @llvm.trap()  unreachable }
define void @NRT_incref(ptr %array) alwaysinline { ret void }
define void @NRT_decref(ptr %array) alwaysinline { ret void }
"""
"""The caller owns every array, so no references are counted. Reporting an exception begins by
taking the GIL, and becomes a trap. Any other need of the runtime fails the compilation."""


def compile_module(name: str, cpu: str, features: str) -> bytes:
    scope, kernels = vars(import_module(name)), []
    for key, value in list(scope.items()):
        if isfunction(value) and value.__module__ == name:
            scope[key] = getattr(value, "__wrapped__", value)
            register_jitable(error_model="numpy")(scope[key])
            if scope[key] is not value:
                kernels.append(scope[key])
    machine = target_machine(cpu, features)
    scope.update(intrinsics(cpu, features))
    module = llvm.parse_assembly(_SUPPORT)
    module.triple, module.data_layout = llvm.get_process_triple(), str(machine.target_data)
    for kernel in kernels:
        compiled = _c_function(kernel)
        part = llvm.parse_assembly(compiled.inspect_llvm())
        part.get_function(compiled.native_name).name = f"kernel_{kernel.__name__}"
        module.link_in(part)
    entries = {f"kernel_{kernel.__name__}" for kernel in kernels}
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in entries:
            value.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization, options.slp_vectorization = True, False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
    for value in (*module.functions, *module.global_variables):
        if value.is_declaration and not value.name.startswith("llvm."):
            raise TypeError(
                f"{name} needs {value.name}, from numba's runtime; does it make an array?"
            )
    return bytes(machine.emit_object(module))


def _c_function(kernel: Any) -> Any:
    """It unpacks the block of words that `calling` makes."""
    scope = {"kernel": kernel, "carray": numba.carray, "__name__": kernel.__module__}
    arguments, at = [], 0
    for name, layout in layouts(kernel).items():
        if layout:
            shape = "".join(f"numbers[{at + 1 + axis}], " for axis in range(layout.axes))
            arguments.append(f"carray(addresses[{at}], ({shape}), {name}_type)")
            scope[f"{name}_type"], at = layout.dtype, at + layout.axes
        else:
            arguments.append(f"numbers[{at}]" + " != 0" * (kernel.__annotations__[name] is bool))
        at += 1
    exec(f"def entry(addresses, numbers): return kernel({', '.join(arguments)})", scope)
    blocks = map(numba.types.CPointer, (numba.types.voidptr, numba.int64))
    signature = _RESULTS[kernel.__annotations__["return"]](*blocks)
    return numba.cfunc(signature, error_model="numpy")(scope["entry"])


def _leave_with_parent() -> None:
    """Once the parent is gone, writing to its pipe fails."""
    with suppress(OSError):
        while True:
            time.sleep(0.1)
            os.write(sys.stderr.fileno(), b"\0")
    os._exit(1)


if __name__ == "__main__":
    gc.disable()  # the process is short, and collecting slows it
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    sys.stdout.buffer.write(compile_module(*sys.argv[1:]))
    sys.stdout.flush()
    os._exit(0)
