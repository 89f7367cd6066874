// Package worlds holds short scripts that each declare a world and solve or run it.
package worlds

import "embed"

// Files has the scripts. The first line of each is a comment that says what it is.
//
//go:embed *.grid
var Files embed.FS
