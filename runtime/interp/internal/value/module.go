package value

import (
	"fmt"
	"slices"

	"github.com/gridlang/gridlang/runtime/scene"
)

// Module is the state of one script. An exercise and a submission are one each.
type Module struct {
	Globals    []Value
	Names      map[string]int // each global's slot, for showing its value; replaced, never changed
	Random     Random
	Marks      scene.Marks // what the script has drawn over its global board
	Submission *Module     // of an exercise that is being marked
	Provider   *Module     // of a submission: the exercise, whose provided functions it calls
	Worlds     []World     // those that its code can name, oldest first
	OwnWorlds  []string    // the library's names that its code declares, or has yet to; replaced, never changed
	Library    Library
	Borrowed   []World // those of the library whose rules it has needed
	Restrictions
	index worldIndex
	mark  mark
}

// Library has the worlds that a script may name without declaring them.
type Library interface {
	// Kind returns the descriptor of the named world, which all modules share, or nil if there is none.
	Kind(name string) fmt.Stringer
	// Rules returns a new copy of that world's functions.
	Rules(name string) []Value
}

// World is a world that a script has declared. The copies of a module share its
// Kind, as they share its boards, but each has its own copy of the functions.
type World struct {
	Kind  fmt.Stringer // its descriptor, which this package need not know
	Rules []Value
}

// worldIndex finds the first count of a module's Worlds by kind and by name. A copy of the module starts its own.
type worldIndex struct {
	owner  *Module
	count  int
	byKind map[fmt.Stringer]int
	byName map[string]int
}

func (m *Module) indexWorlds() *worldIndex {
	index := &m.index
	if index.owner != m {
		*index = worldIndex{owner: m, byKind: map[fmt.Stringer]int{}, byName: map[string]int{}}
	}
	for ; index.count < len(m.Worlds); index.count++ {
		kind := m.Worlds[index.count].Kind
		index.byKind[kind], index.byName[kind.String()] = index.count, index.count
	}
	return index
}

// KindNamed returns the Kind of the latest of the module's Worlds that has a name, or nil.
func (m *Module) KindNamed(name string) fmt.Stringer {
	if i, ok := m.indexWorlds().byName[name]; ok {
		return m.Worlds[i].Kind
	}
	return nil
}

// RulesOf returns the module's copy of the functions of a world, declared or borrowed, or nil.
func (m *Module) RulesOf(kind fmt.Stringer) []Value {
	if last := len(m.Worlds) - 1; last >= 0 && m.Worlds[last].Kind == kind { // as in most scripts
		return m.Worlds[last].Rules
	}
	for _, world := range m.Borrowed {
		if world.Kind == kind {
			return world.Rules
		}
	}
	if i, ok := m.indexWorlds().byKind[kind]; ok {
		return m.Worlds[i].Rules
	}
	return nil
}

// The globals that every module has.
const (
	BoardSlot = iota
	SolutionSlot
)

// Restrictions bind a module's code at run time, whoever calls it.
type Restrictions struct {
	Sandboxed  bool // no files, and no standard input
	NoStepping bool // the exercise forbids step, and so after with a count
}

// module returns the copy of m, making it if this is the first time that m is met.
// A field is copied as it is, which suits whatever is replaced rather than changed in place.
func (c *cloner) module(m *Module) *Module {
	if m == nil || c.modules[m] != nil {
		return c.modules[m]
	}
	clone := *m
	clone.index = worldIndex{}
	c.modules[m] = &clone
	clone.Globals = c.items(m.Globals)
	clone.Worlds, clone.Borrowed = slices.Clone(m.Worlds), nil // the copy borrows its own when it needs them
	for i := range clone.Worlds {
		clone.Worlds[i].Rules = c.items(m.Worlds[i].Rules)
	}
	clone.Submission, clone.Provider = c.module(m.Submission), c.module(m.Provider)
	return &clone
}

// AddModule counts all that a module holds.
func (s *Sizer) AddModule(m *Module) {
	for ; m != nil && s.first(&m.mark); m = m.Submission {
		s.Add(m.Globals)
		for _, world := range slices.Concat(m.Worlds, m.Borrowed) {
			s.Add(world.Rules)
		}
		s.AddBytes(m.Marks.Bytes())
		s.AddModule(m.Provider)
	}
}

// AddBytes counts memory that no Value holds.
func (s *Sizer) AddBytes(bytes int64) { s.bytes += bytes }
