package elector

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// standBy takes the Lease if it is free, or if its holder is lost.
func (e *elector) standBy(ctx context.Context, self *corev1.Pod, seen view) error {
	quiet := time.Since(e.lease.quietSince)
	if successorExists(self, seen) {
		quiet -= headStart
	}
	switch free := e.lease.holder() == ""; {
	case free && quiet >= 0:
		return e.take(ctx, self, "the Lease was free")
	case !free && quiet >= suspectAfter:
		return e.challenge(ctx, self, seen)
	}
	return nil
}

// challenge looks for a second sign that a leader who has stopped renewing is lost.
func (e *elector) challenge(ctx context.Context, self *corev1.Pod, seen view) error {
	// Reading the Lease shows whether the silence is the leader's, or the API server's or the watch's.
	if err := e.report("cannot read the Lease", e.lease.refresh(ctx)); err != nil {
		return err
	}
	quiet := time.Since(e.lease.quietSince)
	if quiet < suspectAfter {
		return nil
	}

	// The whole time passes even after a refusal. A network policy can refuse at once,
	// and a leader needs that time to renew when the API server has just come back.
	asking, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	leader := seen.pods[e.lease.holder()]
	serving := leader != nil && e.epp.checkAt(asking, leader.Status.PodIP) == nil
	<-asking.Done()

	// A renewal in the meantime makes these writes fail, as they swap the version read above.
	switch {
	case !serving:
		return e.take(ctx, self, "the leader neither renews the Lease nor passes its health check")
	case quiet >= expireAfter:
		return e.take(ctx, self, "the leader has not renewed the Lease for a minute")
	}
	return nil
}

// take leaves the slice to the next step, which first makes sure that this pod is still fit.
func (e *elector) take(ctx context.Context, self *corev1.Pod, reason string) error {
	previous := e.lease.holder()
	err := e.lease.hold(ctx, self)
	if lostRace := apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err); lostRace {
		return err
	}
	if e.report("cannot take the Lease", err) == nil {
		e.log.Info("took the lead", "reason", reason, "from", previous)
		e.nextRenewal = time.Time{}
		e.wake()
	}
	return err
}
