package elector

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"k8s.io/client-go/rest"
)

// Main runs the elector in a pod until ctx ends.
func Main(ctx context.Context, args []string, log *slog.Logger) error {
	config, err := parseConfig(args)
	if errors.Is(err, flag.ErrHelp) {
		return nil
	} else if err != nil {
		return err
	}
	access, err := rest.InClusterConfig()
	if err != nil {
		return fmt.Errorf("the elector has to run in a pod that mounts its account's token: %w", err)
	}
	// Shared memory outlives a restart of this container, and needs no volume.
	e := newElector(config, &localEPP{proc: "/proc", record: "/dev/shm/epp-ha-elector"}, log)

	listener, err := net.Listen("tcp", ":9004")
	if err != nil {
		return fmt.Errorf("no other container of the pod may use port 9004: %w", err)
	}
	server := &http.Server{Handler: e.status.handler(), ReadHeaderTimeout: time.Second}
	go func() { _ = server.Serve(listener) }()
	defer func() { _ = server.Close() }()

	api, err := connect(ctx, access, config, e.wake, log)
	if err != nil {
		return err
	}
	if !api.awaitWatches(ctx) {
		return nil
	}
	if api.watched().pods[config.pod] == nil {
		return fmt.Errorf("--pod-selector=%s does not select this pod, %s; give labels that every EPP pod has", config.podSelector, config.pod)
	}
	e.run(ctx, api)
	return nil
}
