"""What the search needs of the processor, and Python has no words for."""

from typing import Any

from devinette.engine.jit import operation


@operation
def read_shared(code: Any, integers: Any, index: int) -> Any:
    """Read 64 bits that another thread may write: once, and never from a register."""
    address = code.part(integers, index).data
    return code.value("i64", f"load atomic i64, ptr {address} monotonic, align 8")


@operation
def prefetch(code: Any, array: Any, index: int) -> None:
    """Start to bring an item into the processor's cache; a wrong index is harmless."""
    address = code.address(array.data, array.item, index)
    code.do(f"call void @llvm.prefetch(ptr {address}, i32 0, i32 3, i32 1)")


@operation
def count_ones(code: Any, bits: int) -> Any:
    """Count the bits that are set: 2 for 0b10100."""
    return code.value("i64", f"call i64 @llvm.ctpop(i64 {bits})")


@operation
def trailing_zeros(code: Any, bits: int) -> Any:
    """Give the place of the lowest bit that is set: 2 for 0b10100."""
    return code.value("i64", f"call i64 @llvm.cttz(i64 {bits}, i1 0)")
