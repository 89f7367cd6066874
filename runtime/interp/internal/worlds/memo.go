package worlds

import (
	"errors"

	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/packed"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
)

// memo remembers what a world's rules have answered, and answers in their place for boards on which they would read
// the same. It pays the work that the call would have taken. A call that does anything more, such as print or
// fail, is always made. So a script cannot tell whether there is a memo.
type memo struct {
	*rules
	memory  *search.Memory
	base    *plainBoard
	packing *packed.Packing
	trees   [ruleCount]*packed.Trees // apart, so that an estimate's many leaves do not crowd the few of move out of the cache
	states  valueSet
	stateOf []*state // by their numbers in states
	bytes   int64    // the memory that has been counted

	leaves []leaf
	found  uint32   // the leaf that recall last came to
	items  []uint64 // what the leaves of move, next and moves list
	// credit is what each rule's trees may still grow by. It is earned mostly by the work that leaves save,
	// so a rule that reads nearly everything, or a state that never comes back, is seldom watched.
	credit    [ruleCount]int64
	gain      int64 // about how much time the memo has saved, in steps
	firstStep int64 // the work done before it
	misfit    error // why the latest board could not be packed

	// job plans ahead. While it is busy the trees of move and moves are its own, and nothing may be learnt.
	job  *job
	calm int // how many boards have been expanded since it last had to stop

	reads []plain.Read
	diff  []byte
	edits []plain.Edit
}

// leaf is an answer, and the work that it took. The answer is a number or, of a rule that gives more,
// how many items: the numbers of moves, or what to XOR a key's words with. For none it is below 0.
type leaf struct {
	work, answer int64
	items        int
}

func (l *leaf) itemsIn(items []uint64) []uint64 { return items[l.items:][:l.answer] }

const (
	unknownLeaf = iota
	opaqueLeaf  // the rule must be called
)

const (
	firstCredit, branchCredit, creditOfACall = 32768, 16, 1
	// The time that the memo takes to find a leaf, to find none, and to learn one, in steps.
	timeOfAUse, timeOfACall, timeOfALesson = 2, 6, 24
)

// memoAfter is how much work a search or a run of steps does before a memo is worth its start. Tests change it.
var memoAfter int64 = 100_000

// place is a board as its key, as itself, or as both.
type place struct {
	key   *search.Key
	board *declaredBoard
	// isMade tells that a move has just made the board, which a rule then changes more cheaply than one from the store.
	isMade bool
}

// newMemo returns a memo for the boards that differ from base, or nil where there can be none. The debugger, which sets a Solver, must see every call.
func newMemo(rs *rules, memory *search.Memory, base *plainBoard, width int) *memo {
	const mostCells, mostWidth = 1 << 18, 8
	if base.cells.Len() > mostCells || width > mostWidth || rs.run.Solver != nil {
		return nil
	}
	m := &memo{rules: rs, memory: memory, base: base, firstStep: rs.run.Steps(), job: new(job)}
	m.packing, m.leaves = packed.New(&base.cells, width), make([]leaf, opaqueLeaf+1)
	for r := range ruleCount {
		m.trees[r], m.credit[r] = packed.NewTrees(m.packing), firstCredit
	}
	m.grow(2 * int64(base.cells.Len()))
	_, _ = m.numberState(base.state)
	return m
}

// firstWidth returns how many bits a cell is first given in a key.
func (k *Kind) firstWidth() int {
	width := 2
	for width < 4 && 1<<width < len(k.alphabet.listed) {
		width++
	}
	return width
}

// isUseless reports whether the memo has lost more time than it may spend on learning.
func (m *memo) isUseless() bool { return -m.gain > 50_000+(m.run.Steps()-m.firstStep)/16 }

var errOtherForm = errors.New("the board has a form that no key can tell")

// pack returns in key the key of a board, given that of another.
func (m *memo) pack(key *search.Key, b, other *plainBoard, otherKey *search.Key) error {
	if *b.shape != *m.base.shape || !b.cells.SharesLayout(&m.base.cells) {
		return errOtherForm
	}
	*key = *otherKey
	m.diff, _ = b.cells.AppendDiff(m.diff[:0], &other.cells)
	m.edits = plain.AppendEdits(m.edits[:0], m.diff)
	for _, e := range m.edits {
		if err := m.packing.Set(key, e); err != nil {
			return err
		}
	}
	if b.state == other.state {
		return nil
	}
	state, err := m.numberState(b.state)
	if err != nil {
		return err
	}
	return m.packing.SetState(key, state)
}

func (m *memo) numberState(s *state) (uint32, error) {
	before := m.memory.Used
	id, isNew := m.states.add(m.memory, s.get(), s.hashOrZero(), value.SameKey)
	if m.bytes += m.memory.Used - before; isNew {
		m.stateOf = append(m.stateOf, s)
		m.grow(2*value.Size + 8)
	} else if !identical(m.states.at(id), s.get()) {
		return 0, errOtherForm
	}
	return id, nil
}

func (m *memo) grow(bytes int64) {
	m.bytes += bytes
	m.memory.Grow(bytes)
}

// boardAt returns the board of a place. The memo may be nil if the place has it.
func (m *memo) boardAt(p *place) *declaredBoard {
	if p.board == nil {
		m.edits = m.packing.AppendEdits(m.edits[:0], p.key)
		p.board = m.base.edited(m.edits, m.stateOf[m.packing.State(p.key)])
		if bytes := m.base.cells.TreeBytes(); p.isMade && p.board.share == nil && bytes > changeSize {
			p.board.share = &value.Share{Bytes: bytes}
		}
	}
	return p.board
}

// pays pays for a leaf's answer if it has one. Where the work would run out, the call must be made, and fail in its place.
// The memo may be nil if the leaf is unknown.
func (m *memo) pays(r rule, id uint32) bool {
	return id > opaqueLeaf && m.paysFor(r, 1, m.leaves[id].work)
}

// paysFor is pays for so many leaves of a rule, whose work has been added up.
func (m *memo) paysFor(r rule, leaves, work int64) bool {
	if !m.run.Charge(work) {
		return false
	}
	m.gain += work - leaves*timeOfAUse
	m.credit[r] += work
	return true
}

func (m *memo) interrupt() {
	m.job.interrupt()
	m.calm = 0
}

// lesson is a call of a rule that the memo could not answer.
type lesson struct {
	rule
	move            uint32 // which has a tree of its own; 0 for a rule that takes none
	key             *search.Key
	log             *plain.Log // nil unless the call is watched
	effects, traces uint64
	work            int64
	isOpaque        bool
}

// recall returns the leaf of a rule at a place, and has paid for it. If it returns nil, the call is to be made, after beginCall.
func (m *memo) recall(r rule, move uint32, p *place) *leaf {
	if r == moveRule || r == movesRule {
		m.interrupt()
	}
	m.trees[r].Look(p.key)
	if m.found = m.trees[r].Find(move); m.pays(r, m.found) {
		return &m.leaves[m.found]
	}
	return nil
}

// beginCall returns the lesson that a call is, and the board to make it on.
func (m *memo) beginCall(r rule, move uint32, p *place) (l lesson, b *declaredBoard) {
	b, m.gain = m.boardAt(p), m.gain-timeOfACall
	l = lesson{rule: r, move: move, key: p.key, effects: m.run.Effects}
	if m.credit[r] += creditOfACall; m.found != unknownLeaf || m.credit[r] < 0 || m.bytes > m.run.MemoryLimit()/8 {
		return l, b
	}
	m.gain -= timeOfALesson
	l.log, l.traces, l.work = &plain.Log{Reads: m.reads[:0]}, m.run.Traces(), m.run.Steps()
	watched := new(declaredBoard)
	watched.shape, watched.share, watched.cells, watched.state = b.shape, b.share, b.cells.Watched(l.log), b.state
	return l, watched
}

// endCall is told that a lesson's call is over, before anything else looks at its boards.
func (m *memo) endCall(l *lesson) {
	if l.log != nil {
		l.work, l.isOpaque = m.run.Steps()-l.work, l.log.Whole || m.run.Traces() != l.traces
		m.reads, l.log.Whole = l.log.Reads, true
	}
	if m.run.Effects != l.effects { // an estimate has changed its cache, and what it reads there is in no tree
		m.trees[estimateRule].Forget()
		if l.log != nil {
			m.credit[l.rule], l.log = m.credit[l.rule]-branchCredit*int64(len(m.reads)), nil
		}
	}
}

// learn remembers the answer of a lesson whose call was watched.
func (m *memo) learn(l *lesson, answer int64, items []uint64) {
	const leafBytes = 64 // with room to grow
	m.interrupt()
	trees := m.trees[l.rule]
	id, before := uint32(opaqueLeaf), trees.Bytes()
	if !l.isOpaque {
		id, m.leaves = uint32(len(m.leaves)), append(m.leaves, leaf{work: l.work, answer: answer, items: len(m.items)})
		m.items = append(m.items, items...)
		m.grow(leafBytes + 16*int64(len(items)))
	}
	trees.Look(l.key)
	m.credit[l.rule] -= branchCredit * int64(1+trees.Learn(l.move, m.reads, id))
	m.grow(trees.Bytes() - before)
}

// number is rules.number at a place.
func (m *memo) number(r rule, p *place, move uint32, moveValue value.Value) (int64, error) {
	if known := m.recall(r, move, p); known != nil {
		return known.answer, nil
	}
	l, b := m.beginCall(r, move, p)
	answer, err := m.rules.number(r, b, moveValue)
	if m.endCall(&l); l.log != nil && err == nil {
		m.learn(&l, answer, nil)
	}
	return answer, err
}

// after returns the place that the rule move or next leads to. Its key is put in key. It has none if its
// board cannot be packed, for a reason that the memo then keeps as its misfit, and nothing at all for none.
func (m *memo) after(r rule, p *place, move uint32, moveValue value.Value, key *search.Key) (place, error) {
	if known := m.recall(r, move, p); known != nil {
		if known.answer < 0 {
			return place{}, nil
		}
		flip(key[:m.packing.Words()], p.key[:], known.itemsIn(m.items)) // the other words are 0 in both
		return place{key: key, isMade: true}, nil
	}
	l, b := m.beginCall(r, move, p)
	next, err := m.boardFrom(r, b, moveValue)
	if m.endCall(&l); next == nil {
		if l.log != nil && err == nil {
			m.learn(&l, -1, nil)
		}
		return place{}, err
	}
	if m.misfit = m.pack(key, &next.plainBoard, &b.plainBoard, p.key); m.misfit != nil {
		return place{board: next}, nil
	}
	if l.log != nil {
		flips := *key
		for i := range flips {
			flips[i] ^= p.key[i]
		}
		// The rule has read what it changed only if it made the board from the one that it was given.
		l.isOpaque = l.isOpaque || next.shape != b.shape || !next.cells.IsWatchedBy(l.log)
		m.learn(&l, int64(m.packing.Words()), flips[:m.packing.Words()])
	}
	return place{key: key, board: next}, nil
}

// flip puts in to the words that a leaf of move or next makes of a key's. It may have been learnt when keys were shorter.
func flip(to, from, bits []uint64) {
	for i := range to {
		if to[i] = from[i]; i < len(bits) {
			to[i] ^= bits[i]
		}
	}
}
