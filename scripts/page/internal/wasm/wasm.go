// Package wasm speeds up the WebAssembly that Go writes, by giving it real branches and loops.
//
// WebAssembly has no goto, and a goroutine must be able to resume after any call.
// So Go cuts a function into segments, and puts a dispatcher in front of them:
//
//	loop
//	  block block block
//	    local.get 0  br_table
//	  end  SEGMENT 0
//	  end  SEGMENT 1
//	  end  SEGMENT 2
//	end
//
// Every jump, even that of a plain if, puts an address in local 0 and goes round
// through the table. An interpreter is mostly jumps, and a browser's compiler can
// make little of them in this form. [Restructure] keeps the segments as they are, but
// nests them in blocks and loops of their own, so that a table is needed only to resume.
package wasm

import (
	"fmt"
	"slices"
)

// Restructure returns a module of Go's with its jumps made direct.
// A function that has not the form above is left as it is. It is an error if that is so
// for most, since a Go that writes another form would give a page that works, but slowly.
func Restructure(module []byte) ([]byte, error) {
	const headerSize, codeSection = 8, 10
	r := &reader{rest: module}
	out := slices.Clone(r.take(headerSize))
	for len(r.rest) > 0 {
		id, section := r.take(1)[0], r.sized()
		if id == codeSection {
			var err error
			if section, err = rewriteCode(section); err != nil {
				return nil, err
			}
		}
		out = appendSized(append(out, id), section)
	}
	return out, r.err
}

func rewriteCode(section []byte) ([]byte, error) {
	r := &reader{rest: section}
	out := appendNumber(nil, r.number())
	var functions, rewritten int
	for ; len(r.rest) > 0; functions++ {
		body, done, err := rewriteFunction(r.sized())
		if err != nil {
			return nil, err
		}
		if out = appendSized(out, body); done {
			rewritten++
		}
	}
	if r.err == nil && 2*rewritten < functions {
		return nil, fmt.Errorf("only %d of %d functions have the form of jumps that package wasm rewrites; teach it this Go's", rewritten, functions)
	}
	return out, r.err
}

func rewriteFunction(body []byte) (out []byte, rewritten bool, err error) {
	r := &reader{rest: body}
	for groups := r.number(); groups > 0 && r.err == nil; groups-- { // of locals: a count and a type
		r.number()
		r.take(1)
	}
	w := writer{out: slices.Clone(r.since(body))}
	var code []instruction
	for len(r.rest) > 0 {
		code = append(code, r.instruction())
	}
	f, ok := parseFunction(code)
	if !ok || r.err != nil {
		return body, false, r.err
	}
	w.function(f)
	return w.out, true, nil
}
