//go:build linux

// Package speed compares leaselint with kube-linter. Run it with make bench-leaselint.
package speed

import (
	"fmt"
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

// manifests writes that many elected workloads, five objects each, all in one namespace.
func manifests(b *testing.B, workloads int) string {
	one, err := os.ReadFile("testdata/workload.yaml")
	require.NoError(b, err)
	file, err := os.Create(filepath.Join(b.TempDir(), "all.yaml"))
	require.NoError(b, err)
	for i := range workloads {
		_, err := file.WriteString(strings.ReplaceAll(string(one), "NAME", fmt.Sprint("pool-", i)))
		require.NoError(b, err)
	}
	require.NoError(b, file.Close())
	return file.Name()
}

// timed gives the median time and the highest memory of five runs, each of which has to print want.
func timed(b *testing.B, want, program string, args ...string) (seconds, mebibytes float64) {
	var times []float64
	for range 5 {
		cmd, start := exec.Command(program, args...), time.Now()
		out, err := cmd.CombinedOutput() // kube-linter exits 1 on its findings
		times = append(times, time.Since(start).Seconds())
		require.True(b, strings.Contains(string(out), want), "%s: %v\n%.500s", program, err, out)
		mebibytes = max(mebibytes, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
	}
	slices.Sort(times)
	return times[len(times)/2], mebibytes
}

func BenchmarkBesideKubeLinter(b *testing.B) {
	const leaselint, clean = "../../bin/leaselint", "0 errors, 0 warnings, 0 waived; "
	smallFile, largeFile := manifests(b, 1_000), manifests(b, 10_000)
	small, _ := timed(b, clean+"1000 recognised workloads in 5000 objects", leaselint, smallFile)
	large, memory := timed(b, clean+"10000 recognised workloads in 50000 objects", leaselint, largeFile)
	theirs, _ := timed(b, "lint errors", "kube-linter", "lint", smallFile)

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(small, "s/5k")
	b.ReportMetric(large, "s/50k")
	b.ReportMetric(memory, "MiB/50k")
	b.ReportMetric(theirs, "kube-linter-s/5k")
	require.GreaterOrEqual(b, theirs/small, 5.0, "times faster than kube-linter (%.2fs against %.2fs)", small, theirs)
	require.LessOrEqual(b, large/small, 13.0, "the time for ten times the objects")
	require.Less(b, memory, 500.0, "MiB for 50,000 objects")
}
