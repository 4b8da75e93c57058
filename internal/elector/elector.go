// Package elector keeps a Service without a selector leading to exactly one fit EPP pod.
// The pod that holds the Lease is the leader, and writes the Service's EndpointSlice.
package elector

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
)

// leaselint's figures for the elector follow from these.
const (
	tick           = 100 * time.Millisecond
	checkInterval  = 200 * time.Millisecond
	hungAfter      = 3 * time.Second // an EPP that is merely busy answers sooner
	renewInterval  = time.Second
	retryInterval  = 250 * time.Millisecond
	requestTimeout = 3 * time.Second
	suspectAfter   = 1500 * time.Millisecond // without a renewal, before a standby asks the leader's EPP
	answerWithin   = time.Second
	expireAfter    = time.Minute // without a renewal, whatever the leader's EPP answers
	headStart      = time.Second // for the pods of a newer revision
)

// cluster is the API server.
type cluster interface {
	watched() view
	getLease(context.Context) (*coordinationv1.Lease, error)
	putLease(context.Context, *coordinationv1.Lease) (*coordinationv1.Lease, error)
	applySlice(context.Context, *discoveryv1.EndpointSlice) error
}

// view is what the watches have delivered. It can lag.
type view struct {
	lease *coordinationv1.Lease
	slice *discoveryv1.EndpointSlice
	pods  map[string]*corev1.Pod
}

// epp is the EPP in this pod, and the way to ask any other.
type epp interface {
	check(context.Context) error
	checkAt(ctx context.Context, ip string) error
	// recordLead notes that gateways may be connected to the process that runs now.
	recordLead() error
	// restartIfItLed ends that process, if it still runs, and reports whether it did.
	restartIfItLed(hung bool) (bool, error)
}

type elector struct {
	config
	epp    epp
	log    *slog.Logger
	status status
	wakeup chan struct{}
	health atomic.Pointer[error] // the latest check of this pod's EPP

	lease       lease
	nextRenewal time.Time
	wroteSlice  bool              // since this pod last took the lead
	lastError   map[string]string // by message, so that a lasting fault is logged once
}

func newElector(c config, e epp, log *slog.Logger) *elector {
	return &elector{config: c, epp: e, log: log, wakeup: make(chan struct{}, 1), lastError: map[string]string{}}
}

func (e *elector) wake() {
	select {
	case e.wakeup <- struct{}{}:
	default:
	}
}

// run takes part in the election until ctx ends, and then tries once to hand the lead on.
func (e *elector) run(ctx context.Context, api cluster) {
	e.lease = lease{api: api, name: e.service, quietSince: time.Now()}
	// Before any decision, so that a restarted elector does not give up a healthy leader.
	e.checkEPP(ctx)
	go func() {
		for sleep(ctx, checkInterval) {
			e.checkEPP(ctx)
		}
	}()
	for ctx.Err() == nil {
		if err := e.step(ctx, api); err != nil {
			sleep(ctx, retryInterval)
			continue
		}
		select {
		case <-e.wakeup:
		case <-time.After(tick):
		}
	}

	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
	defer cancel()
	// Read first, because a write that the stop interrupted may have landed.
	if e.lease.refresh(last) == nil && e.lease.holder() == e.pod {
		_ = e.release(last, errStopping)
	}
}

func (e *elector) checkEPP(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, hungAfter)
	defer cancel()
	err := e.epp.check(ctx)
	e.health.Store(&err)
	if err != nil {
		e.wake()
	}
}

// step makes one decision.
func (e *elector) step(ctx context.Context, api cluster) error {
	seen := api.watched()
	e.lease.follow(seen.lease)
	self, health := seen.pods[e.pod], *e.health.Load()
	unfit := whyUnfit(self, health)
	holder, routed := e.lease.holder(), routedPod(seen.slice)

	if holder != "" && holder == routed {
		e.status.ready.Store(true)
	}
	if wasFit := e.status.fit.Swap(unfit == nil); wasFit && unfit != nil {
		e.log.Info("this pod cannot lead", "reason", unfit)
	}
	e.status.leader.Store(holder == e.pod && routed == e.pod)
	e.wroteSlice = e.wroteSlice && holder == e.pod

	switch unseated := holder != "" && holder != e.pod; {
	case errors.Is(unfit, errStopping): // the kubelet ends the EPP, after its drain
	case unseated:
		e.restartEPP(holder, errors.Is(health, errHung))
	case health == nil && (holder == e.pod || routed == e.pod):
		_ = e.report("could not restart the EPP if it lost the lead", e.epp.recordLead())
	}

	switch {
	case holder == e.pod && unfit != nil:
		return e.release(ctx, unfit)
	case holder == e.pod:
		return e.lead(ctx, api, self, seen.slice)
	case unfit == nil:
		return e.standBy(ctx, self, seen)
	}
	// An unfit standby does not find out whether it can reach the API server, so its time does not count.
	e.lease.quietSince = time.Now()
	return nil
}

// report logs an error unless it repeats the last one, and returns it.
func (e *elector) report(message string, err error) error {
	if err == nil {
		delete(e.lastError, message)
	} else if e.lastError[message] != err.Error() && !errors.Is(err, context.Canceled) {
		e.lastError[message] = err.Error()
		e.log.Error(message, "error", withFix(err))
	}
	return err
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}
