package worlds

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/picture"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
	"github.com/gridlang/gridlang/runtime/scene"
)

// alphabet is what the cells of a plain or declared board may hold, and how each is drawn.
type alphabet struct {
	blank plain.Cell // the empty cell
	// listed is what a world's cells names, in its order. If that is nothing, any cell is allowed and drawn as itself.
	listed  []plain.Cell
	allowed plain.Query // the same cells
	larry   plain.Query // those that are drawn with Larry
	looks   map[plain.Cell]scene.Piece
	inUse   bool // a board has been made with it, so it may not change
}

func (al *alphabet) allows(c plain.Cell) bool { return al.listed == nil || al.allowed.Has(c) }

// lists reports whether a world's cells names the character.
func (al *alphabet) lists(r rune) bool { return al.allowed.Has(plain.Char(r)) }

func (al *alphabet) piece(c plain.Cell) scene.Piece {
	switch {
	case al.listed != nil:
		return al.looks[c]
	case c.IsInt():
		return scene.Integer(c.Int())
	}
	return scene.Character(visible(c.Char()))
}

// visible returns a character that is safe to draw in place of r. A terminal would obey a control character.
func visible(r rune) rune {
	if unicode.IsControl(r) {
		return utf8.RuneError
	}
	return r
}

// contentOf returns the cell that a value stands for, if it is one character or an int. A line end is no cell.
func contentOf(v value.Value) (plain.Cell, bool) {
	if !v.Is(value.KindString) {
		return plain.Int(v.Int()), v.IsInt()
	}
	r, size := utf8.DecodeRuneInString(v.Str())
	// A variation selector may follow it, as keyboards put one after many an emoji.
	isOne := size == len(v.Str()) || strings.TrimLeftFunc(v.Str()[size:], picture.IsIgnorable) == ""
	return plain.Char(r), size > 0 && isOne && r != '\n' && r != '\r'
}

func contentValue(c plain.Cell) value.Value {
	if letter, ok := c.ASCII(); ok {
		return value.Character(letter)
	}
	if c.IsInt() {
		return value.Int(c.Int())
	}
	return value.String(c.String())
}

// readContent returns the cell that a value stands for, which the kind must allow.
func (k *Kind) readContent(v value.Value) (plain.Cell, error) {
	c, ok := contentOf(v)
	switch {
	case !ok:
		return c, notContent(v)
	case !k.alphabet.allows(c):
		return c, fault.New("%s is not a cell of %s", value.Brief(v), k.boardNoun()).Hinting(k.legend(c))
	}
	return c, nil
}

// CheckContent refuses a value that no board's cell can hold.
func CheckContent(v value.Value) error {
	if _, ok := contentOf(v); !ok {
		return notContent(v)
	}
	return nil
}

func notContent(v value.Value) error {
	hint := msg.New(`write it as in "#" or 7`)
	if v.Is(value.KindString) && utf8.RuneCountInString(v.Str()) > 1 {
		hint = msg.New("label(cell, text) writes a longer text over a cell")
	}
	return fault.New("a cell holds one character or one int, not %s", value.Brief(v)).Hinting(hint)
}

// legend is the hint for a cell that the kind does not allow.
func (k *Kind) legend(refused plain.Cell) msg.Message {
	listed := fewOf(len(k.alphabet.listed), 20, func(i int) string { return value.Brief(contentValue(k.alphabet.listed[i])) })
	if !refused.IsInt() && unicode.SimpleFold(refused.Char()) != refused.Char() && k.alphabet.lists(unicode.SimpleFold(refused.Char())) {
		return msg.New("the world's cells are %s; letter case counts", listed)
	}
	if k.shared {
		return msg.New("the world's cells are %s", listed)
	}
	return msg.New("the world's cells are %s; write it as one of them, or else add it to cells and make every rule treat it as it should", listed)
}

// defineCells reads the map that a world calls cells.
func (k *Kind) defineCells(a *value.Account, cells value.Value) error {
	const hint = `write it as in let cells = {".": "floor", "#": "wall", "@": "larry"}`
	switch {
	case !cells.Is(value.KindMap):
		return fault.New("a world's cells must be a map from each character to its look, not %s", cells.Noun()).WithHint(hint)
	case cells.Map().Len() == 0:
		return fault.New("a world's cells must list at least the empty cell").WithHint(hint)
	case k.alphabet.inUse:
		return fault.New("a board of the world %s was made before its cells were listed", k.Name).WithHint("move let cells to the top of the world")
	}
	if err := a.AllocN(uint64(cells.Map().Len()), 256); err != nil {
		return err
	}
	al := &alphabet{looks: map[plain.Cell]scene.Piece{}}
	var letters []Letter
	for key, look := range cells.Map().All() {
		c, piece, err := readLook(key, look)
		if err != nil {
			return err
		}
		al.listed, al.looks[c] = append(al.listed, c), piece
		al.allowed.Add(c)
		if piece.Has(scene.Larry) {
			al.larry.Add(c)
		}
		letters = append(letters, Letter{Name: look.Str(), Piece: piece, Placed: Placement{Content: key}})
	}
	al.blank = al.listed[0]
	k.alphabet, k.Letters = al, letters
	return nil
}

// CheckLook refuses one pair of a world's cells.
func CheckLook(key, look value.Value) error {
	_, _, err := readLook(key, look)
	return err
}

func readLook(key, look value.Value) (plain.Cell, scene.Piece, error) {
	c, ok := contentOf(key)
	if !ok {
		return c, scene.Piece{}, fault.New("a cell is one character or one int, not %s", value.Brief(key)).
			WithHint(`the character comes first and then its look, as in "#": "wall"`)
	}
	if !look.Is(value.KindString) {
		return c, scene.Piece{}, fault.New("the look of %s must be a string, not %s", value.Brief(key), look.Noun()).WithHint(`write it as in "wall" or "red key"`)
	}
	piece, err := scene.ReadLook(visible(c.Char()), look.Str())
	if bad, ok := errors.AsType[*scene.LookError](err); ok {
		return c, piece, fault.New("in the look of %s, %s", value.Brief(key), bad.Message).Hinting(bad.Hint).Because(bad)
	}
	if c.IsInt() {
		piece.Glyph = c.String()
	}
	return c, piece, err
}
