package render

import (
	"image"
	"strings"

	"github.com/mattn/go-runewidth"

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
		longest = max(longest, runewidth.StringWidth(oneLine(f.Caption)))
	}
	if extra := (min(longest, captionRoom)+2)*p.letterWidth() - p.size.X; extra > 0 {
		p.size.X += extra
		p.stage = p.stage.Add(image.Pt(extra/2, 0))
	}
	for _, f := range frames {
		p.captionLines = max(p.captionLines, len(p.wrap(f.Caption)))
	}
	p.size.Y += p.captionLines * p.captionLeading()
	return p
}

func (p page) wrap(caption string) []string {
	return wrap(caption, p.size.X/p.letterWidth()-2, maxCaptionLines)
}

// wrap breaks a caption into at most so many lines of a width, and cuts what is too much.
func wrap(caption string, width, most int) []string {
	var lines []string
	for _, word := range words(oneLine(caption)) {
		last := len(lines) - 1
		if last < 0 || runewidth.StringWidth(lines[last]+" "+word) > width && len(lines) < most {
			lines = append(lines, clip(word, width))
			continue
		}
		joined := lines[last] + " " + word
		if lines[last] = clip(joined, width); lines[last] != joined {
			break
		}
	}
	return lines
}

// words splits at spaces, but not inside a cell such as (1, 2).
func words(text string) []string {
	var all []string
	for word := range strings.FieldsSeq(text) {
		if last := len(all) - 1; last >= 0 && all[last][0] == '(' && !strings.ContainsAny(all[last], ") ") {
			all[last] += " " + word
		} else {
			all = append(all, word)
		}
	}
	return all
}

func (p page) caption(text string) []label {
	var all []label
	for i, line := range p.wrap(text) {
		at := image.Pt(p.size.X/2, p.stage.Max.Y+p.textSize*8/5+i*p.captionLeading())
		all = append(all, label{line, at, false, p.captionSize(), charcoal})
	}
	return all
}
