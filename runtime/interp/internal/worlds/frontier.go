package worlds

// candidate is a board that waits to be expanded.
type candidate struct {
	total, estimate int64 // the cost so far plus the estimate, and the estimate alone
	id              boardID
}

// precedes breaks ties towards the board that seems nearer the goal, and then towards the one met first.
func (c *candidate) precedes(d *candidate) bool {
	if c.total != d.total {
		return c.total < d.total
	}
	return c.estimate < d.estimate || c.estimate == d.estimate && c.id < d.id
}

// frontier is a binary heap. Package container/heap would allocate for each candidate.
type frontier []candidate

func (f *frontier) push(c candidate) {
	heap := append(*f, c)
	i := len(heap) - 1
	for ; i > 0 && c.precedes(&heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], *f = c, heap
}

func (f *frontier) pop() candidate {
	heap := *f
	first, last := heap[0], heap[len(heap)-1]
	i, size := 0, len(heap)-1
	for child := 1; child < size; i, child = child, 2*child+1 {
		if child+1 < size && heap[child+1].precedes(&heap[child]) {
			child++
		}
		if !heap[child].precedes(&last) {
			break
		}
		heap[i] = heap[child]
	}
	heap[i], *f = last, heap[:size]
	return first
}
