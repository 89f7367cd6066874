package vm

import "testing"

// finishes reports whether Finish takes a routine of ten registers that holds one instruction.
func finishes(in Instruction) (ok bool) {
	defer func() { ok = recover() == nil }()
	(&Routine{Registers: 10, Code: []Instruction{{Opcode: Enter}, in, {Opcode: Return}}}).Finish()
	return true
}

func TestFinishChecksEveryOpcode(t *testing.T) {
	for opcode := range opcodeCount {
		if !finishes(Instruction{Opcode: opcode, A: 1, B: 1, C: 1}) {
			t.Errorf("opcode %d is missing from reach", opcode)
		}
		if opcode != Enter && finishes(Instruction{Opcode: opcode, A: 10, B: 1, C: 10}) {
			t.Errorf("opcode %d may reach past its registers or its code", opcode)
		}
	}
	if finishes(Instruction{Opcode: opcodeCount}) {
		t.Error("an unknown opcode was taken")
	}
}
