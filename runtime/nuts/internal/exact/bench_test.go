package exact

import (
	"math/rand/v2"
	"strconv"
	"testing"
)

// BenchmarkSolve tries ten random fields of each size in the default time. It
// reports how many were proven, and the time that their counted work stands for.
func BenchmarkSolve(b *testing.B) {
	const fields = 10
	for _, n := range []int{16, 26, 51, 101, 201, 401, MaxSmallNodes} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			random := rand.New(rand.NewPCG(uint64(n), 0))
			var problems []Problem
			for range fields {
				problems = append(problems, scattered(random, n, 7*sideFor(n)))
			}
			var proven, work float64
			for b.Loop() {
				for _, p := range problems {
					m := counted(0)
					if r := Solve(m, p); r.Bound == r.Length {
						proven++
					}
					work += float64(m.Used())
				}
			}
			b.ReportMetric(proven/float64(b.N), "proven/op")
			b.ReportMetric(work/float64(b.N), "counted-ns/op")
		})
	}
}
