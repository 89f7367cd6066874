package engine

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write web/src/protocol.ts")

// TestThePageHasTheSameTypes lets the TypeScript compiler check every request and reply.
func TestThePageHasTheSameTypes(t *testing.T) {
	const file = "../../web/src/protocol.ts"
	want := typeScript()
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(file); err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("%s is stale (%v); run go test ./cmd/playground/internal/engine -run SameTypes -update", file, err)
	}
}

func typeScript() string {
	declared := declarations{}
	var out strings.Builder
	out.WriteString("// Code generated from the types of cmd/playground/internal/engine, which explain them. DO NOT EDIT.\n\nexport interface Methods {\n")
	for _, name := range slices.Sorted(maps.Keys(methods)) {
		fmt.Fprintf(&out, "  %s: { params: %s; result: %s };\n", name, declared.name(methods[name].params), declared.name(methods[name].result))
	}
	out.WriteString("}\n")
	declared.name(reflect.TypeFor[Reply]())
	declared.name(reflect.TypeFor[Setup]())
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		out.WriteString("\nexport " + declared[name] + "\n")
	}
	return out.String()
}

// declarations holds the TypeScript of each named type.
type declarations map[string]string

// name returns a type as TypeScript writes it, and declares what that needs.
func (d declarations) name(t reflect.Type) string {
	if enum, ok := reflect.Zero(t).Interface().(interface{ values() []string }); ok {
		d[t.Name()] = fmt.Sprintf(`type %s = "%s";`, t.Name(), strings.Join(enum.values(), `" | "`))
		return t.Name()
	}
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[none]():
		return "Record<string, never>"
	case kind == reflect.String, t == reflect.TypeFor[[]byte]():
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.Interface:
		return "unknown"
	case kind == reflect.Pointer:
		return d.name(t.Elem()) + " | null"
	case kind == reflect.Slice:
		return d.name(t.Elem()) + "[]"
	case kind == reflect.Map:
		return "Record<string, " + d.name(t.Elem()) + ">"
	case kind == reflect.Struct:
		d.declare(t)
		return t.Name()
	}
	return "number"
}

func (d declarations) declare(t reflect.Type) {
	text := "interface " + t.Name() + " {\n"
	for field := range t.Fields() {
		name, isOptional := strings.CutSuffix(field.Tag.Get("json"), ",omitempty")
		fieldType := d.name(field.Type)
		if isOptional {
			name, fieldType = name+"?", strings.TrimSuffix(fieldType, " | null")
		}
		text += "  " + name + ": " + fieldType + ";\n"
	}
	d[t.Name()] = text + "}"
}
