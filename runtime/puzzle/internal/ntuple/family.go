package ntuple

// A family is a kind of feature, such as "two tiles side by side". Each of its
// features is a tuple of symbols, and tuples that are mirror images share a weight.

// A vector is a number of rows and a number of columns.
type vector struct{ rows, cols int }

func (v vector) minus(w vector) vector { return vector{v.rows - w.rows, v.cols - w.cols} }

// The reflections, which between them give all eight symmetries of a square.
func flipRows(v vector) vector  { return vector{-v.rows, v.cols} }
func flipCols(v vector) vector  { return vector{v.rows, -v.cols} }
func transpose(v vector) vector { return vector{v.cols, v.rows} }

// An alphabet numbers the vectors that go up to so many steps either way on each
// axis. Two more symbols follow them: the blank, and the wall round the board.
type alphabet int

func (a alphabet) side() int  { return 2*int(a) + 1 }
func (a alphabet) blank() int { return a.side() * a.side() }
func (a alphabet) wall() int  { return a.blank() + 1 }
func (a alphabet) size() int  { return a.blank() + 2 }

// symbol returns the symbol of a vector, or of the nearest one that has a symbol.
func (a alphabet) symbol(v vector) int {
	r := int(a)
	return (min(max(v.rows, -r), r)+r)*a.side() + min(max(v.cols, -r), r) + r
}

// translation returns, for each symbol, the symbol in another alphabet of its image.
func (a alphabet) translation(to alphabet, image func(vector) vector) []int {
	symbols := make([]int, a.blank(), a.size())
	for s := range symbols {
		symbols[s] = to.symbol(image(vector{s/a.side() - int(a), s%a.side() - int(a)}))
	}
	return append(symbols, to.blank(), to.wall())
}

// A symmetry turns a tuple into its mirror image.
type symmetry struct {
	reflect func(vector) vector
	order   []int // for each place in the tuple, the place that its symbol moves to
}

type family struct {
	alphabet
	orbits []int32 // by tuple, read as the digits of a number: which of the family's weights it has
	count  int     // of weights
	first  int     // where they start among the weights of all families
}

// newFamily numbers the tuples of a length, giving one number to all that the
// symmetries turn into each other.
func newFamily(a alphabet, length int, symmetries ...symmetry) family {
	tuples, placeValues := 1, make([]int, length)
	for i := length - 1; i >= 0; i-- {
		placeValues[i], tuples = tuples, tuples*a.size()
	}
	images := make([][]int32, len(symmetries)) // by symmetry and tuple
	for i, s := range symmetries {
		symbols := a.translation(a, s.reflect)
		images[i] = []int32{0}
		for _, place := range s.order {
			longer := make([]int32, 0, len(images[i])*len(symbols))
			for _, prefix := range images[i] {
				for _, symbol := range symbols {
					longer = append(longer, prefix+int32(symbol*placeValues[place]))
				}
			}
			images[i] = longer
		}
	}

	f := family{alphabet: a, orbits: make([]int32, tuples)}
	numbered := make([]bool, tuples)
	var number func(tuple int32)
	number = func(tuple int32) {
		numbered[tuple], f.orbits[tuple] = true, int32(f.count)
		for _, image := range images {
			if !numbered[image[tuple]] {
				number(image[tuple])
			}
		}
	}
	for tuple := range int32(tuples) {
		if !numbered[tuple] {
			number(tuple)
			f.count++
		}
	}
	return f
}

// ofSymbols returns the index of a tuple's weight.
func (f *family) ofSymbols(symbols ...int) int {
	tuple := 0
	for _, s := range symbols {
		tuple = tuple*f.size() + s
	}
	return f.first + int(f.orbits[tuple])
}

// of returns the index of the weight of two vectors.
func (f *family) of(u, v vector) int {
	return f.first + int(f.orbits[f.symbol(u)*f.size()+f.symbol(v)])
}
