package cli_test

import (
	"os"
	"testing"
)

const (
	fixtures = "../rules/testdata/"
	rights   = fixtures + "rights.yaml"
)

func TestMain(m *testing.M) {
	// The program needs no helm, nor anything else on the PATH.
	_ = os.Unsetenv("PATH")
	m.Run()
}
