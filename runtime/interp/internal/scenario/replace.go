package scenario

// This file says which files save and record may replace.

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/render"
)

// mayReplace refuses a path that holds a file of another sort than its ending asks to be written
// there. The board is the one to be saved, and nil for a film. A picture's ending says all about it.
func mayReplace(r *run.Run, path string, board worlds.Board) error {
	var sort safefile.Sort
	var loss msg.Message // more exact words than the sort has
	switch strings.ToLower(filepath.Ext(path)) {
	case ".grid":
		sort = safefile.Sort{Name: "a saved board", Holds: safefile.HoldsText(func(old string) bool {
			loss = lossOfScript(&diag.Source{Name: path, Text: old})
			return loss.IsZero()
		})}
	case ".txt":
		sort = safefile.Sort{Name: "the picture of one board", Holds: safefile.HoldsText(func(old string) bool {
			return isOnePicture(r, &diag.Source{Name: path, Text: old}, board)
		})}
	case ".html":
		sort = safefile.Sort{Name: "a recording", Holds: render.IsPlayer}
	default:
		return nil
	}
	if err := sort.MayReplace(r.Host.Config().Files, path); err != nil {
		return fault.Saying(cmp.Or(loss, msg.Of(err))).WithHint("choose another name, or delete that file first")
	}
	return nil
}

// lossOfScript says what a script holds beyond what save writes, be it only a comment.
func lossOfScript(old *diag.Source) (loss msg.Message) {
	if file, err := lang.Parse(old); err != nil || len(file.Stmts) > 0 && !IsSaved(file) {
		return msg.New("%s holds a program, which the board would replace", old.Name)
	}
	if slices.ContainsFunc(lang.Tokens(old.Text), func(t lang.Token) bool { return t.Class == lang.Comment }) {
		return msg.New("%s holds comments, which the board would replace", old.Name)
	}
	return loss
}

// isOnePicture reports whether a file holds the rows of one board, with no title, size, comment or second case.
func isOnePicture(r *run.Run, file *diag.Source, next worlds.Board) bool {
	rows := strings.Split(strings.Trim(file.Text, "\n"), "\n")
	width := utf8.RuneCountInString
	widest := width(slices.MaxFunc(rows, func(a, b string) int { return width(a) - width(b) }))
	even := !slices.ContainsFunc(rows, func(row string) bool { return width(row) != widest })
	nextRow, _, _ := strings.Cut(next.String(), "\n")
	if even && len(rows) == next.Rows() && widest == width(nextRow) {
		return true
	}
	// Rows of one width may still be a board each.
	if puzzles, err := contest.Puzzle.Cases(file); err == nil && len(puzzles) > 1 {
		return false
	}
	files := next.World().Files
	if files.Cases == nil { // an empty grid has no reader
		return even && !isWords(rows)
	}
	defer r.Host.Mute()()
	if cases, err := files.Cases(r, file); err == nil && len(cases.List().Items) != 1 {
		return false
	}
	if even {
		return !isWords(rows)
	}
	// A picture that was typed may lack the spaces at the ends of its rows.
	loaded, err := files.Load(r, file)
	return err == nil && loaded.Rows() == len(rows)
}

// isWords reports whether rows are one line of prose.
func isWords(rows []string) bool {
	return len(rows) == 1 && strings.Contains(rows[0], " ") && strings.ContainsFunc(rows[0], unicode.IsLetter)
}

// failedFilmSeal ends a film that was cut short by an error. A GIF's reader stops before it.
const failedFilmSeal safefile.Seal = "\n<!-- a failed recording, %08x -->"

// failedFilmPath returns the first of NAME.failed.EXT, NAME.failed-2.EXT and so on that holds no file but an earlier failed film.
func failedFilmPath(r *run.Run, path string) (failed string, err error) {
	const mostTries = 20
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension) + ".failed"
	sort := safefile.Sort{Name: "a failed recording", Holds: failedFilmSeal.Unbroken}
	failed = stem + extension
	for try := 2; ; try++ {
		if err = sort.MayReplace(r.Host.Config().Files, failed); err == nil || try > mostTries {
			return failed, err
		}
		failed = fmt.Sprintf("%s-%d%s", stem, try, extension)
	}
}
