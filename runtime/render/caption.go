package render

import (
	"image"
	"regexp"
	"strings"
	"sync"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/scene"
)

const (
	maxCaptionLines = 3
	// captionRoom is how many characters a page is widened to hold on a line, if a caption has them.
	captionRoom = 44
)

func (p page) captionSize() int    { return p.textSize * 6 / 5 }
func (p page) captionLeading() int { return p.captionSize() * 7 / 5 }

// letterWidth is generous, since whoever opens an SVG chooses its font.
func (p page) letterWidth() int { return (p.captionSize()*56 + 99) / 100 }

// withCaptions returns the page with room for each frame's caption below the boards.
func (p page) withCaptions(frames []scene.Frame) page {
	longest := 0
	for _, f := range frames {
		longest = max(longest, style.Width(oneLine(f.CaptionText())))
	}
	if extra := (min(longest, captionRoom)+2)*p.letterWidth() - p.size.X; extra > 0 {
		p.size.X += extra
		p.stage = p.stage.Add(image.Pt(extra/2, 0))
	}
	for _, f := range frames {
		p.captionLines = max(p.captionLines, len(p.wrap(f.CaptionText())))
	}
	p.size.Y += p.captionLines * p.captionLeading()
	return p
}

func (p page) wrap(caption string) []string {
	return wrap(caption, p.size.X/p.letterWidth()-2, maxCaptionLines)
}

// cellText matches a cell such as (1, 2), which a caption keeps on one line.
var cellText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\(\d+, \d+\)`) })

// wrap breaks a caption into at most so many lines of a width, and cuts what is too much.
func wrap(caption string, width, most int) []string {
	const glue = "\u00A0" // oneLine leaves none of these, and no line breaks at one
	caption = strings.Join(strings.Fields(oneLine(caption)), " ")
	if caption == "" {
		return nil
	}
	caption = cellText().ReplaceAllStringFunc(caption, func(cell string) string { return strings.Replace(cell, " ", glue, 1) })
	lines := style.Wrap(caption, width, 0)
	if len(lines) > most {
		lines = append(lines[:most-1], clip(strings.Join(lines[most-1:], " "), width))
	}
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(line, glue, " ")
	}
	return lines
}

func (p page) caption(text string) []textLine {
	var all []textLine
	for i, line := range p.wrap(text) {
		at := image.Pt(p.size.X/2, p.stage.Max.Y+p.textSize*8/5+i*p.captionLeading())
		all = append(all, textLine{text: line, at: at, size: p.captionSize(), rgb: charcoal})
	}
	return all
}
