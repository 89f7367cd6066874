package worlds

import (
	"strconv"

	"github.com/gridlang/gridlang/runtime/scene"
)

func (*robotsBoard) Layout() scene.Layout { return scene.Layout{Empty: '.'} }
func (*nutsBoard) Layout() scene.Layout   { return scene.Layout{Empty: '.'} }

func (b *puzzleBoard) Layout() scene.Layout {
	return scene.Layout{Tiled: true, GlyphWidth: len(strconv.Itoa(b.cells() - 1))}
}
