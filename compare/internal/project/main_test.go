package project

import (
	"testing"

	"missile-command/compare/internal/sandboxtest"
)

func TestMain(m *testing.M) { sandboxtest.Main(m) }
