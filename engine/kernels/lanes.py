"""A SIMD value for numba: `WIDTH` float32 numbers, one a pixel, that act as one.

Left to itself the compiler vectorises only innermost loops, and keeps their sums in memory. With
`Lanes`, a kernel reads like the formula for one pixel and its sums stay in registers. LLVM maps
the type to whatever the processor has. `+ - * /` mix lanes with plain numbers.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils, config
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

Lanes: TypeAlias = Any
_Typed: TypeAlias = tuple[Any, Callable[..., Any]]

# Four registers: two sums of that size hide the latency of a multiply-add, and still fit.
_FEATURES = (get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES).split(
    ","
)
WIDTH = 64 if "+avx512f" in _FEATURES else 32 if "+avx" in _FEATURES else 16

_FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
_INTEGERS = ir.VectorType(ir.IntType(32), WIDTH)
_MANTISSA_BITS = 23


class _LanesType(types.Type):
    pass


_lanes = _LanesType(f"Lanes[{__name__}]")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _FLOATS)


def _vectors(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """The arguments as vectors, plain numbers repeated in every lane."""

    def vector(value: Any, kind: Any) -> Any:
        if kind == _lanes:
            return value
        number = context.cast(builder, value, kind, types.float32)
        first = builder.insert_element(_FLOATS(None), number, ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, _INTEGERS(None))

    return [vector(*pair) for pair in zip(arguments, signature.args, strict=True)]


def _lanewise(emit: Callable[..., Any]) -> Callable[..., Any]:
    """A numba code generator from `emit(builder, *vectors)`."""
    return lambda context, builder, *call: emit(builder, *_vectors(context, builder, *call))


def _define_operator(function: Callable[..., Any], instruction: str) -> None:
    def result_type(left: Any, right: Any) -> Any:
        return _lanes if _lanes in (left, right) else None

    def emit(builder: Any, left: Any, right: Any) -> Any:
        # Allow fused multiply-add and nothing else: NaN must keep marking missing pixels.
        return getattr(builder, instruction)(left, right, flags=["contract"])

    type_callable(function)(lambda _: result_type)
    for pair in (_LanesType, _LanesType), (_LanesType, types.Number), (types.Number, _LanesType):
        lower_builtin(function, *pair)(_lanewise(emit))


for _name, _instruction in {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}.items():
    _define_operator(getattr(operator, _name), _instruction)
    _define_operator(getattr(operator, f"i{_name}"), _instruction)


@intrinsic
def repeat(_: Any, number: Any) -> _Typed:
    """The number in every lane."""
    return _lanes(number), _lanewise(lambda _, vector: vector)


@intrinsic
def if_greater(_: Any, left: Any, right: Any, then: Any, otherwise: Any) -> _Typed:
    """`then` where left > right, and `otherwise` elsewhere, also where either is NaN."""

    def emit(builder: Any, left: Any, right: Any, then: Any, otherwise: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", left, right), then, otherwise)

    return _lanes(left, right, then, otherwise), _lanewise(emit)


@intrinsic
def sqrt(_: Any, values: Any) -> _Typed:
    def emit(builder: Any, values: Any) -> Any:
        kind, name = ir.FunctionType(_FLOATS, [_FLOATS]), f"llvm.sqrt.v{WIDTH}f32"
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [values])

    return _lanes(values), _lanewise(emit)


@intrinsic
def exponent(_: Any, values: Any) -> _Typed:
    """floor(log2(values)) of positive numbers."""

    def emit(builder: Any, values: Any) -> Any:
        biased = builder.lshr(builder.bitcast(values, _INTEGERS), _INTEGERS(_MANTISSA_BITS))
        return builder.sitofp(builder.sub(biased, _INTEGERS(127)), _FLOATS)

    return _lanes(values), _lanewise(emit)


@intrinsic
def power_of_two(_: Any, whole: Any) -> _Typed:
    """2 ** whole, for whole numbers from -126 to 127."""

    def emit(builder: Any, whole: Any) -> Any:
        # Adding 2^23 leaves the biased exponent in the lowest bits.
        biased = builder.bitcast(builder.fadd(whole, _FLOATS(2.0**_MANTISSA_BITS + 127)), _INTEGERS)
        return builder.bitcast(builder.shl(biased, _INTEGERS(_MANTISSA_BITS)), _FLOATS)

    return _lanes(whole), _lanewise(emit)


def _place(context: Any, builder: Any, signature: Any, arguments: Any) -> tuple[Any, Any]:
    """For arguments (array, row, start): that element's address, and the columns from it on."""
    kind = signature.args[0]
    array = context.make_array(kind)(context, builder, arguments[0])
    index = [context.cast(builder, arguments[i], signature.args[i], types.intp) for i in (1, 2)]
    address = cgutils.get_item_pointer(context, builder, kind, array, index)
    return address, builder.sub(builder.extract_value(array.shape, 1), index[1])


def _is_table(array: Any) -> bool:
    return isinstance(array, types.Array) and array.ndim == 2 and array.layout == "C"


def _read(builder: Any, address: Any) -> Any:
    return builder.load(builder.bitcast(address, _FLOATS.as_pointer()), align=1)


def _write(builder: Any, address: Any, vector: Any) -> None:
    builder.store(vector, builder.bitcast(address, vector.type.as_pointer()), align=1)


@intrinsic
def load(_: Any, array: Any, row: Any, start: Any) -> _Typed | None:
    """array[row, start : start + WIDTH] of a float32 table, with zeros past the row's end."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address, left = _place(context, builder, signature, arguments)
        spare = cgutils.alloca_once(builder, _FLOATS)
        is_short = builder.icmp_signed("<", left, left.type(WIDTH))
        with builder.if_then(is_short, likely=False):
            builder.store(_FLOATS(None), spare)
            cgutils.raw_memcpy(builder, spare, address, left, 4)
        return _read(
            builder, builder.select(is_short, builder.bitcast(spare, address.type), address)
        )

    usable = _is_table(array) and array.dtype == types.float32
    return (_lanes(array, row, start), generate) if usable else None


@intrinsic
def store(_: Any, array: Any, row: Any, start: Any, values: Any) -> _Typed | None:
    """Set array[row, start : start + WIDTH], up to the row's end. Integer arrays truncate."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address, left = _place(context, builder, signature, arguments)
        vector, bits = arguments[3], array.dtype.bitwidth
        if isinstance(array.dtype, types.Integer):
            whole = builder.fptosi(vector, _INTEGERS)
            vector = builder.trunc(whole, ir.VectorType(ir.IntType(bits), WIDTH))
        is_short = builder.icmp_signed("<", left, left.type(WIDTH))
        with builder.if_else(is_short, likely=False) as (short, full):
            with short:
                spare = cgutils.alloca_once_value(builder, vector)
                cgutils.raw_memcpy(builder, address, spare, left, bits // 8)
            with full:
                _write(builder, address, vector)

    usable = _is_table(array) and array.dtype in (types.float32, types.uint16, types.uint8)
    return (types.void(array, row, start, _lanes), generate) if usable else None


def _slot(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    flat = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    index = context.cast(builder, arguments[1], signature.args[1], types.intp)
    return builder.gep(flat, [builder.mul(index, index.type(WIDTH))])


@intrinsic
def get(_: Any, slots: Any, index: Any) -> _Typed:
    """The lanes last `put` in a slot of a kernel's `scratch` memory."""

    def generate(context: Any, builder: Any, *call: Any) -> Any:
        return _read(builder, _slot(context, builder, *call))

    return _lanes(slots, index), generate


@intrinsic
def put(_: Any, slots: Any, index: Any, values: Any) -> _Typed:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        _write(builder, _slot(context, builder, signature, arguments), arguments[2])

    return types.void(slots, index, _lanes), generate
