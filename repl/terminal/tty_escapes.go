package terminal

import "os"

// EnableEscapes makes a terminal act on escape sequences such as colours, and
// reports whether it does. Only a Windows console has to be asked, and an old one refuses.
func EnableEscapes(file *os.File) bool { return enableEscapes(file) }
