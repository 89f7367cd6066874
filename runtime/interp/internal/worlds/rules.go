package worlds

import (
	"errors"
	"math"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// rules calls the rules of one declared world on one machine, and checks what they give.
type rules struct {
	run       *run.Run
	kind      *Kind
	functions []value.Value // by rule
	estimator run.Estimator
}

// rulesFor returns the rules of a board's world, which must have the one that what, a statement or function, needs.
func rulesFor(r *run.Run, b *declaredBoard, needed rule, what msg.Text) (rules, error) {
	if !b.kind.declaration.has(needed) {
		return rules{}, b.kind.missing(needed, what)
	}
	if functions := b.kind.functionsIn(r.Module); functions != nil {
		return rules{run: r, kind: b.kind, functions: functions}, nil
	}
	return rules{}, fault.New("the rules of the world %s cannot be used here, since another script declared it", b.kind.Name)
}

func (rs *rules) has(r rule) bool { return rs.kind.declaration.has(r) }

// call calls a rule on a board, and on a move unless that is Unset.
func (rs *rules) call(r rule, b *declaredBoard, move value.Value) (result value.Value, err error) {
	m := rs.run
	switch {
	case r == estimateRule && rs.kind.shared:
		result, err = m.CallTrusted(rs.functions[r], value.Of(b))
	case r == estimateRule:
		result, err = m.CallEstimate(&rs.estimator, rs.functions, int(r), value.Of(b))
	case move.IsUnset():
		result, err = m.CallRule(rs.functions[r], value.Of(b))
	default:
		result, err = m.CallRule(rs.functions[r], value.Of(b), move)
	}
	if err == nil || errors.Is(err, world.ErrBudget) || m.Context().Err() != nil {
		return result, err
	}
	// The failed call is still standing, so the machine's place is the rule's line.
	d := fault.At(m.Site(), err)
	if rs.kind.shared && !errors.Is(err, value.ErrOutOfMemory) { // the usual hints are for whoever wrote the rule
		d.WithHint("the board lacks something that the rules need; grid doc %s shows them, and a board", rs.kind.Name)
	}
	return result, withBoard(d, r, b, move)
}

// failedRule is the Code of an error that tells what a rule was given.
const failedRule diag.Code = "failed-rule"

// withBoard adds to a rule's error what the rule was given, unless a rule that this one called has done so.
func withBoard(d *diag.Diagnostic, r rule, b *declaredBoard, move value.Value) error {
	if d.Code == failedRule {
		return d
	}
	call := r.String() + "(b)"
	if !move.IsUnset() {
		call = r.String() + "(b, " + value.Brief(move) + ")"
	}
	return d.WithCode(failedRule).WithDetail(msg.New("the rule was called as %s on this board:", call), b.excerpt())
}

// indentedRows returns the rows of a board for a message or, if it is large, its summary.
func (b *plainBoard) indentedRows() string {
	const mostRows, mostCols = 30, 100
	picture := summary(b)
	if b.rows <= mostRows && b.cols <= mostCols {
		picture = strings.Map(func(r rune) rune {
			if r == '\n' {
				return r
			}
			return visible(r)
		}, b.String())
	}
	return "  " + strings.ReplaceAll(picture, "\n", "\n  ")
}

// excerpt returns the board for an error's detail: its picture and its state.
func (b *plainBoard) excerpt() msg.Message {
	excerpt := msg.Verbatim(b.indentedRows())
	if b.state == nil {
		return excerpt
	}
	return msg.Join("\n  ", excerpt, msg.New("with the state %s", value.Brief(b.state.value)))
}

// wrongResult refuses what a rule gave. It points at the rule, whose call is over.
func (rs *rules) wrongResult(r rule, b *declaredBoard, move, result value.Value) error {
	got, hint := msg.Verbatim(value.Brief(result)), msg.Message{}
	other, isBoard := BoardOf(result)
	switch {
	case isBoard:
		got, hint = describe(other), earlierDeclarationHint(other, rs.kind)
		if hint.IsZero() && (r == moveRule || r == nextRule) {
			hint = msg.New("make it from b with put, or with grid %s from ROWS", rs.kind.Name)
		}
	case result == value.None():
		hint = msg.New("a function that ends without return gives none")
	case r == moveRule && result.Is(value.KindBool):
		hint = msg.New("return none where the move is not possible, and otherwise a board, as put(b, ...) gives it")
	case r == solvedRule:
		hint = msg.New(`compare it with something, as in return find(b, "$") == []`)
	case r == costRule && result.IsFloat():
		hint = msg.New("scale the costs up to whole numbers, as in 10 and 14 for 1 and 1.4")
	}
	gives := msg.New(ruleForms[r].gives)
	switch r {
	case moveRule:
		gives = msg.New("the next %s board, or none if the move is not possible", rs.kind.Name)
	case nextRule:
		gives = msg.New("the %s board one step later", rs.kind.Name)
	case estimateRule:
		gives = msg.New("a number or none")
	}
	refusal := diag.New(rs.kind.declaration.rules[r], "the rule %s must give %s, but it gave %s", r, gives, got)
	return withBoard(refusal.Hinting(hint), r, b, move)
}

// boardFrom calls a rule that gives a board. The rule move may give none, for which the board is nil.
func (rs *rules) boardFrom(r rule, b *declaredBoard, move value.Value) (*declaredBoard, error) {
	result, err := rs.call(r, b, move)
	if err != nil || r == moveRule && result == value.None() {
		return nil, err
	}
	if result.Is(value.KindObject) {
		if next, ok := result.Object().(*declaredBoard); ok && next.kind == rs.kind {
			return next, nil
		}
	}
	return nil, rs.wrongResult(r, b, move, result)
}

// move returns the board after a move, or nil if the move is not possible.
func (rs *rules) move(b *declaredBoard, move value.Value) (*declaredBoard, error) {
	return rs.boardFrom(moveRule, b, move)
}

// moves returns the moves to try on a board, in a slice that must not be changed.
func (rs *rules) moves(b *declaredBoard) ([]value.Value, error) {
	if !rs.has(movesRule) {
		return rs.kind.declaration.moves, nil
	}
	result, err := rs.call(movesRule, b, value.Unset())
	if err != nil {
		return nil, err
	}
	moves, err := readMoveList(&rs.run.Account, result)
	return moves, rs.blameRule(movesRule, b, err)
}

// solved reports whether a board is solved. Without the rule, none is.
func (rs *rules) solved(b *declaredBoard) (bool, error) {
	if !rs.has(solvedRule) {
		return false, nil
	}
	result, err := rs.call(solvedRule, b, value.Unset())
	if err == nil && !result.Is(value.KindBool) {
		err = rs.wrongResult(solvedRule, b, value.Unset(), result)
	}
	return result == value.Bool(true), err
}

func (rs *rules) cost(b *declaredBoard, move value.Value) (int64, error) {
	if !rs.has(costRule) {
		return 1, nil
	}
	result, err := rs.call(costRule, b, move)
	cost, whole := result.Whole()
	if err == nil && (!whole || cost < 0) {
		err = rs.wrongResult(costRule, b, move, result)
	}
	return cost, err
}

// estimate returns the rule's guess, or search.Hopeless for none. Costs are ints, so a float is rounded up, which keeps a sound guess sound.
func (rs *rules) estimate(b *declaredBoard) (int64, error) {
	const roundingError = 1e-9
	result, err := rs.call(estimateRule, b, value.Unset())
	guess, isNumber := result.Number()
	switch {
	case err != nil:
		return 0, err
	case result == value.None():
		return search.Hopeless, nil
	case !isNumber:
		return 0, rs.wrongResult(estimateRule, b, value.Unset(), result)
	case result.IsInt():
		return min(max(result.Int(), -search.MaxCost), search.MaxCost), nil
	}
	return int64(min(max(math.Ceil(guess-roundingError), -search.MaxCost), search.MaxCost)), nil
}

// canonical returns the key that a board has in common with those that are like it, and its hash.
func (rs *rules) canonical(b *declaredBoard) (key value.Value, hash uint64, err error) {
	if key, err = rs.call(canonicalRule, b, value.Unset()); err != nil {
		return key, 0, err
	}
	hash, err = hashAs(&rs.run.Account, key, "the result of canonical")
	return key, hash, rs.blameRule(canonicalRule, b, err)
}

// blameRule points an error that refuses a rule's result at the rule.
func (rs *rules) blameRule(r rule, b *declaredBoard, err error) error {
	if refusal, ok := errors.AsType[*diag.Diagnostic](err); ok {
		return withBoard(fault.At(rs.kind.declaration.rules[r], refusal), r, b, value.Unset())
	}
	return err
}

// number returns what the rule solved, cost or estimate gives, with 1 for true.
func (rs *rules) number(r rule, b *declaredBoard, move value.Value) (int64, error) {
	switch r {
	case costRule:
		return rs.cost(b, move)
	case estimateRule:
		return rs.estimate(b)
	}
	solved, err := rs.solved(b)
	if solved {
		return 1, err
	}
	return 0, err
}
