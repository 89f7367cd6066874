package value

// ListOf returns a list of count items, which are made in order. Each is a new
// tuple of the given width, or for a width of 0 needs no memory of its own.
func ListOf(a *Account, count uint64, width int, item func(i int) Value) (Value, error) {
	if err := PayForRows(a, count, width); err != nil {
		return None(), err
	}
	done := 0
	return BuildList(a, int(count), 1, func(items []Value) {
		for i := range items {
			items[i] = item(done + i)
		}
		done += len(items)
	})
}

// PayForRows pays for a list of count new tuples of the given width.
func PayForRows(a *Account, count uint64, width int) error {
	return a.AllocN(min(count, maxAllocation)+listSize/Size, int64(1+width)*Size)
}

// BuildList returns a list, which has been paid for, of count rows of width items each.
// It has next fill them in order, some whole rows at a time.
func BuildList(a *Account, count, width int, next func(rows []Value)) (Value, error) {
	list := allocateList(a, count*width)
	for done := 0; done < count; done += fuelBatch {
		if done > 0 && a.ctx.Err() != nil {
			return None(), a.ctx.Err()
		}
		next(list.Items[done*width : min(done+fuelBatch, count)*width])
	}
	return list.Value(), nil
}
