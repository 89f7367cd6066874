package worlds

import (
	"cmp"
	"errors"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// This file reads the files of a world that has the rule read_levels.

func (k *Kind) readsLevels() bool { return k.declaration != nil && k.declaration.has(readLevelsRule) }

func (k *Kind) firstLevel(r *run.Run, file *diag.Source) (Board, error) {
	cases, err := k.readLevels(r, file)
	switch {
	case err != nil:
		return nil, err
	case len(cases.List().Items) == 0:
		return nil, noBoardIn(file)
	}
	return cases.List().Items[0].Object().(*fileCase).board, nil
}

// readLevels returns a list with a case for each level that the rule finds in a file.
func (k *Kind) readLevels(r *run.Run, file *diag.Source) (value.Value, error) {
	called := msg.New("the rule was called as read_levels(text) on the text of %s", file.Name)
	// Older collections have their notes in another encoding, which is no reason to refuse their boards.
	text := value.String(strings.ToValidUTF8(file.Text, "\uFFFD"))
	result, err := r.CallRule(k.functionsIn(r.Module)[readLevelsRule], text)
	switch {
	case errors.Is(err, world.ErrBudget) || err != nil && r.Context().Err() != nil:
		return result, err
	case err != nil && k.shared:
		d := diag.From(err)
		words := d.Words()
		words.Message = msg.New("cannot read %s as %s: %s", file.Name, k.Name, words.Message)
		return result, d.Reword(words).WithHint("grid doc %s tells which forms it reads", k.Name)
	case err != nil:
		return result, diag.From(err).WithDetail(called)
	}
	place := k.declaration.rules[readLevelsRule]
	levels, isSequence := result.Sequence()
	if !isSequence {
		return result, diag.New(place, "the rule read_levels must give a list of (title, board), but it gave %s", result.Noun()).WithDetail(called)
	}
	cases, err := value.MakeItems(&r.Account, len(levels))
	for i := range cases {
		c := k.caseOf(levels[i])
		if c == nil {
			return result, diag.New(place, "the rule read_levels must give a list of (title, board), but level %d is %s", i+1, value.Brief(levels[i])).
				WithDetail(called).WithHint("a title is a string or none, and the board comes from grid %s from ROWS", k.Name)
		}
		cases[i] = value.Of(c)
	}
	return value.NewList(&r.Account, cases), cmp.Or(err, r.AllocN(uint64(len(cases)), boardSize))
}

// caseOf returns the case of a pair of a title and a board of this kind, and nil for any other value.
func (k *Kind) caseOf(level value.Value) *fileCase {
	pair, _ := level.Sequence()
	if len(pair) != 2 || !pair[0].Is(value.KindString) && pair[0] != value.None() {
		return nil
	}
	if b, ok := BoardOf(pair[1]); ok && b.World() == k {
		return &fileCase{title: pair[0], board: b, fields: caseFields}
	}
	return nil
}
