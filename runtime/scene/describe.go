package scene

import "fmt"

// Describe names a board in a few words, where there is no room to draw it.
func Describe(b Board) string { return fmt.Sprintf("%s, %d x %d", b.Kind(), b.Rows(), b.Cols()) }
