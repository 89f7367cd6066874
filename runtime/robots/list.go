package robots

// The plainest method: move every robot, sort them by cell, and drop those that
// share one. It touches nothing but the robots, so it suits a few steps of a
// few robots, on a board of any size.

import (
	"encoding/binary"
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	sideBits = 12 // enough for a row or a column below world.MaxSide
	sideMask = 1<<sideBits - 1
	dirBits  = 2
)

// A robot is a row, a column and a direction in one word, such that robots sort
// in reading order.
type robot uint32

func newRobot(row, col int, facing world.Dir) robot {
	return robot(row<<sideBits|col)<<dirBits | robot(facing)
}

func (r robot) row() int          { return int(r >> (sideBits + dirBits)) }
func (r robot) col() int          { return int(r >> dirBits & sideMask) }
func (r robot) cell() world.Cell  { return world.Cell{Row: r.row(), Col: r.col()} }
func (r robot) facing() world.Dir { return world.Dir(r % (1 << dirBits)) }

// robotBits are the bits that only a robot's code has, in each of eight cells.
const robotBits = 0x0606060606060606

// listRobots returns a new list of the board's robots, in reading order.
func (b Board) listRobots() []robot {
	if b.robotList != nil {
		return slices.Clone(b.robotList)
	}
	robots := make([]robot, 0, b.robots)
	for start, chunk := range b.cells.Chunks() {
		for i := 0; i < len(chunk); i++ {
			if i%8 == 0 && i+8 <= len(chunk) && binary.LittleEndian.Uint64(chunk[i:])&robotBits == 0 {
				i += 7
			} else if code := chunk[i]; code >= firstRobot {
				c := b.cell(start + i)
				robots = append(robots, newRobot(c.Row, c.Col, world.Dir(code-firstRobot)))
			}
		}
		if len(robots) == b.robots {
			break
		}
	}
	return robots
}

func (b *Board) isOpen(c world.Cell) bool {
	return c.In(b.rows, b.cols) && (b.walls == 0 || b.cells.At(c.Row*b.cols+c.Col) != cells.Wall)
}

// moved returns where a robot is one step later.
func (b *Board) moved(r robot) robot {
	facing := r.facing()
	to := r.cell().Next(facing)
	if !b.isOpen(to) {
		facing = facing.Opposite()
		if to = r.cell().Next(facing); !b.isOpen(to) {
			return r
		}
	}
	return newRobot(to.Row, to.Col, facing)
}

// stepList runs to the end, in the memory of robots.
func (r *run) stepList(robots []robot) ([]robot, error) {
	for r.now < r.end && len(robots) > 0 {
		if err := r.spend(cost(len(robots)) * listStepCost); err != nil {
			return nil, err
		}
		r.now++
		for i, robot := range robots {
			robots[i] = r.board.moved(robot)
		}
		slices.Sort(robots)
		robots = r.dropCollided(robots)
	}
	return robots, nil
}

func (r *run) dropCollided(sorted []robot) []robot {
	kept := sorted[:0]
	for i := 0; i < len(sorted); {
		first, sharing := sorted[i], 0
		for ; i < len(sorted) && sorted[i]>>dirBits == first>>dirBits; i++ {
			sharing++
		}
		if sharing == 1 {
			kept = append(kept, first)
		} else if r.logging {
			r.log = append(r.log, newLogEntry(r.now, first.row(), first.col()))
		}
	}
	return kept
}
