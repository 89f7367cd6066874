package main

import "runtime/debug"

// release is set by the linker when an archive is built for a release.
var release string

// version returns the release or, for any other build, what Go knows of its source.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "(development build)"
}
