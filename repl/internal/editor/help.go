package editor

import "github.com/gridlang/gridlang/repl/console"

// Keys lists the keys for editing, each with what it does.
var Keys = []console.Key{
	{Names: "Tab", Does: "completes a word; again, goes through the choices"},
	{Names: "Up, Down", Does: "earlier inputs that start with what is typed"},
	{Names: "Right", Does: "takes the grey suggestion"},
	{Names: "Ctrl-R", Does: "searches the earlier inputs"},
	{Names: "Enter", Does: "runs a finished input from its last line, or else adds a line"},
	{Names: "Alt-Enter", Does: "runs the input from any line"},
	{Names: "Ctrl-O", Does: "adds a line, even to a finished input"},
	{Names: "Ctrl-A, Ctrl-E", Does: "go to the start, the end of the line; so do Home and End"},
	{Names: "Alt-B, Alt-F", Does: "go a word left, right; so do Ctrl-Left and Ctrl-Right"},
	{Names: "Ctrl-W, Alt-D", Does: "cut the word before, after the cursor"},
	{Names: "Ctrl-U, Ctrl-K", Does: "cut to the start, the end of the line"},
	{Names: "Ctrl-Y", Does: "puts back what was cut"},
	{Names: "Ctrl-_", Does: "undoes an edit"},
	{Names: "Ctrl-L", Does: "clears the window"},
	{Names: "Ctrl-C", Does: "drops the input, or stops what is running"},
	{Names: "Ctrl-D", Does: "leaves"},
}
