package value

import (
	"syscall"
	"unsafe"
)

// preferLargePages asks for a large, new slice to be given its memory 2 MiB at
// a time. Filling it 4 KiB at a time takes longer than the script's own work.
func preferLargePages[T any](items []T) {
	const largePage = 2 << 20
	size := len(items) * int(unsafe.Sizeof(*new(T)))
	if size >= largePage {
		// This is advice; a system that will not take it loses only speed.
		_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&items[0])), size), syscall.MADV_HUGEPAGE)
	}
}
