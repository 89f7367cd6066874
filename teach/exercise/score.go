package exercise

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Score is points, in hundredths, so that sums are exact. It is written as a plain decimal number.
type Score int64

const hundredths = 100

// Whole returns the score of a whole number of points.
func Whole(points int64) Score { return Score(points * hundredths) }

// Float returns the score in points.
func (s Score) Float() float64 { return float64(s) / hundredths }

func (s Score) String() string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%02d", s/hundredths, s%hundredths), "0"), ".")
}

// MarshalJSON implements json.Marshaler.
func (s Score) MarshalJSON() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalJSON implements json.Unmarshaler.
func (s *Score) UnmarshalJSON(data []byte) error {
	points, err := strconv.ParseFloat(string(data), 64)
	*s = Score(math.Round(points * hundredths))
	return err
}
