package editor

// Keys lists the keys for editing, each with what it does.
var Keys = [][]string{
	{"Tab", "completes a word; again, goes through the choices"},
	{"Up, Down", "earlier inputs that start with what is typed"},
	{"Right", "takes the grey suggestion"},
	{"Ctrl-R", "searches the earlier inputs"},
	{"Enter", "runs a finished input from its last line, or else adds a line"},
	{"Alt-Enter", "runs the input from any line"},
	{"Ctrl-O", "adds a line, even to a finished input"},
	{"Ctrl-A, Ctrl-E", "go to the start, the end of the line; so do Home and End"},
	{"Alt-B, Alt-F", "go a word left, right; so do Ctrl-Left and Ctrl-Right"},
	{"Ctrl-W, Alt-D", "cut the word before, after the cursor"},
	{"Ctrl-U, Ctrl-K", "cut to the start, the end of the line"},
	{"Ctrl-Y", "puts back what was cut"},
	{"Ctrl-_", "undoes an edit"},
	{"Ctrl-L", "clears the window"},
	{"Ctrl-C", "drops the input, or stops what is running"},
	{"Ctrl-D", "leaves"},
}
