//go:build linux

// Package speed compares leaselint with kube-linter. Run it with make bench-leaselint.
package speed

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const leaselint, clean = "../../bin/leaselint", "0 errors, 0 warnings, 0 waived; "

// manifests writes that many elected workloads, five objects each, all in one namespace.
func manifests(b *testing.B, workloads int) string {
	one, err := os.ReadFile("testdata/workload.yaml")
	require.NoError(b, err)
	path := filepath.Join(b.TempDir(), "all.yaml")
	write(b, path, copies(workloads, string(one)))
	return path
}

// cost is the median seconds, and the highest memory, of five runs.
type cost struct{ clock, processor, mebibytes float64 }

// timed wants each run to print want.
func timed(b *testing.B, want, program string, args ...string) (c cost) {
	var clock, processor []float64
	for range 5 {
		cmd, start := exec.Command(program, args...), time.Now()
		out, err := cmd.CombinedOutput() // kube-linter exits 1 on its findings
		clock = append(clock, time.Since(start).Seconds())
		require.True(b, strings.Contains(string(out), want), "%s: %v\n%.500s", program, err, out)
		processor = append(processor, (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds())
		c.mebibytes = max(c.mebibytes, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
	}
	slices.Sort(clock)
	slices.Sort(processor)
	c.clock, c.processor = clock[2], processor[2]
	return c
}

func BenchmarkBesideKubeLinter(b *testing.B) {
	smallFile, largeFile := manifests(b, 1_000), manifests(b, 10_000)
	small := timed(b, clean+"1000 recognised workloads in 5000 objects", leaselint, smallFile)
	large := timed(b, clean+"10000 recognised workloads in 50000 objects", leaselint, largeFile)
	theirs := timed(b, "lint errors", "kube-linter", "lint", smallFile)

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(small.clock, "s/5k")
	b.ReportMetric(large.clock, "s/50k")
	b.ReportMetric(large.mebibytes, "MiB/50k")
	b.ReportMetric(theirs.clock, "kube-linter-s/5k")
	b.ReportMetric(large.processor/small.processor, "x-for-10x")
	require.GreaterOrEqual(b, theirs.clock/small.clock, 5.0, "times faster than kube-linter (%.2fs against %.2fs)", small.clock, theirs.clock)
	require.LessOrEqual(b, large.processor/small.processor, 13.0, "the processor time for ten times the objects")
	require.Less(b, large.mebibytes, 500.0, "MiB for 50,000 objects")
}
