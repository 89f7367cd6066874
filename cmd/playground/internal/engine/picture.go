package engine

import (
	"bytes"
	"context"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/scene"
)

// View is whose frames are meant: the timeline's, which is the default, or the one of the game or of the draft.
type View string

func (View) values() []string { return []string{"timeline", "game", "draft"} }

func (s *stage) framesOf(view View) []frame {
	switch {
	case view == "game" && s.game != nil:
		return []frame{{Frame: s.game.Position().Frame}}
	case view == "draft" && s.drafted != nil:
		return []frame{{Frame: scene.Frame{Board: s.drafted}}}
	case view == "game" || view == "draft":
		return nil
	}
	return s.film().frames
}

// PictureRequest asks for a frame, to fit so many of the screen's pixels.
type PictureRequest struct {
	View   View `json:"view"`
	Frame  int  `json:"frame"`
	Width  int  `json:"width"`
	Height int  `json:"height"`
	Letter int  `json:"letter"` // the least height of the rulers' numbers
	AsText bool `json:"asText"`
}

// Picture is a frame, as a drawing or as text.
type Picture struct {
	Kind    string          `json:"kind"`
	Rows    int             `json:"rows"`
	Cols    int             `json:"cols"`
	Caption string          `json:"caption"`
	Line    int             `json:"line"` // of the statement that made it, or 0
	Drawing *render.Drawing `json:"drawing,omitempty"`
	Text    string          `json:"text,omitempty"`
}

// picture returns a frame, or nil if there is no such frame.
func (e *Engine) picture(ctx context.Context, r PictureRequest) (picture *Picture, err error) {
	const textColumns, textRows = 1000, 300
	frames := e.framesOf(r.View)
	if r.Frame < 0 || r.Frame >= len(frames) {
		return nil, nil
	}
	f := frames[r.Frame]
	f.Frame = f.In(e.language)
	picture = &Picture{Kind: f.Board.Kind(), Rows: f.Board.Rows(), Cols: f.Board.Cols(), Caption: f.CaptionText(), Line: f.line}
	if r.AsText {
		f.Caption = msg.Message{}
		picture.Text = render.Text(f.Frame, render.TextStyle{Width: textColumns, Height: textRows})
		return picture, nil
	}
	// Even a board of one cell leaves room round it. The numbers of the rulers are a sixth of the largest cell allowed.
	maxCell := min(max(r.Width, r.Height)/6, r.Width/picture.Cols, r.Height/picture.Rows)
	picture.Drawing, err = render.Sketch(ctx, f.Frame, r.Width, r.Height, max(maxCell, 6*r.Letter))
	return picture, err
}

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
