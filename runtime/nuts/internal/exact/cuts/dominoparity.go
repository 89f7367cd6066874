package cuts

// This file puts dominoes together into parity cuts. Such a cut is violated by 1
// less the slack of its teeth and less x(F). So we want a light choice of pieces,
// each a domino or an edge for F, with an odd number of dominoes, whose edges add
// up, modulo 2, to just the edges that leave some set: the handle.
//
// Edges are those that leave a set exactly when every cycle has an even number of
// them. That is one equation modulo 2 for each cycle that an edge closes in a
// spanning tree. Gaussian elimination, taking the lightest pieces as pivots,
// writes each other piece as a sum of light ones, and every such sum with an odd
// number of dominoes and a weight under 1 is a violated cut.

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

const (
	cutsPerElimination = 10
	orderNoise         = 0.2   // how far a piece's weight is blurred, so that eliminations differ
	sizeInOrder        = 0.001 // what each node of a domino adds to its weight in the order
	sizeInScore        = 0.1   // and how many pieces it counts for when a cut is rated
)

// piece is a domino or, if it has no size, an edge for F.
type piece struct {
	domino
	from, to int32 // its edges, in paritySystem.edges
}

// paritySystem is the memory for the equations. Each is a row of bits, one for a piece.
type paritySystem struct {
	pieces []piece
	edges  []int32
	tree   []treeEdge
	inTree []bool
	order  []uint64 // the piece for each column, in the low half

	words     int
	byEdge    []uint64 // for each edge, the pieces that have it
	byNode    []uint64 // for each node, the sum of byEdge from the root to it
	equations [][]uint64
	pivots    []int32
	odd       []uint64 // the dominoes; after elimination, the columns whose sums are odd
	sums      []sum
	uses      []int32
	chosen    []int32
	flipped   []bool
}

// treeEdge is an edge of the spanning tree.
type treeEdge struct{ edge, parent, child int32 }

// sum is a column and the pivots that it is the sum of.
type sum struct {
	column int32
	pieces int32
	size   int32
	weight float64
	score  float64
}

// parityCuts runs a number of eliminations, each with the pieces in another order,
// and returns the violated cuts that they give.
func (f *Separator) parityCuts(trials int) []*Cut {
	f.listPieces()
	f.spanningTree()
	var found []*Cut
	for trial := range trials {
		f.orderPieces(float64(min(trial, 1)) * orderNoise)
		f.writeEquations()
		f.eliminate()
		found = f.chooseSums(found)
	}
	return found
}

// listPieces lists the dominoes and single edges whose slack is small enough for a
// violated cut.
func (f *Separator) listPieces() {
	p := &f.parity
	p.pieces, p.edges, p.uses = p.pieces[:0], p.edges[:0], resize(p.uses, f.n)
	add := func(d domino) {
		from := int32(len(p.edges))
		p.edges = f.edges.leaves(p.edges, d.edges)
		p.pieces = append(p.pieces, piece{d, from, int32(len(p.edges))})
	}
	// The edges of a path of whole edges lie on the same cycles, so its two ends stand for all.
	fractional := p.uses
	for _, e := range f.solution {
		if e.X < 1-tolerance {
			fractional[e.U], fractional[e.V] = 1, 1
		}
	}
	for i, e := range f.solution {
		if e.X < maxSlack {
			add(domino{edges: int32(i), slack: e.X})
		}
		if 1-e.X < maxSlack && fractional[e.U]+fractional[e.V] > 0 {
			add(domino{e.U, e.V, int32(i), 2, max(1-e.X, 0)})
		}
	}
	for _, d := range f.dominoes {
		add(d)
	}
	f.work += 10 * len(p.edges)
}

// spanningTree lists the edges of a spanning tree, parents before children.
func (f *Separator) spanningTree() {
	p := &f.parity
	// The edges at each node are chained through their ends, numbered from 2.
	firstEnd, nextEnd := resize(f.first, f.n), resize(f.second, 2*len(f.solution)+2)
	for i, e := range f.solution {
		end := int32(2*i + 2)
		nextEnd[end], firstEnd[e.U] = firstEnd[e.U], end
		nextEnd[end+1], firstEnd[e.V] = firstEnd[e.V], end+1
	}
	reached := resize(p.flipped, f.n)
	p.tree, p.inTree = p.tree[:0], resize(p.inTree, len(f.solution))
	reached[0] = true
	for v, visited := int32(0), 0; ; visited++ {
		for end := firstEnd[v]; end != 0; end = nextEnd[end] {
			edge := end/2 - 1
			if child := f.solution[edge].U + f.solution[edge].V - v; !reached[child] {
				reached[child], p.inTree[edge] = true, true
				p.tree = append(p.tree, treeEdge{edge, v, child})
			}
		}
		if visited == len(p.tree) {
			break
		}
		v = p.tree[visited].child
	}
	f.first, f.second, p.flipped = firstEnd, nextEnd, reached
}

// orderPieces sorts the pieces by weight, and small dominoes before large ones.
func (f *Separator) orderPieces(noise float64) {
	p := &f.parity
	p.order = p.order[:0]
	for i, piece := range p.pieces {
		rank := piece.slack + float64(sizeInOrder*float64(piece.size)) + f.uniform(noise)
		p.order = append(p.order, uint64(math.Float32bits(float32(rank)))<<32|uint64(i))
	}
	slices.Sort(p.order)
	f.work += 60 * len(p.order)
}

func (p *paritySystem) piece(column int32) *piece { return &p.pieces[uint32(p.order[column])] }

func (p *paritySystem) row(rows []uint64, i int32) []uint64 { return rows[int(i)*p.words:][:p.words] }

// writeEquations writes one equation modulo 2 for each fundamental cycle of the
// spanning tree.
func (f *Separator) writeEquations() {
	p := &f.parity
	p.words = (len(p.pieces) + 63) / 64
	p.byEdge, p.byNode = resize(p.byEdge, len(f.solution)*p.words), resize(p.byNode, f.n*p.words)
	p.odd = resize(p.odd, p.words)
	for column := range int32(len(p.order)) {
		piece, word, bit := p.piece(column), column/64, uint64(1)<<(column%64)
		for _, edge := range p.edges[piece.from:piece.to] {
			p.row(p.byEdge, edge)[word] |= bit
		}
		if piece.size > 0 {
			p.odd[word] |= bit
		}
	}
	for _, b := range p.tree {
		copy(p.row(p.byNode, b.child), p.row(p.byNode, b.parent))
		addRow(p.row(p.byNode, b.child), p.row(p.byEdge, b.edge))
	}
	p.equations = p.equations[:0]
	for i, e := range f.solution {
		if !p.inTree[i] {
			cycle := p.row(p.byEdge, int32(i))
			addRow(cycle, p.row(p.byNode, e.U))
			addRow(cycle, p.row(p.byNode, e.V))
			p.equations = append(p.equations, cycle)
		}
	}
	f.work += 3*len(p.byEdge) + 3*len(p.edges)
}

func addRow(to, from []uint64) {
	to = to[:len(from)]
	for i, word := range from {
		to[i] ^= word
	}
}

func has(row []uint64, column int32) bool { return row[column>>6]>>(column&63)&1 != 0 }

// eliminate makes the first column of each equation a pivot, found in no other.
func (f *Separator) eliminate() {
	p := &f.parity
	p.pivots = resize(p.pivots, len(p.equations))
	for i, equation := range p.equations {
		word := slices.IndexFunc(equation, func(w uint64) bool { return w != 0 })
		if word < 0 {
			continue
		}
		pivot := int32(64*word + bits.TrailingZeros64(equation[word]))
		p.pivots[i] = pivot
		for k, other := range p.equations {
			if k != i && has(other, pivot) {
				addRow(other[word:], equation[word:])
				f.work += p.words
			}
		}
		if has(p.odd, pivot) {
			addRow(p.odd, equation)
		}
		f.work += len(p.equations)
	}
}

// weighSums lists the odd sums that are violated, the best first.
func (f *Separator) weighSums() []sum {
	p := &f.parity
	p.sums = resize(p.sums, len(p.order))
	for i, equation := range p.equations {
		for word, columns := range equation {
			for columns &= p.odd[word]; columns != 0; columns &= columns - 1 {
				p.sums[64*word+bits.TrailingZeros64(columns)].add(p.piece(p.pivots[i]))
				f.work += 4
			}
		}
	}
	violated := p.sums[:0]
	for column := range int32(len(p.sums)) {
		s := p.sums[column]
		if s.add(p.piece(column)); has(p.odd, column) && s.weight < 1-minViolation {
			s.column, s.score = column, (1-s.weight)/(float64(s.pieces)+float64(sizeInScore*float64(s.size)))
			violated = append(violated, s)
		}
	}
	slices.SortFunc(violated, func(a, b sum) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.column, b.column)) })
	return violated
}

func (s *sum) add(p *piece) {
	s.pieces++
	s.size += p.size
	s.weight += p.slack
}

// chooseSums adds cuts for the best sums, but none that is mostly made of the pieces of better ones.
func (f *Separator) chooseSums(found []*Cut) []*Cut {
	p := &f.parity
	p.uses = resize(p.uses, len(p.pieces))
	enough := len(found) + cutsPerElimination
	for _, s := range f.weighSums() {
		p.chosen = append(p.chosen[:0], s.column)
		for i, equation := range p.equations {
			if has(equation, s.column) {
				p.chosen = append(p.chosen, p.pivots[i])
			}
		}
		f.work += len(p.equations)
		shared, key := 0, uint64(0)
		for _, column := range p.chosen {
			shared += int(p.uses[column])
			key += mixBits(uint64(uint32(p.order[column])))
		}
		if 2*shared > len(p.chosen) {
			continue
		}
		for _, column := range p.chosen {
			p.uses[column] = 1
		}
		if !f.isNew(key) {
			continue
		}
		if cut := f.assemble(); cut != nil {
			if found = append(found, cut); len(found) == enough {
				break
			}
		}
	}
	return found
}

// mixBits turns a small number into one that looks random.
func mixBits(x uint64) uint64 {
	x = (x + 1) * 0x9e3779b97f4a7c15
	return (x ^ x>>29) * 0xbf58476d1ce4e5b9
}

// assemble makes the cut of the chosen pieces, or nil if it has too many teeth.
func (f *Separator) assemble() *Cut {
	p := &f.parity
	cut := &Cut{RHS: 1, membership: make([]uint64, f.n)}
	p.flipped = resize(p.flipped, len(f.solution))
	teeth := 0
	for _, column := range p.chosen {
		piece := p.piece(column)
		for _, edge := range p.edges[piece.from:piece.to] {
			p.flipped[edge] = !p.flipped[edge]
		}
		if piece.size == 0 {
			continue
		}
		if teeth == maxTeeth {
			return nil
		}
		f.first, f.second = f.nodes.leaves(f.first[:0], piece.first), f.nodes.leaves(f.second[:0], piece.second)
		cut.addTooth(teeth, f.first, f.second)
		teeth++
	}
	inHandle := 0
	for _, b := range p.tree {
		if (cut.membership[b.parent]&handleBit != 0) != p.flipped[b.edge] {
			cut.membership[b.child] |= handleBit
			inHandle++
		}
	}
	if 2*inHandle > f.n {
		cut.invert(handleBit)
	}
	f.work += 8 * f.n
	return cut
}
