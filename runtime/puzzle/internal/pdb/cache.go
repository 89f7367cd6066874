package pdb

import (
	"slices"
	"sync"
	"time"
)

// cacheLimit is how many bytes of tables are kept for later searches.
const cacheLimit = 96 << 20

// A goal names a table: a shape, and the placement at which its pattern is home.
type goal struct {
	shape
	placement
}

// A cache keeps finished tables, which never change. Its zero value is empty.
type cache struct {
	building sync.Mutex // one table is built at a time, on all cores
	scratch  []block    // the builder's working memory, kept so that it does not pile up as garbage

	guard  sync.Mutex // for tables
	tables []*table   // oldest first
}

// shared holds the tables of the whole process.
var shared cache

// find returns a table, or nil if it is not there. It also returns the space that the
// table has or would have, if any table in the cache shares it.
func (c *cache) find(g goal) (found *table, alike *space) {
	c.guard.Lock()
	defer c.guard.Unlock()
	for _, t := range c.tables {
		if t.shape != g.shape || t.tiles != g.tiles.size() {
			continue
		}
		if alike = t.space; t.placements[t.goal] == g.placement {
			return t, alike
		}
	}
	return nil, alike
}

// get returns a table, and builds it if need be. It returns nil, and keeps
// nothing of the work, if proceed says to stop.
func (c *cache) get(g goal, proceed func() bool) *table {
	if t, _ := c.find(g); t != nil {
		return t
	}
	// A search that waits for another's build must still be able to stop.
	for !c.building.TryLock() {
		if !proceed() {
			return nil
		}
		time.Sleep(time.Millisecond)
	}
	defer c.building.Unlock()

	t, s := c.find(g)
	if t != nil || !proceed() {
		return t
	}
	if s == nil {
		s = newSpace(g.shape, g.tiles.size())
	}
	if t = buildTable(s, s.number(g.tiles, g.region.first()), &c.scratch, proceed); t != nil {
		c.keep(t)
	}
	return t
}

// keep adds a table, and lets go of the oldest ones past the limit.
func (c *cache) keep(t *table) {
	c.guard.Lock()
	defer c.guard.Unlock()
	c.tables = append(c.tables, t)
	size := 0
	for i, t := range slices.Backward(c.tables) {
		if size += 8 * len(t.bits); size > cacheLimit {
			c.tables = slices.Delete(c.tables, 0, i+1)
			return
		}
	}
}
