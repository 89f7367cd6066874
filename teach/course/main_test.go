package course

import (
	"testing"

	"github.com/gridlang/gridlang/internal/proptest"
)

func TestMain(m *testing.M) { proptest.Main(m) }
