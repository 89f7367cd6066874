package search

import (
	"cmp"
	"slices"
)

// rank orders the states that wait to be expanded. Of two with the same total, the one that seems nearer the goal comes first.
type rank struct {
	total, estimate int64 // the cost so far plus the estimate, and the estimate alone
}

// frontier is a priority queue of states, by rank and then by number. Few ranks are
// in use at a time, and a rank's states come mostly in order, so each has a plain queue.
type frontier struct {
	memory  *Memory
	buckets heap[*bucket] // none of them is empty
	byRank  map[rank]*bucket
	spare   []*bucket
}

// bucket is the states of one rank.
type bucket struct {
	rank
	queue []ID // in order
	next  int  // the first of the queue that has not been taken
	late  heap[ID]
}

func (b *bucket) precedes(c *bucket) bool {
	return b.total < c.total || b.total == c.total && b.estimate < c.estimate
}

func (f *frontier) isEmpty() bool { return len(f.buckets) == 0 }

func (f *frontier) push(id ID, r rank) {
	b := f.byRank[r]
	if b == nil {
		b = f.newBucket(r)
	}
	room := cap(b.queue) + cap(b.late)
	if len(b.queue) == 0 || id > b.queue[len(b.queue)-1] {
		if len(b.queue) == cap(b.queue) && b.next > len(b.queue)/2 {
			b.queue, b.next = slices.Delete(b.queue, 0, b.next), 0
		}
		b.queue = append(b.queue, id)
	} else {
		b.late.push(id, cmp.Less)
	}
	f.memory.Grow(4 * int64(cap(b.queue)+cap(b.late)-room))
}

func (f *frontier) newBucket(r rank) *bucket {
	const bucketBytes = 128
	if f.byRank == nil {
		f.byRank = map[rank]*bucket{}
	}
	if len(f.spare) == 0 {
		f.spare = append(f.spare, new(bucket))
		f.memory.Grow(bucketBytes)
	}
	b := f.spare[len(f.spare)-1]
	f.spare = f.spare[:len(f.spare)-1]
	b.rank, b.queue, b.next, f.byRank[r] = r, b.queue[:0], 0, b
	f.buckets.push(b, (*bucket).precedes)
	return b
}

// pop takes out the first state, and returns it with its total.
func (f *frontier) pop() (id ID, total int64) {
	b := f.buckets[0]
	if b.next == len(b.queue) || len(b.late) > 0 && b.late[0] < b.queue[b.next] {
		id = b.late.pop(cmp.Less)
	} else {
		id = b.queue[b.next]
		b.next++
	}
	if b.next == len(b.queue) && len(b.late) == 0 {
		delete(f.byRank, b.rank)
		f.spare = append(f.spare, f.buckets.pop((*bucket).precedes))
	}
	return id, b.total
}

// heap is a binary heap. Package container/heap would allocate for each item.
type heap[T any] []T

func (h *heap[T]) push(item T, less func(a, b T) bool) {
	items := append(*h, item)
	i := len(items) - 1
	for ; i > 0 && less(item, items[(i-1)/2]); i = (i - 1) / 2 {
		items[i] = items[(i-1)/2]
	}
	items[i], *h = item, items
}

func (h *heap[T]) pop(less func(a, b T) bool) T {
	items := *h
	first, last := items[0], items[len(items)-1]
	i, size := 0, len(items)-1
	for child := 1; child < size; i, child = child, 2*child+1 {
		if child+1 < size && less(items[child+1], items[child]) {
			child++
		}
		if !less(items[child], last) {
			break
		}
		items[i] = items[child]
	}
	items[i], *h = last, items[:size]
	return first
}
