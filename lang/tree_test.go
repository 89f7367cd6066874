package lang_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/text"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/puzzle"
	"github.com/gridlang/gridlang/runtime/robots"
)

// drawTree writes a file's statements one a line, without their spans, so that
// two trees are the same if their drawings are.
func drawTree(file *ast.File) string {
	var out strings.Builder
	for _, stmt := range file.Stmts {
		out.WriteString(drawNode(reflect.ValueOf(stmt)) + "\n")
	}
	return out.String()
}

func drawNode(v reflect.Value) string {
	switch n := v.Interface().(type) {
	case *ast.Name:
		return n.Text
	case ast.Word:
		return n.Text
	case *ast.Int:
		return fmt.Sprint(n.Value)
	case *ast.String:
		return fmt.Sprintf("%q", n.Value)
	case *ast.ExprStmt:
		return drawNode(reflect.ValueOf(n.X))
	case *ast.Binary:
		return fmt.Sprintf("(%s %s %s)", drawNode(reflect.ValueOf(n.X)), n.Op, drawNode(reflect.ValueOf(n.Y)))
	case *ast.Unary:
		return fmt.Sprintf("(%s %s)", n.Op, drawNode(reflect.ValueOf(n.X)))
	case *ast.Block:
		return "{" + strings.Join(drawEach(reflect.ValueOf(n.Stmts)), "; ") + "}"
	case *ast.Grid:
		if n.Picture != nil {
			return fmt.Sprintf("Grid(Kind=%s Picture=%q)", n.Kind, drawPicture(n.Kind, n.Picture.Text()))
		}
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return drawNode(v.Elem())
	case reflect.Slice:
		return "[" + strings.Join(drawEach(v), " ") + "]"
	case reflect.Struct:
		return drawFields(v)
	}
	return fmt.Sprint(v.Interface())
}

func drawEach(list reflect.Value) (items []string) {
	for _, item := range list.Seq2() {
		items = append(items, drawNode(item))
	}
	return items
}

func drawFields(node reflect.Value) string {
	var fields []string
	for field, v := range node.Fields() {
		if field.Name != "At" && field.Type != reflect.TypeFor[diag.Span]() && !v.IsZero() && (v.Kind() != reflect.Slice || v.Len() > 0) {
			fields = append(fields, field.Name+"="+drawNode(v))
		}
	}
	return node.Type().Name() + "(" + strings.Join(fields, " ") + ")"
}

// drawPicture returns the board that its world reads from a picture.
func drawPicture(kind, picture string) string {
	var board fmt.Stringer
	var err error
	switch kind {
	case "robots":
		board, err = robots.Parse(picture)
	case "nuts":
		board, err = nuts.Parse(picture)
	case "puzzle":
		board, err = puzzle.Parse(picture)
	default:
		rows := strings.FieldsFunc(picture, func(r rune) bool { return r == '\n' || r == '/' })
		for i, row := range rows {
			rows[i] = strings.Join(strings.FieldsFunc(row, text.IsSpace), "")
		}
		return strings.Join(slices.DeleteFunc(rows, func(row string) bool { return row == "" }), "\n")
	}
	if err != nil {
		return "no board"
	}
	return board.String()
}
