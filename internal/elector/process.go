package elector

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"time"
)

// killAfter allows for the EPP's default drain of 30s, and still ends its connections within a minute.
const killAfter = 45 * time.Second

// localEPP is the EPP's process, which the pod's shared process namespace shows.
type localEPP struct {
	proc     string
	record   string // a file with the ID of the process that led, for an elector that restarts
	recorded int
}

// find knows the EPP by a flag that the chart allows no other container.
func (l *localEPP) find() (*os.Process, error) {
	paths, _ := filepath.Glob(filepath.Join(l.proc, "[0-9]*", "cmdline"))
	for _, path := range paths {
		if line, _ := os.ReadFile(path); bytes.Contains(line, []byte("\x00--pool-name=")) {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			return os.FindProcess(pid)
		}
	}
	return nil, errors.New("no process has the flag --pool-name=; set shareProcessNamespace on the pod")
}

func (l *localEPP) recordLead() error {
	process, err := l.find()
	if err != nil {
		return err
	}
	defer func() { _ = process.Release() }()
	if process.Pid == l.recorded {
		return nil
	}
	if err := process.Signal(syscall.Signal(0)); err != nil {
		return fmt.Errorf("%w; run the EPP and the elector as one user, with securityContext.runAsUser", err)
	}
	if err := os.WriteFile(l.record, []byte(strconv.Itoa(process.Pid)), 0o600); err != nil {
		return err
	}
	l.recorded = process.Pid
	return nil
}

func (l *localEPP) restartIfItLed(hung bool) (bool, error) {
	led, err := os.ReadFile(l.record)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	l.recorded = 0
	process, err := l.find()
	if ended := err != nil || strconv.Itoa(process.Pid) != string(led); ended {
		return false, os.Remove(l.record)
	}
	signal := syscall.SIGTERM
	if hung {
		signal = syscall.SIGKILL
	}
	if err := process.Signal(signal); err != nil {
		return false, err
	}
	time.AfterFunc(killAfter, func() { _ = process.Kill() })
	return true, os.Remove(l.record)
}
