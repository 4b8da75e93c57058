package elector

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
)

// lead renews the Lease, and after each renewal puts the slice right. A failure changes nothing:
// if the API server is away, this pod is still the best place for the traffic.
func (e *elector) lead(ctx context.Context, api cluster, self *corev1.Pod, slice *discoveryv1.EndpointSlice) error {
	start := time.Now()
	if start.Before(e.nextRenewal) {
		return nil
	}
	if err := e.report("cannot renew the Lease", e.lease.hold(ctx, self)); err != nil {
		return err
	}
	// A new leader always writes: after an outage its watch may still show the slice from when it last led.
	if wanted := e.sliceFor(self); !e.wroteSlice || !sameRouting(slice, wanted) {
		if err := e.report("cannot write the EndpointSlice", api.applySlice(ctx, wanted)); err != nil {
			return err
		}
		e.wroteSlice = true
		e.log.Info("routed the Service to this pod", "from", routedPod(slice))
	}
	e.nextRenewal = start.Add(renewInterval)
	return nil
}

// release leaves the slice alone: a stopping EPP keeps serving until its successor overwrites it.
func (e *elector) release(ctx context.Context, reason error) error {
	if err := e.report("cannot release the Lease", e.lease.release(ctx)); err != nil {
		return err
	}
	e.log.Info("gave up the lead", "reason", reason)
	return nil
}

// restartEPP closes the connections that gateways still hold to a former leader.
func (e *elector) restartEPP(successor string, hung bool) {
	restarted, err := e.epp.restartIfItLed(hung)
	if e.report("cannot restart the EPP", err) == nil && restarted {
		e.log.Info("restarting the EPP", "reason", "another pod leads now", "leader", successor, "hung", hung)
	}
}
