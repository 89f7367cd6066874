package engine

import (
	"bytes"
	"context"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/scene"
)

// ExportRequest asks for one frame as a picture, or for all of them as a film.
type ExportRequest struct {
	Format ExportFormat `json:"format"`
	View   View         `json:"view"`
	Frame  int          `json:"frame"`
}

// ExportFormat is the extension of a file that save or record can write.
type ExportFormat string

func (ExportFormat) values() []string { return []string{"png", "svg", "gif", "html"} }

// FilmProgress is how many frames of a film have been drawn.
type FilmProgress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

func (e *Engine) export(ctx context.Context, r ExportRequest) (File, error) {
	var frames []scene.Frame
	for _, f := range e.framesOf(r.View) {
		frames = append(frames, f.In(e.language))
	}
	name := "board." + string(r.Format)
	var data bytes.Buffer
	err := msg.Error("there is no board to draw")
	if write, ok := render.Still(name); ok && 0 <= r.Frame && r.Frame < len(frames) {
		err = write(ctx, &data, frames[r.Frame])
	} else if write, ok := render.Animation(name); ok {
		var told time.Time
		err = write(render.WithProgress(ctx, func(done, total int) {
			if time.Since(told) >= 100*time.Millisecond {
				told = time.Now()
				e.send(Reply{Film: &FilmProgress{done, total}})
			}
		}), &data, frames)
	}
	return File{name, data.Bytes()}, err
}
