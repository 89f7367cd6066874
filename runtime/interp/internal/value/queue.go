package value

// Queue is a script's first-in, first-out queue.
type Queue struct {
	mutable
	items  []Value
	popped int // the room before items, which stays in use until they move
}

// NewQueue returns a queue that takes items over.
func NewQueue(a *Account, items []Value) Value {
	return (&Queue{items: items, mutable: a.own()}).Value()
}

func (q *Queue) push(a *Account, item Value) (err error) {
	if len(q.items) == cap(q.items) {
		if q.items, err = grow(a, q.items, 1, Size); err != nil {
			return err
		}
		q.popped = 0
	}
	q.items = append(q.items, item)
	return nil
}

// Len returns the number of items.
func (q *Queue) Len() int { return len(q.items) }

// PopFirst removes and returns the first item of a queue that is not empty.
func (q *Queue) PopFirst() (item Value) {
	item, q.items[0], q.items = q.items[0], Value{}, q.items[1:]
	q.popped++
	return item
}
