package robots

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/runtime/world"
)

// An oracle follows the rules word for word, on a picture's characters.
type oracle struct {
	rows       [][]byte
	now        int64
	collisions []Collision
}

func newOracle(picture string) *oracle {
	return &oracle{rows: bytes.Split([]byte(picture), []byte("\n"))}
}

func (o *oracle) String() string { return string(bytes.Join(o.rows, []byte("\n"))) }

func (o *oracle) open(c world.Cell) bool {
	return c.In(len(o.rows), len(o.rows[0])) && o.rows[c.Row][c.Col] != 'X'
}

func (o *oracle) step() {
	const crash = '*'
	o.now++
	var moved []Robot
	for row, line := range o.rows {
		for col, letter := range line {
			if letter == '.' || letter == 'X' {
				continue
			}
			r := Robot{world.Cell{Row: row, Col: col}, world.Dir(strings.IndexByte("UDLR", letter))}
			if ahead := r.Cell.Next(r.Facing); o.open(ahead) {
				r.Cell = ahead
			} else if behind := r.Cell.Next(r.Facing.Opposite()); o.open(behind) {
				r = Robot{behind, r.Facing.Opposite()}
			}
			moved, line[col] = append(moved, r), '.'
		}
	}
	for _, r := range moved {
		if cell := &o.rows[r.Cell.Row][r.Cell.Col]; *cell == '.' {
			*cell = r.Facing.String()[0]
		} else {
			*cell = crash
		}
	}
	for row, line := range o.rows {
		for col := bytes.IndexByte(line, crash); col >= 0; col = bytes.IndexByte(line, crash) {
			o.collisions = append(o.collisions, Collision{o.now, world.Cell{Row: row, Col: col}})
			line[col] = '.'
		}
	}
}

// runTo steps up to a time. Once a picture comes again it skips the whole rounds.
func (o *oracle) runTo(end int64) {
	seen, seenAt := "", int64(0)
	for o.now < end {
		o.step()
		if picture := o.String(); picture == seen {
			o.now = end - (end-o.now)%(o.now-seenAt)
			seen = ""
		} else if o.now&(o.now-1) == 0 {
			seen, seenAt = picture, o.now
		}
	}
}

// randomPicture has walls and robots on about these shares of its cells.
func randomPicture(seed uint64, rows, cols int, walls, robots float64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	picture := make([]byte, 0, rows*(cols+1))
	for range rows {
		for range cols {
			switch x := random.Float64(); {
			case x < walls:
				picture = append(picture, 'X')
			case x < walls+robots:
				picture = append(picture, "UDLR"[random.IntN(4)])
			default:
				picture = append(picture, '.')
			}
		}
		picture = append(picture, '\n')
	}
	return string(picture[:len(picture)-1])
}

type fataler interface{ Fatal(args ...any) }

func check(t fataler, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func mustParse(t fataler, picture string) Board {
	b, err := Parse(picture)
	check(t, err)
	return b
}

func mustRun(t testing.TB, b Board, steps int64) Board {
	after, err := b.After(t.Context(), steps, nil)
	check(t, err)
	return after
}
