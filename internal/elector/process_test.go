package elector

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// startEPP starts a process, and makes it the only one in a stand-in for /proc.
func startEPP(t *testing.T, proc string) *exec.Cmd {
	process := exec.Command("sleep", "60")
	require.NoError(t, process.Start())
	t.Cleanup(func() { _ = process.Process.Kill() })
	folder := filepath.Join(proc, fmt.Sprint(process.Process.Pid))
	require.NoError(t, os.RemoveAll(proc))
	require.NoError(t, os.MkdirAll(folder, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "cmdline"), []byte("/app\x00--pool-name=a\x00"), 0o600))
	return process
}

func TestOnlyTheProcessThatLedIsRestarted(t *testing.T) {
	proc, record := t.TempDir(), filepath.Join(t.TempDir(), "record")
	// A new value each time, as after a restart of the elector.
	epp := func() *localEPP { return &localEPP{proc: proc, record: record} }
	restart := func(hung bool) bool {
		restarted, err := epp().restartIfItLed(hung)
		require.NoError(t, err)
		return restarted
	}
	require.ErrorContains(t, epp().recordLead(), "shareProcessNamespace")

	for hung, signal := range map[bool]string{false: "terminated", true: "killed"} {
		process := startEPP(t, proc)
		assert.False(t, restart(hung), "it has not led")
		require.NoError(t, epp().recordLead())
		assert.True(t, restart(hung))
		assert.False(t, restart(hung), "a second SIGTERM would cut the drain short")
		assert.ErrorContains(t, process.Wait(), signal)
	}

	startEPP(t, proc)
	require.NoError(t, epp().recordLead())
	startEPP(t, proc)
	assert.False(t, restart(true), "the kubelet has replaced it")
}
