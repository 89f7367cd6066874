// Package ide is what an editor needs to know of a script, worked out in one place for the
// prompt, the page and the language server. It serves the grid command, and may change in any release.
//
// Its answers rest on the partial tree and the bindings of [interp.Session.Analyze],
// so they hold in a script that is wrong or half typed, and agree with grid check.
package ide

import (
	"io/fs"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp"
)

// Context is what is known round a text that is being typed.
type Context struct {
	Session *interp.Session // in which the text will run
	Folders fs.FS           // the files that it may name; may be nil
	// Language is that of the help, and of the titles of fixes. Problems and errors are in no language yet.
	Language msg.Language
}
