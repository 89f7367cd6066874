package scene

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/runtime/world"
)

// namedFigure is a figure that a look can ask for.
type namedFigure struct {
	name   string
	figure Figure
	facing world.Dir
}

var namedFigures = [...]namedFigure{
	{name: "floor"}, {name: "wall", figure: Wall}, {name: "box", figure: Box}, {name: "target", figure: Target},
	{name: "nut", figure: Nut}, {name: "larry", figure: Larry}, {name: "home", figure: Home}, {name: "key", figure: Key},
	{name: "door", figure: Door}, {name: "flag", figure: Flag}, {name: "water", figure: Water}, {name: "block", figure: Block},
	{"robot-up", Robot, world.Up}, {"robot-down", Robot, world.Down},
	{"robot-left", Robot, world.Left}, {"robot-right", Robot, world.Right},
}

// figureNames returns the words by which a look names figures.
func figureNames() []string {
	names := make([]string, len(namedFigures))
	for i, f := range namedFigures {
		names[i] = f.name
	}
	return names
}

// LookError says why a look cannot be read, and how to mend it.
type LookError struct {
	Message, Hint msg.Message
	Mended        string // the look that was probably meant; may be empty
}

func (e *LookError) Error() string { return e.Message.String() }

// ReadLook returns the piece for a character of a declared world. A look is
// words apart by spaces, the first drawn on top: figures, colours and single
// characters. A colour lies on what follows it, so "red key" is a red key, and
// "key red" is a key on a red floor. The error is a *LookError.
func ReadLook(glyph rune, look string) (Piece, error) {
	p := Piece{Glyph: string(glyph)}
	var layers []Layer
	color := NoColor // the one that waits for a figure
	for word := range strings.FieldsSeq(look) {
		if c, ok := ColorNamed(word); ok {
			if color != NoColor {
				return Piece{}, &LookError{
					Message: msg.New("the look %q has two colours in a row", look),
					Hint:    msg.New(`a colour goes before the figure that it colours, or last for the floor, as in "red key green"`),
				}
			}
			color = c
			continue
		}
		one, err := readFigure(word, look)
		switch {
		case err != nil:
			return Piece{}, err
		case one.Figure == Empty: // the floor, which is there anyway
			p.Floor, color = max(p.Floor, color), NoColor
			continue
		case len(layers) == MaxLayers:
			return Piece{}, &LookError{Message: msg.New("the look %q has more than %d figures", look, MaxLayers), Hint: msg.New("leave out those that the others hide")}
		case (one.Figure == Symbol || one.Figure == Robot) && slices.ContainsFunc(layers, func(l Layer) bool { return l.Figure == one.Figure }):
			return Piece{}, &LookError{Message: msg.New("in the look %q, %q would be hidden", look, word), Hint: msg.New("a cell has room for one character and one robot")}
		}
		p.Text, p.Facing = p.Text+one.Text, max(p.Facing, one.Facing)
		layers, color = append(layers, Layer{one.Figure, color}), NoColor
	}
	if color != NoColor {
		p.Floor = color
	}
	if len(layers) > 0 {
		p.Figure, p.Color = layers[0].Figure, layers[0].Color
		copy(p.Under[:], layers[1:])
	}
	return p, nil
}

// readFigure returns the piece that has only the figure or the character which a word of a look names.
func readFigure(word, look string) (Piece, error) {
	names := figureNames()
	if i := slices.Index(names, word); i >= 0 {
		return Piece{Figure: namedFigures[i].figure, Facing: namedFigures[i].facing}, nil
	}
	// Keyboards put a variation selector after many an emoji, which is still one character to its user.
	if r, size := utf8.DecodeRuneInString(word); unicode.IsGraphic(r) && (size == len(word) || word[size:] == "\uFE0F") {
		return Character(r), nil
	}
	bad := &LookError{Message: msg.New("%q is no figure, colour or single character", word)}
	bad.Hint = msg.New("a look is made of figures (%s), colours (%s) and single characters", strings.Join(names, " "), strings.Join(ColorNames(), " "))
	if word == "robot" {
		bad.Hint = msg.New("say which way it faces: robot-up, robot-down, robot-left or robot-right")
	} else if near, ok := spell.Nearest(word, append(names, ColorNames()...)); ok {
		words := strings.Fields(look)
		words[slices.Index(words, word)] = near
		bad.Hint, bad.Mended = msg.New("did you mean %q?", near), strings.Join(words, " ")
	}
	return Piece{}, bad
}
