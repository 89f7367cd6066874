package render

import (
	"image/color"
	"math"
	"sync"

	"github.com/gridlang/gridlang/runtime/scene"
)

// rgb is a colour, as 0xRRGGBB.
type rgb uint32

// The stock colours of the figures. The robots' four stay apart for colour-blind eyes.
const (
	paper     rgb = 0xFFFFFF
	floor     rgb = 0xFAF7F0
	gridLine  rgb = 0xE2DCCD
	slate     rgb = 0x475262
	mortar    rgb = 0x8993A3
	charcoal  rgb = 0x222933
	highlight rgb = 0xFFEDB0
	azure     rgb = 0x0B72B9
	orange    rgb = 0xE58A00
	teal      rgb = 0x0E8F6E
	darkTeal  rgb = 0x09654D
	violet    rgb = 0xA04BA8
	scarlet   rgb = 0xD7372B
	gold      rgb = 0xFFD23F
	hazel     rgb = 0xD08A3C
	bark      rgb = 0x6E4421
	skin      rgb = 0xF6C9A0
	sand      rgb = 0xF3DCAE
	darkSand  rgb = 0xCDAB69
	sky       rgb = 0x4A9BD9
)

const black rgb = 0

func rgbOf(c color.RGBA) rgb { return rgb(c.R)<<16 | rgb(c.G)<<8 | rgb(c.B) }

func (c rgb) rgba() color.RGBA { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xFF} }

// blend returns the colour that lies part/whole of the way to the other.
func (c rgb) blend(other rgb, part, whole int) rgb {
	a, b := c.rgba(), other.rgba()
	mix := func(x, y uint8) uint8 { return uint8((int(x)*(whole-part) + int(y)*part) / whole) }
	return rgbOf(color.RGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B)})
}

func (c rgb) darker(percent int) rgb { return c.blend(black, percent, 100) }

// distance is the square of the distance between two colours' channels.
func (c rgb) distance(other rgb) int {
	a, b := c.rgba(), other.rgba()
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return red*red + green*green + blue*blue
}

// luminance is WCAG's relative luminance, from 0 for black to 1 for white.
func (c rgb) luminance() float64 {
	a, linear := c.rgba(), linearLight()
	return 0.2126*linear[a.R] + 0.7152*linear[a.G] + 0.0722*linear[a.B]
}

// linearLight undoes sRGB's gamma for each value of a channel.
var linearLight = sync.OnceValue(func() *[256]float64 {
	var table [256]float64
	for channel := range table {
		v := float64(channel) / 255
		if table[channel] = v / 12.92; v > 0.04045 {
			table[channel] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	return &table
})

// textColor returns a colour for text on this one, whose contrast is at least the 4.5 that WCAG asks for.
func (c rgb) textColor() rgb {
	switch l := c.luminance(); {
	case l > 0.3:
		return charcoal
	case l > 0.18:
		return black
	}
	return paper
}

// Each named colour has two shades: a soft one, on which figures and text still
// show, and a strong one for figures and lines. In both sets every colour has a
// lightness of its own, so that they stay apart in grey print and for colour-blind eyes.
var (
	softShades = [...]rgb{
		scene.NoColor: floor, scene.Yellow: 0xFFE970, scene.Grey: 0xD0D4DA, scene.Orange: 0xFFAE52,
		scene.Green: 0x62BF83, scene.Red: 0xF0766C, scene.Blue: 0x4C89D8, scene.Purple: 0x8F5BC0,
	}
	strongShades = [...]rgb{
		scene.NoColor: charcoal, scene.Yellow: 0xF2C500, scene.Grey: 0xA9B0BA, scene.Orange: 0xE58300,
		scene.Green: 0x2E9B4F, scene.Red: 0xD3322A, scene.Blue: 0x1A55B8, scene.Purple: 0x5E2487,
	}
)

// softShade is a colour as paint on a cell.
func softShade(c scene.Color) rgb {
	level, isHeat := c.Level()
	if !isHeat {
		return softShades[c]
	}
	// The heat scale grows steadily darker, from pale yellow through red to deep purple.
	stops := [...]rgb{0xFFF1B0, 0xFDC862, 0xF58B4C, 0xDB4F5C, 0x9C2F7F, 0x52247E}
	const steps = scene.HeatLevels - 1
	along := level * (len(stops) - 1)
	return stops[along/steps].blend(stops[min(along/steps+1, len(stops)-1)], along%steps, steps)
}

// strongShade is a colour as that of a figure or a line.
func strongShade(c scene.Color) rgb {
	if _, isHeat := c.Level(); isHeat {
		return softShade(c).darker(10)
	}
	return strongShades[c]
}
