package elector

import (
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
)

// status is what the kubelet and Prometheus are told.
type status struct {
	ready  atomic.Bool // never unset, so that an outage of the API server leaves the release healthy
	leader atomic.Bool
	fit    atomic.Bool
}

func (s *status) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if !s.ready.Load() {
			http.Error(w, "the Service has not been seen to lead to the Lease's holder", http.StatusServiceUnavailable)
		}
	})
	mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4")
		gauge(w, "epp_elector_leader", "Whether this pod holds the Lease and the Service leads to it.", s.leader.Load())
		gauge(w, "epp_elector_fit", "Whether this pod could lead.", s.fit.Load())
	})
	return mux
}

func gauge(w io.Writer, name, help string, on bool) {
	value := 0
	if on {
		value = 1
	}
	_, _ = fmt.Fprintf(w, "# HELP %[1]s %[2]s\n# TYPE %[1]s gauge\n%[1]s %[3]d\n", name, help, value)
}
