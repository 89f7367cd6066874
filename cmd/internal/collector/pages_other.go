//go:build !linux

package collector

func preferLargePages(int64) {}
