package terminal

import "github.com/gridlang/gridlang/internal/style"

// Paint returns text in a style, or as it is if colour is off.
func (t *Terminal) Paint(s style.Style, text string) string {
	return style.Painter(t.color).Paint(s, text)
}
