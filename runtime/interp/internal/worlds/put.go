package worlds

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
)

// BoardOf is value.As for a Board. Not being generic, it is quick enough for the rules of a search.
func BoardOf(v value.Value) (Board, bool) {
	if !v.Is(value.KindObject) {
		return nil, false
	}
	b, ok := v.Object().(Board)
	return b, ok
}

// needPlain returns the content of the plain or declared board that a function, which what names, is given.
func needPlain(a *value.Account, v value.Value, what string) (*plainBoard, error) {
	if b := plainOf(v); b != nil {
		return b, nil
	}
	b, ok := BoardOf(v)
	if !ok {
		return nil, fault.New("%s needs a board, not %s", what, v.Noun()).Hinting(vm.UsageHint(what))
	}
	if _, isEmpty := b.(*emptyGrid); isEmpty {
		_, err := among[Canvas](a, b, msg.Verbatim(what), can[Canvas])
		return nil, err
	}
	return nil, fault.New("%s is for a plain or declared board, but this is %s", what, describe(b)).
		WithHint("grid plain from b gives a plain board with the same picture; place and remove change this one")
}

// PutPairs returns the board in which each of some cells holds what follows it among the pairs.
func PutPairs(a *value.Account, board value.Value, pairs []value.Value) (value.Value, error) {
	b, err := needPlain(a, board, "put")
	if err != nil {
		return board, err
	}
	edits := make([]plain.Edit, 0, 8)
	for ; len(pairs) > 0; pairs = pairs[2:] {
		var e plain.Edit
		if e.Index, err = b.indexOf(pairs[0]); err != nil {
			return board, err
		}
		if e.Cell, err = b.kind.readContent(pairs[1]); err != nil {
			return board, err
		}
		edits = append(edits, e)
	}
	next, err := b.edit(a, edits)
	if declared, ok := next.(*declaredBoard); ok { // spares a search the conversion between interfaces
		return value.Of(declared), err
	}
	return Value(next, err)
}

// PutMap returns the board in which each cell that is a key of the map holds its value.
func PutMap(a *value.Account, board value.Value, changes *value.Map) (value.Value, error) {
	if err := a.AllocN(uint64(changes.Len()), 2*value.Size+plain.EditSize); err != nil {
		return board, err
	}
	pairs := make([]value.Value, 0, 16)
	for cell, content := range changes.All() {
		pairs = append(pairs, cell, content)
	}
	return PutPairs(a, board, pairs)
}

// Put returns the board in which a cell, or each of several, holds the content.
func Put(a *value.Account, board, where, content value.Value) (value.Value, error) {
	if where.IsPair() {
		return PutPairs(a, board, []value.Value{where, content})
	}
	b, err := needPlain(a, board, "put")
	if err != nil {
		return board, err
	}
	c, err := b.kind.readContent(content)
	if err != nil {
		return board, err
	}
	cells, err := CellsOn(a, b, where)
	if err != nil {
		return board, err
	}
	return Value(b.fill(a, c, cells))
}
