// Package vm runs compiled scripts on a register machine.
//
// A script's calls of its own functions do not use Go's stack, and all that a run can reach lies in
// the machine's registers and modules, where a measurement of memory can find it.
// The machine knows nothing of boards or built-ins: to it they are Natives.
package vm

import (
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// Opcode says what an instruction does. Below, A, B and C are registers unless
// they are marked #, and "op" is the instruction's Operator.
type Opcode uint8

// The opcodes.
const (
	Enter     Opcode = iota // stands first in every routine, and is never run
	Move                    // A = B
	LoadInt                 // A = #B
	LoadConst               // A = Constants[#B]
	LoadTuple               // pay #N steps, as making it would cost, and A = Constants[#B]

	GetGlobal    // A = globals[#B]
	SetGlobal    // globals[#B] = A
	GetSubmitted // A = the submission's globals[#B]
	SetSubmitted // the submission's globals[#B] = A
	Box          // A = a new captured variable that holds A
	GetBoxed     // A = what the variable in B holds
	SetBoxed     // the variable in B holds A
	GetCaptured  // A = what the function's captured variable #B holds
	SetCaptured  // the function's captured variable #B holds A
	MakeFunction // A = a function of Functions[#B]
	MakeBuiltin  // A = a function of Natives[#B]

	// These are all A = B op C. They mean the same, and each has the fast path for its own operators.
	Binary
	Add
	Subtract
	Multiply
	Divide // op is FloorDivide or Modulo
	Bitwise

	// These are A = B op #C.
	AddInt
	SubtractInt
	MultiplyInt
	DivideInt // #C is above 0

	Unary // A = op B
	Not   // A = not B

	// These are calls of built-ins that have a fast path for numbers.
	Abs     // A = abs(B), which is Natives[#C]
	Extreme // A = min(B, C) if op is Less, or max(B, C) if it is Greater; that is Natives[#N]

	Jump             // go to #C
	JumpIf           // go to #C if the truth of A is #N
	JumpIfGiven      // go to #C if the call gave an argument for the parameter A
	JumpIfHolds      // go to #C if the truth of A op B is #N, where op is In or NotIn
	JumpIfOrdered    // go to #C if A op B, or its opposite: #N holds the Outcomes that jump
	JumpIfOrderedInt // the same for A op #B
	Loop             // pay #N steps and go to #C

	// A loop keeps its state in A, A+1 and A+2, and puts each item in A+3.
	StartRange   // the state of range(A, ...) with #B arguments
	NextInRange  // if there is a next number, pay #N steps and go to #C
	StartItems   // the state of a loop over A
	NextItem     // if there is a next item, pay #N steps and go to #C
	NextRow      // NextItem for a list whose items are taken #B at a time, into the registers from A+3
	NextNumbered // NextItem for a list, a tuple or an ASCII string, with the index in A+3 and the item in A+4

	// These start the list of a comprehension whose loop, at A, has just started.
	MakeListForRange // B = an empty list with room for an item from each turn, but for at most #C
	MakeListForItems // the same, where each turn takes #N items

	MakeList    // A = a list of the #C registers from B
	MakeTuple   // A = a tuple of the #C registers from B
	MakePair    // A = (B, C)
	MakeKey     // pay #N steps, and A = a tuple that is the #C registers from B, only to look it up
	MakeMap     // A = an empty map, for a literal of #B keys
	MakeSet     // A = an empty set
	GetIndex    // A = B[C]
	GetIndexInt // A = B[#C]
	GetOr       // A = get(B, C, A), which is Natives[#N]
	SetIndex    // B[C] = A
	Unpack      // the #C registers from A = the items of B
	Len         // A = len(B)
	Push        // push(A, B)
	Pop         // A = pop(B)

	Call       // A = A(the #B registers after A)
	CallNative // A = Natives[#C](the #N registers from B)
	Return     // return A

	opcodeCount
)

// Instruction is one step of a function.
type Instruction struct {
	Opcode   Opcode
	Operator value.Op
	N        uint16
	A, B, C  int32
}

// Routine is a compiled function, or the top level of a script or a test.
type Routine struct {
	Name      string
	Params    []string
	Optional  int   // how many of the last Params have a default; those that a call leaves out start Unset
	Registers int   // how many it uses, its parameters first
	Cost      int64 // the steps that a call pays
	Code      []Instruction
	Spans     []diag.Span // where each instruction's errors point
	Constants []value.Value
	Natives   []*Native
	Functions []*Routine
	Captures  []Capture
	Locals    []Local
	// Recompile returns a function's routine with another Marker, or none. It captures the same variables.
	Recompile func(Marker) *Routine
}

// Capture says where a new function finds a variable that it captures.
type Capture struct {
	Name  string
	Local bool  // in a register of the function that makes it; otherwise among that one's own captures
	Index int32 // which one
}

// countRegisters raises the Cost of a function to cover clearing its registers when
// it returns. That changes nothing unless it has hundreds of them, in a loop's body.
func (r *Routine) countRegisters() {
	const registersPerStep = 128
	r.Cost = max(r.Cost, int64(r.Registers/registersPerStep))
}

// Title implements value.Code.
func (r *Routine) Title() string { return r.Name }

// Builtin implements value.Code.
func (*Routine) Builtin() bool { return false }
