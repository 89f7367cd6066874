package engine

import (
	"context"
	"encoding/json"
	"reflect"
)

// methods is all that the page can ask.
var methods = map[string]method{
	"colours":       query((*Engine).colours),
	"analyse":       query((*Engine).analyse),
	"fixes":         query((*Engine).fixes),
	"complete":      query((*Engine).complete),
	"completeInput": query((*Engine).completeInput),
	"unfinished":    query((*Engine).unfinished),
	"help":          query((*Engine).help),
	"condition":     query((*Engine).condition),
	"collection":    query((*Engine).collection),
	"format":        query((*Engine).format),
	"draft":         query((*Engine).draft),

	"manual":    query((*Engine).manual),
	"examples":  query((*Engine).examples),
	"thumbnail": query((*Engine).thumbnail),
	"decode":    query((*Engine).decode),
	"share":     query((*Engine).share),

	"run":     job((*Engine).run),
	"step":    job((*Engine).step),
	"enter":   job((*Engine).enter),
	"play":    job((*Engine).play),
	"check":   job((*Engine).check),
	"answer":  query((*Engine).answerInput),
	"cancel":  query((*Engine).cancel),
	"picture": query((*Engine).picture),
	"export":  query((*Engine).export),
	"written": query((*Engine).writtenFile),

	"courses":      query((*Engine).courseTitles),
	"course":       query((*Engine).course),
	"lesson":       query((*Engine).lesson),
	"pack":         query((*Engine).pack),
	"lessonOfFile": query((*Engine).lessonOfFile),
	"unpack":       query((*Engine).unpack),

	"templates":   query((*Engine).templates),
	"newExercise": query((*Engine).newExercise),
	"prove":       job((*Engine).proveExercise),
	"readSet":     query((*Engine).readSet),
	"packSet":     query((*Engine).packSet),
	"handOut":     query((*Engine).handOut),

	"findClass":     query((*Engine).findClass),
	"markPupil":     job((*Engine).markPupil),
	"mistakes":      query((*Engine).mistakes),
	"inspect":       query((*Engine).inspect),
	"saveMarks":     query((*Engine).saveMarks),
	"sheetHeadings": query((*Engine).sheetHeadings),
	"fillSheet":     query((*Engine).fillSheet),
}

type method struct {
	params, result reflect.Type
	call           func(*Engine, context.Context, json.RawMessage) (any, error)
	isJob          bool
}

// none is the parameter or the result of a method that has none.
type none struct{}

// query makes a method of a function. It may be asked for at any time.
func query[P, R any](f func(*Engine, context.Context, P) (R, error)) method {
	call := func(e *Engine, ctx context.Context, message json.RawMessage) (any, error) {
		var params P
		if err := json.Unmarshal(message, &params); err != nil {
			return nil, err
		}
		result, err := f(e, ctx, params)
		fillLists(reflect.ValueOf(&result))
		return result, err
	}
	return method{params: reflect.TypeFor[P](), result: reflect.TypeFor[R](), call: call}
}

// job makes a method that runs a script. The page asks for only one at a time.
func job[P, R any](f func(*Engine, context.Context, P) (R, error)) method {
	m := query(f)
	m.isJob = true
	return m
}

// fillLists makes the nil slices and maps in a result empty ones, which JSON would give as null.
func fillLists(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		fillLists(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			fillLists(v.Field(i))
		}
	case reflect.Map:
		if v.IsNil() {
			v.Set(reflect.MakeMap(v.Type()))
		}
	case reflect.Slice:
		if v.IsNil() {
			v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		} else if kind := v.Type().Elem().Kind(); kind == reflect.Struct || kind == reflect.Slice {
			for i := range v.Len() {
				fillLists(v.Index(i))
			}
		}
	}
}
