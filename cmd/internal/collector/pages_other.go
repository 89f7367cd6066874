//go:build !linux

package collector

func prepareHeap(_ uint64, start func(room uint64)) { start(0) }
