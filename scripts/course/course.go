// Package course holds the exercises of `grid learn`, to be taken in the order
// of their file names. It is part of the command, not of the Go API.
//
// A learner's progress is stored by file name, so a released exercise keeps its name.
package course

import "embed"

// Files holds one exercise a file.
//
//go:embed *.grid
var Files embed.FS
