// Package examples holds the example scripts, for the playground's menu. It is no part of the Go API.
package examples

import "embed"

// Files has the scripts at its top.
//
//go:embed *.grid
var Files embed.FS
