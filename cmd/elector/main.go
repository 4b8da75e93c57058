// Command elector is the sidecar that keeps a pool's Service leading to exactly one EPP pod.
package main

import (
	"context"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"k8s.io/klog/v2"

	"github.com/epp-ha/epp-ha/internal/elector"
)

func main() {
	log := slog.New(slog.NewJSONHandler(os.Stderr, nil))
	klog.SetSlogLogger(log)
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, os.Interrupt)
	defer stop()
	if err := elector.Main(ctx, os.Args[1:], log); err != nil {
		log.Error("cannot run", "error", err)
		os.Exit(1)
	}
}
