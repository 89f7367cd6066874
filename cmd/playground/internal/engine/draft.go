package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/shipped"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/world"
)

// DraftRequest asks for one of a script's pictures, after at most one edit to it.
type DraftRequest struct {
	Script  Script `json:"script"`
	Picture *int   `json:"picture,omitempty"` // without it, the last that starts before the Cursor
	Cursor  int    `json:"cursor"`

	Stroke *Stroke `json:"stroke,omitempty"`
	Swap   []Cell  `json:"swap,omitempty"`
	Size   []int   `json:"size,omitempty"` // rows and columns
	Add    string  `json:"add,omitempty"`  // the kind of a picture to add
}

// Stroke is cells painted with one brush.
type Stroke struct {
	Brush int    `json:"brush"`
	Cells []Cell `json:"cells"`
}

// Draft is a picture that is being drawn. Its board is the one frame of the view "draft".
type Draft struct {
	Lines   []int    `json:"lines"` // on which the script's pictures start
	Picture int      `json:"picture"`
	Fault   string   `json:"fault,omitempty"` // why it cannot be drawn on
	Kinds   []string `json:"kinds"`           // that can be added
	Kind    string   `json:"kind"`
	Rows    int      `json:"rows"`
	Cols    int      `json:"cols"`
	Brushes []Brush  `json:"brushes"`         // none where pieces are swapped instead
	Place   *Place   `json:"place,omitempty"` // of the picture, before the Change
	Change  *Change  `json:"change,omitempty"`
}

// Brush is something that can be put on a cell.
type Brush struct {
	Name    string         `json:"name"`
	Drawing render.Drawing `json:"drawing"`
}

// Change replaces a stretch of the script.
type Change struct {
	From   int    `json:"from"`
	To     int    `json:"to"`
	Insert string `json:"insert"`
}

// blanks are the pictures that can be added to a script.
var blanks = []struct{ kind, text string }{
	{"robots", "grid robots {\n  ......\n  .R....\n  ......\n  ......\n}"},
	{"nuts", "grid nuts {\n  L.....\n  ......\n  ......\n  ......\n}"},
	{"puzzle", "grid puzzle {\n  1 2 3\n  4 5 6\n  7 8 0\n}"},
	{"plain", "grid plain {\n  ......\n  ......\n  ......\n  ......\n}"},
	{"sokoban", "grid sokoban from [\n  \"#######\",\n  \"#     #\",\n  \"#@ $ .#\",\n  \"#     #\",\n  \"#######\",\n]"},
	{"rush", "grid rush {\n  ......\n  ...B..\n  AA.B..\n  ......\n  ......\n  ......\n}"},
	{"klotski", "grid klotski {\n  ABBC\n  ABBC\n  ....\n  ....\n  ....\n}"},
	{"peg", "grid peg {\n  .....\n  ..o..\n  .oo..\n  .....\n}"},
	{"lights", "grid lights {\n  .....\n  ..O..\n  .OOO.\n  ..O..\n  .....\n}"},
	{"ice", "grid ice {\n  @...#.\n  ......\n  ......\n  ...E..\n}"},
	{"keys", "grid keys {\n  @..#..\n  ...A..\n  ...#..\n  a..#.E\n}"},
	{"knight", "grid knight {\n  N....\n  .....\n  .....\n  ....p\n}"},
	{"terrain", "grid terrain {\n  @.ff..\n  ..~~..\n  ..~~..\n  ..ff.E\n}"},
	{"life", "grid life {\n  .o......\n  ..o.....\n  ooo.....\n  ........\n  ........\n  ........\n}"},
}

func (e *Engine) draft(ctx context.Context, r DraftRequest) (result Draft, _ error) {
	text := r.Script.Text
	for _, blank := range blanks {
		if result.Kinds = append(result.Kinds, blank.kind); blank.kind == r.Add {
			result.Change, r.Script.Text = withPicture(r.Script, blank.text)
		}
	}
	start, err := e.contextOf(ctx, r.Script)
	if err != nil {
		return result, err
	}
	pictures := start.Session.Pictures(ctx, r.Script.source())
	if len(pictures) == 0 {
		if _, err := e.format(ctx, r.Script); err != nil {
			result.Fault = e.say("mend the script first, at %s", inOneLine(err))
		}
		return result, nil
	}
	cursor := byteOffset(text, r.Cursor)
	for i, picture := range pictures {
		line, _ := picture.Span.Position()
		if result.Lines = append(result.Lines, line); picture.Span.Start <= cursor && cursor < len(text) {
			result.Picture = i
		}
	}
	if r.Picture != nil {
		result.Picture = max(0, min(*r.Picture, len(pictures)-1))
	}
	picture := pictures[result.Picture]
	if picture.Err != nil {
		result.Fault = e.say("mend this picture first, at %s", inOneLine(picture.Err))
		return result, nil
	}
	draft, err := edited(picture.Draft, r)
	if err != nil {
		return result, err
	}
	result.Place = placeOf(picture.Span)
	if source := draft.Source(); source != picture.Draft.Source() {
		result.Change = &Change{result.Place.From, result.Place.To, strings.ReplaceAll(source, "\n", "\n"+indentAt(text, picture.Span.Start))}
	}
	board := draft.Board()
	e.drafted = board
	result.Kind, result.Rows, result.Cols = board.Kind(), board.Rows(), board.Cols()
	const swatchSide = 72
	for _, brush := range draft.Palette() {
		name := msg.Shipped(shipped.Key(brush.Name))
		if strings.HasSuffix(brush.Name, " block") { // a world may have a whole alphabet of them
			name = msg.New("block %s", brush.Piece.Glyph)
		}
		result.Brushes = append(result.Brushes, Brush{name.In(e.language), render.SketchPiece(brush.Piece, swatchSide)})
	}
	return result, nil
}

// withPicture adds a picture to a script, and returns the change and the text that it makes.
func withPicture(script Script, picture string) (*Change, string) {
	at := placeForPicture(script)
	before, after := strings.TrimRight(script.Text[:at], " \t\n"), strings.TrimLeft(script.Text[at:], " \t\n")
	insert := picture + "\n"
	if before != "" {
		insert = "\n\n" + insert
	}
	if after != "" {
		insert += "\n"
	}
	return &Change{text.UTF16Length(before), text.UTF16Length(script.Text) - text.UTF16Length(after), insert}, before + insert + after
}

// placeForPicture returns the offset at which a picture comes before all that may use the board:
// after the statement that makes the script's first board or, without one, after its leading declarations.
func placeForPicture(script Script) int {
	file, _ := lang.ParsePartial(script.source())
	if file == nil {
		return len(script.Text)
	}
	next := slices.IndexFunc(file.Stmts, makesBoard) + 1
	for next < len(file.Stmts) && isDeclaration(file.Stmts[next]) {
		next++
	}
	if next == len(file.Stmts) {
		return len(script.Text)
	}
	// A comment right above the statement stays with it, unless it heads the script.
	at := file.Stmts[next].Span().Start
	lines := strings.SplitAfter(script.Text[:at], "\n")
	first := len(lines) - 1
	for first > 0 && strings.HasPrefix(lines[first-1], "#") {
		first--
	}
	if first > 0 && lines[len(lines)-1] == "" {
		at -= len(strings.Join(lines[first:], ""))
	}
	return at
}

func makesBoard(stmt ast.Stmt) bool {
	if alone, ok := stmt.(*ast.ExprStmt); ok {
		switch alone.X.(type) {
		case *ast.Grid, *ast.Load:
			return true
		}
	}
	return false
}

func isDeclaration(stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.World, *ast.FuncDecl, *ast.Include, *ast.Exercise:
		return true
	}
	return false
}

func edited(draft interp.Draft, r DraftRequest) (_ interp.Draft, err error) {
	switch {
	case len(r.Size) == 2:
		return draft.Resize(r.Size[0], r.Size[1])
	case len(r.Swap) == 2:
		return draft.Swap(world.Cell(r.Swap[0]), world.Cell(r.Swap[1]))
	case r.Stroke != nil:
		palette := draft.Palette()
		if r.Stroke.Brush < 0 || r.Stroke.Brush >= len(palette) {
			return draft, fmt.Errorf("there is no brush %d", r.Stroke.Brush)
		}
		for _, cell := range r.Stroke.Cells {
			// A stroke passes over a cell that refuses it, such as Larry's; only a lone click gets the reason.
			if next, err := draft.Draw(world.Cell(cell), palette[r.Stroke.Brush]); err == nil {
				draft = next
			} else if len(r.Stroke.Cells) == 1 {
				return draft, err
			}
		}
	}
	return draft, nil
}

// indentAt returns the white space at the start of the line that holds an offset.
func indentAt(text string, offset int) string {
	line := text[strings.LastIndexByte(text[:offset], '\n')+1 : offset]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}
