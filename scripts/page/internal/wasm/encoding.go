package wasm

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// The opcodes that are looked for, or that have operands.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Sub       = 0x6b
	opLastNumeric  = 0xc4
	opExtended     = 0xfc

	// These follow opExtended.
	opLastTruncate = 7
	opMemoryCopy   = 10
	opMemoryFill   = 11

	noResult = 0x40 // the type of a block
)

var errCutShort = errors.New("the module is cut short")

// reader takes a module's bytes from the front. After an error it has none left.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail(err error) {
	if r.rest = nil; r.err == nil {
		r.err = err
	}
}

func (r *reader) take(count int) []byte {
	if count < 0 || count > len(r.rest) {
		r.fail(errCutShort)
		return []byte{0}
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}

// number reads a LEB128. A negative one is passed over rightly, but gives no useful value.
func (r *reader) number() (n int) {
	for shift := 0; ; shift += 7 {
		b := r.take(1)[0]
		if n |= int(b&0x7f) << shift; b < 0x80 {
			return n
		}
	}
}

// sized reads bytes that follow their count, as a section's and a function's do.
func (r *reader) sized() []byte { return r.take(r.number()) }

// since returns what has been taken since the rest was start.
func (r *reader) since(start []byte) []byte { return start[:len(start)-len(r.rest)] }

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

// appendConstant appends an i32.const of a number that is not negative.
func appendConstant(to []byte, n int) []byte {
	to = appendNumber(append(to, opI32Const), n)
	if last := len(to) - 1; to[last]&0x40 != 0 { // that bit would be the sign
		to = append(to[:last], to[last]|0x80, 0)
	}
	return to
}

func appendSized(to, data []byte) []byte { return append(appendNumber(to, len(data)), data...) }

type instruction struct {
	op      byte
	operand int   // the first
	labels  []int // of a br_table, with its default last
	bytes   []byte
}

func (in instruction) is(op byte, operand int) bool { return in.op == op && in.operand == operand }

// instruction reads one of those that Go writes. Any other is an error, since its length is not known.
func (r *reader) instruction() instruction {
	start := r.rest
	in := instruction{op: r.take(1)[0]}
	switch op := in.op; {
	case op == opBlock, op == opLoop, op == opIf, op == opBr, op == opBrIf, op == opCall,
		opLocalGet <= op && op <= opGlobalSet, opMemorySize <= op && op <= opI64Const:
		in.operand = r.number()
	case op == opCallIndirect, opFirstLoad <= op && op <= opLastStore:
		in.operand = r.number()
		r.number()
	case op == opBrTable:
		for count := r.number(); len(in.labels) <= count && r.err == nil; {
			in.labels = append(in.labels, r.number())
		}
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opExtended:
		switch in.operand = r.number(); {
		case in.operand == opMemoryCopy:
			r.take(2)
		case in.operand == opMemoryFill:
			r.take(1)
		case in.operand > opLastTruncate:
			r.fail(fmt.Errorf("the opcode %#x %d is not known", op, in.operand))
		}
	case opF64Const < op && op <= opLastNumeric:
	case op == opUnreachable, op == opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect:
	default:
		r.fail(fmt.Errorf("the opcode %#x is not known", op))
	}
	in.bytes = r.since(start)
	return in
}
