package value

import (
	"slices"
	"unicode"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
)

// Op is an operator, other than and, or and not.
type Op uint8

// The operators.
const (
	Add Op = iota
	Subtract
	Multiply
	Divide
	FloorDivide
	Modulo
	Power
	BitAnd
	BitOr
	BitXor
	ShiftLeft
	ShiftRight
	Invert
	Equals
	NotEquals
	Less
	LessOrEqual
	Greater
	GreaterOrEqual
	In
	NotIn

	// These change a list or a set, and for anything else are their Plain operator.
	AddInPlace
	MultiplyInPlace
	SubtractInPlace
	BitAndInPlace
	BitOrInPlace
	BitXorInPlace
)

var symbols = [...]string{
	"+", "-", "*", "/", "//", "%", "**", "&", "|", "^", "<<", ">>", "~",
	"==", "!=", "<", "<=", ">", ">=", "in", "not in", "+=", "*=", "-=", "&=", "|=", "^=",
}

// OpFor returns the operator that is written as symbol.
func OpFor(symbol string) (Op, bool) {
	i := slices.Index(symbols[:], symbol)
	return Op(i), i >= 0
}

func (op Op) String() string { return symbols[op] }

// Plain returns + for +=, and so on; any other operator is its own.
func (op Op) Plain() Op {
	if op < AddInPlace {
		return op
	}
	return [...]Op{Add, Multiply, Subtract, BitAnd, BitOr, BitXor}[op-AddInPlace]
}

// IsComparison reports whether op gives a bool.
func (op Op) IsComparison() bool { return op >= Equals && op <= NotIn }

// Outcomes returns for which results of Compare the comparison op holds: bit 0
// stands for less, bit 1 for equal, and bit 2 for greater.
func (op Op) Outcomes() uint16 {
	return [...]uint16{0b010, 0b101, 0b001, 0b011, 0b100, 0b110}[op-Equals]
}

// Holds returns the result of the comparison x op y.
func Holds(a *Account, op Op, x, y Value) (bool, error) {
	switch op {
	case Equals, NotEquals:
		same, err := Equal(a, x, y)
		return same == (op == Equals), err
	case In, NotIn:
		found, err := Contains(a, y, x)
		return found == (op == In), err
	}
	order, err := Compare(a, x, y)
	return op.Outcomes()>>(order+1)&1 != 0, err
}

// Binary returns x op y.
func Binary(a *Account, op Op, x, y Value) (Value, error) {
	switch {
	case (op == Add || op == AddInPlace) && x.Is(KindString) && y.Is(KindString):
		return concatenateStrings(a, x, y)
	case op.IsComparison():
		holds, err := Holds(a, op, x, y)
		return Bool(holds), err
	case (op == AddInPlace || op == MultiplyInPlace) && x.Is(KindList):
		return x, changeInPlace(a, op, x, y)
	case x.Is(KindSet) && y.Is(KindSet) && isSetOperator(op.Plain()):
		if op != op.Plain() {
			return x, updateSet(a, op.Plain(), x, y)
		}
		return combineSets(a, op, x, y)
	}
	op = op.Plain()
	kind := x.Kind()
	switch {
	case x.IsInt() && y.IsInt():
		return intArithmetic(op, x.Int(), y.Int())
	case kind <= KindFloat && y.Kind() <= KindFloat && op <= Power:
		fx, fy := x.AsFloat(), y.AsFloat()
		a.Fuel -= floatSteps(op, fx, fy) // settled with the next work
		return floatArithmetic(op, fx, fy)
	case op == Add && kind == y.Kind() && isRepeatable(x):
		var room [2][2]Value
		return joinItems(a, x, x.storedIn(&room[0]), y.storedIn(&room[1]))
	case op == Multiply && isRepeatable(x) && y.IsInt():
		return repeat(a, x, y.Int())
	case op == Multiply && isRepeatable(y) && x.IsInt():
		return repeat(a, y, x.Int())
	}
	return x, fault.New("cannot use %v on %s and %s", op, x.Noun(), y.Noun()).WithHint(operandHint(op, x, y))
}

// Unary returns op x, for Add, Subtract and Invert.
func Unary(op Op, x Value) (Value, error) {
	switch {
	case x.IsInt() && op == Invert:
		return Int(^x.Int()), nil
	case x.IsInt():
		return intArithmetic(op, 0, x.Int())
	case x.IsFloat() && op == Add:
		return x, nil
	case x.IsFloat() && op == Subtract:
		return Float(-x.Float()), nil
	}
	return x, fault.New("cannot use %v on %s", op, x.Noun()).WithHint(mixHint(x, x))
}

func operandHint(op Op, x, y Value) msg.Text {
	either := func(kind Kind) bool { return x.Kind() == kind || y.Kind() == kind }
	switch {
	case op == Add && x.Is(KindSet):
		return "push(s, x) adds one item to a set, and a | b joins two sets"
	case isSetOperator(op) && either(KindSet):
		return "both sides must be sets: set(xs) makes one of a list, and {x} of one item"
	case op == Add && either(KindString) && !either(KindNone):
		if x.IsCharacter() && y.IsInt() && unicode.IsLetter(rune(x.Character())) {
			return `"a" + str(1) gives "a1", and chr(ord("a") + 1) gives "b"`
		}
		return `str(x) turns a value into text, as in "n = " + str(n); int(s) goes the other way`
	case op == Subtract && x.Is(KindString) && y.Is(KindString):
		return "ord(a) - ord(b) gives how far apart two characters are; replace(s, part, \"\") takes a part out"
	case op == Modulo && x.Is(KindString):
		return `an f-string puts values into text, as in f"{n} items cost {x:.2f}"`
	case op == Add && x.Is(KindList) && y.Kind() <= KindFloat:
		return "push(xs, x) adds one item to a list"
	case op >= BitAnd && op <= BitXor && either(KindBool):
		return "join conditions with and, or and not"
	case op >= BitAnd && either(KindFloat), op == Multiply && either(KindFloat):
		return intHint(Float(0))
	}
	return mixHint(x, y)
}

// mixHint explains the likely slip behind two values that do not go together.
func mixHint(x, y Value) msg.Text {
	either := func(kind Kind) bool { return x.Kind() == kind || y.Kind() == kind }
	switch {
	case either(KindNone):
		return "a function that ends without return gives none"
	case either(KindBool):
		return "a bool is not a number; int(b) gives 1 or 0"
	case either(KindFunction):
		return "to call a function, put ( ) after its name"
	case either(KindString) && (either(KindInt) || either(KindFloat)):
		return intHint(String(""))
	case either(KindList) && (either(KindTuple) || either(KindRange)):
		return "list(x) and tuple(x) turn one into the other"
	}
	return ""
}
