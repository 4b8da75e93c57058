// Package rig installs the chart on the test cluster, disturbs it, and watches it as a gateway would.
package rig

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
)

// Path resolves a path from the repository's root.
func Path(name string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "../../..", name)
}

// Try runs a program and returns its standard output. The error holds all that it printed.
func Try(stdin, program string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Minute)
	defer cancel()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return stdout.String(), fmt.Errorf("%s: %w\n%s%s", cmd, err, &stdout, &stderr)
	}
	return stdout.String(), nil
}

// Run is Try for a program that has to succeed.
func Run(t *testing.T, program string, args ...string) string {
	t.Helper()
	out, err := Try("", program, args...)
	require.NoError(t, err)
	return out
}

// Leaselint runs the built validator.
func Leaselint(stdin string, args ...string) (string, error) {
	return Try(stdin, "leaselint", args...)
}

// Await polls until check returns nil, and fails with its last error.
func Await(t *testing.T, limit time.Duration, check func() error) {
	t.Helper()
	end := time.Now().Add(limit)
	for err := check(); err != nil; err = check() {
		require.True(t, time.Now().Before(end), "after %s: %v", limit, err)
		time.Sleep(250 * time.Millisecond)
	}
}

// Hold fails unless check returns nil throughout the period.
func Hold(t *testing.T, period time.Duration, check func() error) {
	t.Helper()
	for end := time.Now().Add(period); time.Now().Before(end); time.Sleep(250 * time.Millisecond) {
		require.NoError(t, check())
	}
}

// RequireCluster keeps a test from falling back on the user's current context.
func RequireCluster(t *testing.T) {
	t.Helper()
	require.NotEmpty(t, os.Getenv("E2E_READY"), "no test cluster: run this through make e2e, make bench or make soak")
}

func connect(t *testing.T) *kubernetes.Clientset {
	t.Helper()
	RequireCluster(t)
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG"))
	require.NoError(t, err)
	config.QPS = -1
	client, err := kubernetes.NewForConfig(config)
	require.NoError(t, err)
	return client
}
