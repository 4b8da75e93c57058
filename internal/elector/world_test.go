package elector

import (
	"context"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// world is an API server with pods around it. It runs on testing/synctest's fake clock.
type world struct {
	t  *testing.T
	mu sync.Mutex

	stored        view
	version       int
	nodes         map[string]*node
	routes        []string // each pod that the slice has led to, in turn
	requests      int
	policyRefuses bool // a network policy refuses checks between pods
	log           strings.Builder
}

// newWorld starts the pods one after another, so that the first leads.
func newWorld(t *testing.T, pods ...string) *world {
	w := &world{t: t, stored: view{pods: map[string]*corev1.Pod{}}, nodes: map[string]*node{}}
	t.Cleanup(func() {
		for _, n := range w.nodes {
			w.set(n.name, faults{})
			n.stop()
		}
		time.Sleep(time.Minute) // for requests that are still under way
		if t.Failed() {
			t.Log(w.log.String())
		}
	})
	for _, name := range pods {
		w.add(name, "old", faults{})
		time.Sleep(1010 * time.Millisecond)
	}
	return w
}

func (w *world) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.log.Write(line)
}

// change makes a change, and tells the watches that work.
func (w *world) change(edit func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	edit()
	for _, n := range w.nodes {
		if !n.noAPI && !n.apiRefuses && !n.staleWatch {
			n.seen = view{w.stored.lease, w.stored.slice, maps.Clone(w.stored.pods)}
			n.elector.wake()
		}
	}
}

func (w *world) set(name string, f faults) { w.change(func() { w.nodes[name].faults = f }) }

func (w *world) setAll(f faults) {
	for name := range w.nodes {
		w.set(name, f)
	}
}

func (w *world) editPod(name string, edit func(*corev1.Pod)) {
	w.change(func() {
		w.stored.pods[name] = w.stored.pods[name].DeepCopy()
		edit(w.stored.pods[name])
	})
}

func (w *world) add(name, revision string, f faults) {
	n := &node{faults: f, w: w, name: name, random: rand.New(rand.NewPCG(uint64(len(w.nodes)), 0))}
	w.start(n, func() {
		w.nodes[name] = n
		w.stored.pods[name] = &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Name: name, UID: types.UID(name), CreationTimestamp: metav1.Now(), Labels: map[string]string{"pod-template-hash": revision}},
			Status:     corev1.PodStatus{PodIP: name, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
		}
	})
}

func (w *world) start(n *node, also func()) {
	e := newElector(config{pod: n.name, service: "pool"}, n, slog.New(slog.NewTextHandler(w, nil)).With("pod", n.name))
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	w.change(func() {
		n.elector = e
		n.stop = func() {
			cancel()
			<-done
		}
		also()
	})
	go func() {
		defer close(done)
		e.run(ctx, n)
	}()
}

// killElector ends it with no chance to release the Lease.
func (w *world) killElector(name string) {
	before := w.nodes[name].now()
	w.set(name, faults{apiRefuses: true, health: before.health})
	w.nodes[name].stop()
	w.set(name, before)
}

func (w *world) restartElector(name string) {
	w.killElector(name)
	w.start(w.nodes[name], func() {})
}

// state is a copy of what the tests look at.
type state struct {
	holder, routed string
	routes         []string
	restarts       []string
	requests       int
	log            string
}

func (w *world) after(wait time.Duration) state {
	time.Sleep(wait)
	w.mu.Lock()
	defer w.mu.Unlock()
	s := state{routed: routedPod(w.stored.slice), routes: slices.Clone(w.routes), requests: w.requests, log: w.log.String()}
	if w.stored.lease != nil {
		s.holder = (&lease{current: *w.stored.lease}).holder()
	}
	for _, n := range w.nodes {
		s.restarts = append(s.restarts, n.restarts...)
	}
	return s
}
