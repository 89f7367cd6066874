//go:build !linux

package value

func preferLargePages[T any]([]T) {}
