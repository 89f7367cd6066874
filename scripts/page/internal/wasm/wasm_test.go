package wasm

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// The functions of these tests call three others.
const (
	callNote = iota // notes the number on the stack
	callCoin        // gives 0 or 1
	callWait        // gives 1 if the goroutine is to wait
)

// randomFunction returns a body such as Go writes, with any jumps at all, and the addresses at which it can resume.
func randomFunction(random *rand.Rand) (body []byte, resumable []int) {
	count := 1 + random.IntN(60)
	var labels, addresses []int
	for segment := range count {
		addresses = append(addresses, len(labels))
		labels = append(labels, slices.Repeat([]int{segment}, 1+random.IntN(3))...)
	}
	body = append([]byte{0, opBlock, noResult, opLoop, noResult}, bytes.Repeat([]byte{opBlock, noResult}, count)...)
	body = appendNumber(append(body, opLocalGet, 0, opBrTable), len(labels)-1)
	for _, label := range labels {
		body = appendNumber(body, label)
	}
	resumable = []int{0}
	for segment := range count {
		ahead := count - 1 - segment
		jump := func(depth int) {
			body = appendNumber(append(appendConstant(body, addresses[random.IntN(count)]), opLocalSet, 0, opBr), depth+ahead)
		}
		body = append(appendConstant(append(body, opEnd), segment), opCall, callNote)
		for range random.IntN(3) {
			body = append(body, opCall, callCoin, opIf, noResult)
			jump(1)
			body = append(body, opEnd)
		}
		switch kind := random.IntN(10); {
		case ahead == 0 || kind == 0:
			body = append(body, opReturn)
		case kind < 4:
			jump(0)
		case kind < 7: // as an indirect call does, this spoils local 0
			body = appendNumber(append(appendConstant(body, 7), opLocalSet, 0, opCall, callWait, opBrIf), ahead+1)
			resumable = append(resumable, addresses[segment], addresses[segment+1])
		}
	}
	return append(body, opEnd, opUnreachable, opEnd, opEnd), resumable
}

// trace runs a body from an address, and returns the segments that it passes and how it ends.
func trace(body []byte, address int, seed uint64) (passed []int) {
	const waited, returned, trapped, longest = -1, -2, -3, 200
	var code []instruction
	var open []int
	ends := map[int]int{}
	for r := (&reader{rest: body[1:]}); len(r.rest) > 1; {
		in := r.instruction()
		switch in.op {
		case opBlock, opLoop, opIf:
			open = append(open, len(code))
		case opEnd:
			ends[open[len(open)-1]], open = len(code), open[:len(open)-1]
		}
		code = append(code, in)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	var stack []int
	pop := func() (top int) {
		top, stack = stack[len(stack)-1], stack[:len(stack)-1]
		return top
	}
	for at := 0; at < len(code); at++ {
		branch := func(depth int) {
			open = open[:len(open)-depth]
			if at = open[len(open)-1]; code[at].op != opLoop {
				at = ends[at] - 1
			}
		}
		switch in := code[at]; in.op {
		case opBlock, opLoop, opIf:
			if open = append(open, at); in.op == opIf && pop() == 0 {
				branch(0)
			}
		case opEnd:
			open = open[:len(open)-1]
		case opBr, opBrIf:
			if in.op == opBr || pop() != 0 {
				branch(in.operand)
			}
		case opBrTable:
			branch(in.labels[min(uint(pop()), uint(len(in.labels)-1))])
		case opLocalGet:
			stack = append(stack, address)
		case opLocalSet:
			address = pop()
		case opI32Const:
			stack = append(stack, in.operand)
		case opI32Sub:
			less := pop()
			stack[len(stack)-1] -= less
		case opCall:
			if in.operand != callNote {
				odds := map[int]int{callCoin: 1, callWait: 8}[in.operand]
				stack = append(stack, random.IntN(1+odds)/odds)
			} else if passed = append(passed, pop()); len(passed) == longest {
				return passed
			}
		case opReturn:
			return append(passed, returned)
		case opUnreachable:
			return append(passed, trapped)
		}
	}
	return append(passed, waited)
}

func TestAFunctionTakesTheSameWayFromEachAddress(t *testing.T) {
	for seed := range uint64(80) {
		before, resumable := randomFunction(rand.New(rand.NewPCG(seed, 1)))
		after, rewritten, err := rewriteFunction(before)
		if err != nil || !rewritten || bytes.Equal(before, after) {
			t.Fatalf("seed %d: the function is not rewritten: %v", seed, err)
		}
		for _, address := range resumable {
			if got, want := trace(after, address, seed), trace(before, address, seed); !slices.Equal(got, want) {
				t.Fatalf("seed %d: from %d it passes %v, not %v", seed, address, got, want)
			}
		}
	}
}

func TestAConstantIsNeverNegative(t *testing.T) {
	for n, want := range map[int][]byte{63: {63}, 64: {0xc0, 0}, 128: {0x80, 1}, 8192: {0x80, 0xc0, 0}} {
		if got := appendConstant(nil, n)[1:]; !bytes.Equal(got, want) {
			t.Errorf("%d is written %x, not %x", n, got, want)
		}
	}
}

func TestWhatIsNotUnderstoodIsRefused(t *testing.T) {
	const header = "\x00asm\x01\x00\x00\x00"
	for name, module := range map[string]string{
		"a short header": header[:5], "a short section": header + "\x0a\x09\x01", "a vector instruction": header + "\x0a\x05\x01\x03\x00\xfd\x0b",
	} {
		if _, err := Restructure([]byte(module)); err == nil {
			t.Errorf("%s is taken", name)
		}
	}
}

func TestAModuleOfAnotherFormIsRefused(t *testing.T) {
	// A header, and a code section of one function that has no locals and only its end.
	module := []byte("\x00asm\x01\x00\x00\x00\x0a\x04\x01\x02\x00\x0b")
	if _, err := Restructure(module); err == nil || !strings.Contains(err.Error(), "only 0 of 1") {
		t.Errorf("got %v", err)
	}
}
