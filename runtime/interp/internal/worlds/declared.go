package worlds

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// rule is one of the names that have a meaning in a world.
type rule uint8

const (
	movesRule rule = iota
	moveRule
	solvedRule
	costRule
	estimateRule
	nextRule
	canonicalRule
	drawnAsRule
	readLevelsRule
	ruleCount
)

// These names have a meaning in a world too, but are never functions.
const cellsName, admissibleName = "cells", "admissible"

// ruleForms has each rule's name, its parameters, and what it gives.
var ruleForms = [ruleCount]struct {
	name   string
	params []string
	gives  msg.Text
}{
	movesRule:    {"moves", []string{"b"}, "a list of the moves to try"},
	moveRule:     {"move", []string{"b", "m"}, "the next board, or none if the move is not possible"},
	solvedRule:   {"solved", []string{"b"}, "true or false"},
	costRule:     {"cost", []string{"b", "m"}, "an int of at least 0"},
	estimateRule: {"estimate", []string{"b"}, "a guess at the cost still to come, as a number, or none if b cannot be solved"},
	nextRule:     {"next", []string{"b"}, "the board one step later"},

	canonicalRule:  {"canonical", []string{"b"}, "a value that is the same for boards that are alike"},
	drawnAsRule:    {"drawn_as", []string{"b"}, "the board to draw in place of b, a plain one or one of this world"},
	readLevelsRule: {"read_levels", []string{"text"}, "a list of (title, board)"},
}

func (r rule) String() string { return ruleForms[r].name }

// heading returns the start of the rule's definition, as in fn move(b, m).
func (r rule) heading() string {
	return fmt.Sprintf("fn %s(%s)", r, strings.Join(ruleForms[r].params, ", "))
}

func ruleNamed(name string) (rule, bool) {
	for r := range ruleCount {
		if r.String() == name {
			return r, true
		}
	}
	return 0, false
}

// declaration is what a script has said of a world, but for the rules
// themselves. Those see the script's variables, so each copy of its module has its own.
type declaration struct {
	site  diag.Span            // of the world's name
	rules [ruleCount]diag.Span // of the name of each rule that is defined
	moves []value.Value        // those to try, unless a rule gives them
	names []string             // all that the world defines

	admissible bool // the world vouches for its estimate
}

func (d *declaration) has(r rule) bool { return d.rules[r].Source != nil }

// allows reports whether a world has a rule or, being no declared one, needs none.
func (d *declaration) allows(r rule) bool { return d == nil || d.has(r) }

// Declare adds a world to a module, as yet without cells or rules. It hides any earlier one of its name.
func Declare(a *value.Account, module *value.Module, name diag.Span) error {
	d := &declaration{site: name, moves: Moves{dirs: directions[:straightMoves]}.Values()}
	kind := newPlainKind(&Kind{Name: norm.NFC.String(name.Text()), TakesGoal: true, sample: (*declaredBoard)(nil), declaration: d})
	rules := slices.Repeat([]value.Value{value.None()}, int(ruleCount))
	module.Worlds = append(module.Worlds, value.World{Kind: kind, Rules: rules})
	return a.Alloc(1024)
}

// Define tells the world that the module declared last of one of its names, which has just been given a value.
func Define(a *value.Account, module *value.Module, name diag.Span, v value.Value) error {
	latest := module.Worlds[len(module.Worlds)-1]
	kind := latest.Kind.(*Kind)
	d := kind.declaration
	d.names = append(d.names, name.Text())
	r, isRule := ruleNamed(name.Text())
	switch {
	case name.Text() == cellsName:
		return kind.defineCells(a, v)
	case name.Text() == admissibleName:
		if d.admissible = v == value.Bool(true); !v.Is(value.KindBool) {
			return wrongAdmissible(v.Noun())
		}
		return nil
	case !isRule:
		return nil
	case r == movesRule && !v.Is(value.KindFunction):
		moves, err := readMoveList(a, v)
		d.moves, d.rules[r] = slices.Clone(moves), diag.Span{}
		return err
	case !v.Is(value.KindFunction):
		return fault.New("in a world, %s is a rule, and cannot be %s", r, v.Noun()).
			WithHint("it is written %s { ... }, and gives %s; give this value another name", r.heading(), ruleForms[r].gives)
	}
	if routine, ok := v.Function().Code.(*vm.Routine); ok {
		if err := CheckRule(r.String(), len(routine.Params)-routine.Optional, len(routine.Params)); err != nil {
			return err
		}
	}
	d.rules[r], latest.Rules[r] = name, v
	return nil
}

// CheckRule refuses a world's function, which takes from least to most arguments, if its name asks for something else.
func CheckRule(name string, least, most int) error {
	r, isRule := ruleNamed(name)
	switch wanted := len(ruleForms[r].params); {
	case name == cellsName:
		return fault.New("in a world, cells is the map of its characters, and cannot be a function").
			WithHint(`write let cells = {".": "floor", "#": "wall"}, or give the function another name`)
	case name == admissibleName:
		return wrongAdmissible(msg.New("a function"))
	case isRule && (wanted < least || wanted > most):
		return fault.Saying(msg.Plural(wanted, "the rule %s must take %d argument, not %d", "the rule %s must take %d arguments, not %d", r, wanted, most)).
			WithHint("it is written %s { ... }, and gives %s", r.heading(), ruleForms[r].gives)
	}
	return nil
}

func wrongAdmissible(noun any) error {
	return fault.New("in a world, admissible is true or false, and cannot be %s", noun).
		WithHint("let admissible = true says that the estimate never overstates; give anything else another name")
}

// JudgesBoard reports whether a world's function of that name is a rule that is useless unless it looks at its board.
func JudgesBoard(name string) bool {
	r, isRule := ruleNamed(name)
	return isRule && r != movesRule && r != costRule && r != readLevelsRule
}

// readMoveList returns the items of a collection of moves, in a slice that must not be changed.
func readMoveList(a *value.Account, v value.Value) ([]value.Value, error) {
	moves, isSequence := v.Sequence()
	if !isSequence {
		if _, err := value.Iterate(a, v); err != nil || v.Is(value.KindString) {
			return nil, fault.New("a world's moves must be a list, not %s", v.Noun()).WithHint("write them as in [U, D, L, R], or give them from fn moves(b)")
		}
		var err error
		if moves, err = value.Collect(a, v); err != nil {
			return nil, err
		}
	}
	for _, move := range moves {
		if _, err := hashAs(a, move, "a move"); err != nil {
			return nil, err
		}
	}
	return moves, a.Work(int64(len(moves) / 4))
}

// missing returns the error for something, which what names, that needs a rule the world lacks.
func (k *Kind) missing(r rule, what msg.Text) error {
	hint := msg.New("add %s { ... } to the world; it gives %s", r.heading(), ruleForms[r].gives)
	ownNames := slices.DeleteFunc(slices.Clone(k.declaration.names), func(name string) bool {
		_, isRule := ruleNamed(name)
		return isRule || name == cellsName || name == admissibleName
	})
	if near, ok := spell.Nearest(r.String(), ownNames); ok {
		hint = msg.New("the world has %s, but the rule must be called %s", near, r)
	}
	return fault.New("%s needs the rule %s, which the world %s does not have", what, r, k.Name).Hinting(hint)
}

// topic returns the page of help that the declaration amounts to.
func (d *declaration) topic(k *Kind) manual.Entry {
	line, _ := d.site.Position()
	var details []string
	for _, letter := range k.Letters {
		details = append(details, fmt.Sprintf("  %-4s %s", value.Brief(letter.Placed.Content), strings.Join(strings.Fields(letter.Name), " ")))
	}
	if d.has(moveRule) && !d.has(movesRule) && len(d.moves) > 0 {
		details = append(details, "Its moves are "+fewOf(len(d.moves), 12, Moves{values: d.moves}.Text).String()+".")
	}
	var rules []string
	for r := range ruleCount {
		if d.has(r) {
			rules = append(rules, "`"+r.String()+"`")
		}
	}
	if rules == nil {
		details = append(details, "It has no rules. See `world`.")
	} else {
		details = append(details, "Its rules are "+msg.And(rules).String()+". See `world`.")
	}
	return manual.Entry{
		Summary: "The world that line %d of %s declares.", Args: []any{line, d.site.Source.Name},
		Details: strings.Join(details, "\n"),
		Example: "grid " + k.Name + " 5 x 5",
	}
}
