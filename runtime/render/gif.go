package render

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/lzw"
	"context"
	"encoding/binary"
	"image"
	"image/draw"
	"io"
	"math"
	"slices"
	"time"

	"github.com/gridlang/gridlang/runtime/scene"
)

// lastFrameTime lets the end of a film sink in before it starts again.
const lastFrameTime = 2 * time.Second

// gifFormat shrinks the picture of a long film, to bound the pixels of all its frames together.
func gifFormat(frames int) format {
	side := min(800, int(math.Sqrt(1.5e9/float64(frames))))
	return format{cell: 96, side: min(side, 640), maxSide: side}
}

func writeGIF(ctx context.Context, w io.Writer, frames []scene.Frame) error {
	frames, err := drawable(frames)
	if err != nil {
		return err
	}
	rasterizer := newRasterizer()
	frames = slices.Clone(frames)
	for i, f := range frames {
		frames[i] = rasterizer.legible(f)
	}
	p := newPage(gifFormat(len(frames)), frames).withCaptions(frames)
	g := startGIF(w, p.size)
	img, shown := image.NewRGBA(image.Rectangle{Max: p.size}), image.NewRGBA(image.Rectangle{Max: p.size})
	d, before, caption := new(drawing), new(drawing), ""
	for i, f := range frames {
		reportProgress(ctx, i, len(frames))
		if err := d.sketch(ctx, p, f); err != nil {
			return err
		}
		stale := d.differenceFrom(before)
		if f.CaptionText() != caption {
			stale = stale.Union(image.Rect(0, p.stage.Max.Y, p.size.X, p.size.Y))
		}
		patch := img.SubImage(stale).(*image.RGBA)
		if err := rasterizer.paint(ctx, patch, d, f.CaptionText()); err != nil {
			return err
		}
		stay := frameTime(len(frames))
		if i == len(frames)-1 {
			stay = lastFrameTime
		}
		if err := g.frame(img, shown, stay, d.colorful); err != nil {
			return err
		}
		draw.Draw(shown, stale, img, stale.Min, draw.Src)
		d, before, caption = before, d, f.CaptionText()
	}
	const trailer = 0x3B
	return cmp.Or(g.out.WriteByte(trailer), g.out.Flush())
}

// gifWriter writes a GIF frame by frame. Package image/gif would hold them all in memory.
type gifWriter struct {
	out        *bufio.Writer
	global     palette // for the frames that have only stock colours
	compressor lzw.Writer
	packed     bytes.Buffer
}

func startGIF(w io.Writer, size image.Point) *gifWriter {
	g := &gifWriter{out: bufio.NewWriter(w), global: stockPalette()}
	table, sizeCode := g.global.table()
	const hasTable, eightBitChannels = 0x80, 0x70
	head := append(appendWords([]byte("GIF89a"), size.X, size.Y), hasTable|eightBitChannels|sizeCode, 0, 0)
	const loopForEver = "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"
	_, _ = g.out.Write(slices.Concat(head, table, []byte(loopForEver))) // the next write repeats any error
	return g
}

func appendWords(b []byte, words ...int) []byte {
	for _, word := range words {
		b = binary.LittleEndian.AppendUint16(b, uint16(word))
	}
	return b
}

// frame writes what differs between img and the picture shown before it. A colourful frame gets a palette of its own.
func (g *gifWriter) frame(img, shown *image.RGBA, stay time.Duration, colorful bool) error {
	area, colors := changedArea(img, shown), g.global
	localTable := []byte{0}
	if colorful {
		const hasTable = 0x80
		colors = paletteFor(changedColors(img, shown, area))
		table, sizeCode := colors.table()
		localTable = append([]byte{hasTable | sizeCode}, table...)
	}
	g.pack(img, shown, area, colors)
	const keepAndSeeThrough, bitsPerPixel = 0x05, 8
	b := appendWords([]byte{0x21, 0xF9, 4, keepAndSeeThrough}, int(stay/(10*time.Millisecond)))
	b = appendWords(append(b, unchanged, 0, 0x2C), area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	b = append(append(b, localTable...), bitsPerPixel)
	for block := range slices.Chunk(g.packed.Bytes(), 255) {
		b = append(append(b, byte(len(block))), block...)
	}
	_, err := g.out.Write(append(b, 0))
	return err
}

// pack compresses an area's pixels into g.packed. Any byte is a fit code, and the buffer takes all, so it cannot fail.
func (g *gifWriter) pack(img, shown *image.RGBA, area image.Rectangle, colors palette) {
	g.packed.Reset()
	g.compressor.Reset(&g.packed, lzw.LSB, 8)
	row := make([]byte, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		start := img.PixOffset(area.Min.X, y)
		now, before := img.Pix[start:], shown.Pix[start:]
		for x := range row {
			row[x] = unchanged
			if binary.LittleEndian.Uint32(now[4*x:]) != binary.LittleEndian.Uint32(before[4*x:]) {
				row[x] = colors.index(rgbOf(img.RGBAAt(area.Min.X+x, y)))
			}
		}
		_, _ = g.compressor.Write(row)
	}
	_ = g.compressor.Close()
}

// changedColors counts the pixels of each colour among those that differ from the picture shown before.
func changedColors(img, shown *image.RGBA, area image.Rectangle) map[rgb]int {
	counts := map[rgb]int{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if c := img.RGBAAt(x, y); c != shown.RGBAAt(x, y) {
				counts[rgbOf(c)]++
			}
		}
	}
	return counts
}

// changedArea returns the least rectangle that holds every difference, and at least a pixel.
func changedArea(a, b *image.RGBA) image.Rectangle {
	var area image.Rectangle
	for y := range a.Rect.Dy() {
		p, q := a.Pix[y*a.Stride:][:a.Stride], b.Pix[y*b.Stride:][:b.Stride]
		if bytes.Equal(p, q) {
			continue
		}
		first, last := 0, len(p)-1
		for p[first] == q[first] {
			first++
		}
		for p[last] == q[last] {
			last--
		}
		area = area.Union(image.Rect(first/4, y, last/4+1, y+1))
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}
