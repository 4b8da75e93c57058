//go:build linux

// Package speed compares leaselint with kube-linter. Run it with make bench-leaselint.
package speed

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/epp-ha/epp-ha/test/filetest"
)

const leaselint, clean = "../../bin/leaselint", "0 errors, 0 warnings, 0 waived; "

// manifests writes that many elected workloads, five objects each, all in one namespace.
func manifests(b *testing.B, workloads int) string {
	return filetest.Write(b, filepath.Join(b.TempDir(), "all.yaml"), copies(workloads, filetest.Read(b, "testdata/workload.yaml")))
}

// cost is the median processor time, which other work on the machine changes little, and the highest memory of five runs.
type cost struct{ seconds, mebibytes float64 }

// timed wants each run to print want.
func timed(b *testing.B, want, program string, args ...string) (c cost) {
	var times []float64
	for range 5 {
		cmd := exec.Command(program, args...)
		out, err := cmd.CombinedOutput() // kube-linter exits 1 on its findings
		require.True(b, strings.Contains(string(out), want), "%s: %v\n%.500s", program, err, out)
		times = append(times, (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds())
		c.mebibytes = max(c.mebibytes, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
	}
	slices.Sort(times)
	c.seconds = times[len(times)/2]
	return c
}

// requireLinear takes the costs of an input and of ten times as much.
func requireLinear(b *testing.B, small, large cost) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(small.seconds, "s/small")
	b.ReportMetric(large.seconds, "s/large")
	b.ReportMetric(large.mebibytes, "MiB/large")
	require.LessOrEqual(b, large.seconds/small.seconds, 13.0, "the time for ten times the input")
	require.Less(b, large.mebibytes, 500.0, "MiB")
}

func BenchmarkBesideKubeLinter(b *testing.B) {
	smallFile, largeFile := manifests(b, 1_000), manifests(b, 10_000)
	small := timed(b, clean+"1000 recognised workloads in 5000 objects", leaselint, smallFile)
	requireLinear(b, small, timed(b, clean+"10000 recognised workloads in 50000 objects", leaselint, largeFile))
	theirs := timed(b, "lint errors", "kube-linter", "lint", smallFile)
	b.ReportMetric(theirs.seconds, "kube-linter-s/small")
	require.GreaterOrEqual(b, theirs.seconds/small.seconds, 5.0, "times faster than kube-linter (%.2fs against %.2fs)", small.seconds, theirs.seconds)
}
