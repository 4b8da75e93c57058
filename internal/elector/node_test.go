package elector

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

var (
	errRefused = errors.New("connection refused")
	leases     = coordinationv1.Resource("leases")
)

// faults are what is wrong with one pod.
type faults struct {
	health     error         // its EPP's answer; errHung is silence
	noAPI      bool          // requests and watches are lost
	apiRefuses bool          // requests fail at once, and watches are lost
	noPeers    bool          // other pods cannot reach it
	staleWatch bool          // only the watches are lost
	forbidden  bool          // it may not write the slice
	paused     bool          // its elector stands still at its next call
	maxDelay   time.Duration // of each leg of a request, so that requests overtake each other
	failRate   float64       // of each leg, so that a write can land and still be reported as failed
}

// node is a pod with its elector. It is that elector's cluster and its EPP.
type node struct {
	faults
	w        *world
	name     string
	random   *rand.Rand
	elector  *elector
	stop     func()
	seen     view
	led      bool
	restarts []string
}

func (n *node) now() faults {
	n.w.mu.Lock()
	defer n.w.mu.Unlock()
	return n.faults
}

// resume returns the faults, once any pause is over.
func (n *node) resume() faults {
	for n.now().paused {
		time.Sleep(50 * time.Millisecond)
	}
	return n.now()
}

// leg carries a request or a reply, and reports whether it arrived.
func (n *node) leg() bool {
	f := n.resume()
	n.w.mu.Lock()
	delay, lost := time.Millisecond+time.Duration(n.random.Int64N(int64(f.maxDelay)+1)), n.random.Float64() < f.failRate
	n.w.mu.Unlock()
	time.Sleep(delay)
	return !lost && !f.noAPI
}

// request goes on to the server even after its caller has given up.
func (n *node) request(ctx context.Context, serve func() error) error {
	if n.resume().apiRefuses {
		return errRefused
	}
	reply := make(chan error, 1)
	go func() {
		if n.leg() {
			var err error
			n.w.change(func() {
				n.w.requests++
				err = serve()
			})
			if n.leg() {
				reply <- err
			}
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	select {
	case err := <-reply:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (n *node) watched() view {
	n.resume()
	n.w.mu.Lock()
	defer n.w.mu.Unlock()
	return n.seen
}

func (n *node) getLease(ctx context.Context) (*coordinationv1.Lease, error) {
	found := &coordinationv1.Lease{}
	return found, n.request(ctx, func() error {
		if n.w.stored.lease == nil {
			return apierrors.NewNotFound(leases, "pool")
		}
		n.w.stored.lease.DeepCopyInto(found)
		return nil
	})
}

func (n *node) putLease(ctx context.Context, next *coordinationv1.Lease) (*coordinationv1.Lease, error) {
	return next, n.request(ctx, func() error {
		stored := ""
		if n.w.stored.lease != nil {
			stored = n.w.stored.lease.ResourceVersion
		}
		if next.ResourceVersion != stored {
			return apierrors.NewConflict(leases, "pool", nil)
		}
		n.w.version++
		next.ResourceVersion = strconv.Itoa(n.w.version)
		n.w.stored.lease = next.DeepCopy()
		return nil
	})
}

func (n *node) applySlice(ctx context.Context, slice *discoveryv1.EndpointSlice) error {
	return n.request(ctx, func() error {
		if n.forbidden {
			return apierrors.NewForbidden(discoveryv1.Resource("endpointslices"), "pool", errors.New("cannot patch"))
		}
		if routedPod(n.w.stored.slice) != n.name {
			n.w.routes = append(n.w.routes, n.name)
		}
		n.w.stored.slice = slice
		return nil
	})
}

func answer(ctx context.Context, health error) error {
	if errors.Is(health, errHung) {
		<-ctx.Done()
	}
	return health
}

func (n *node) check(ctx context.Context) error { return answer(ctx, n.now().health) }

func (n *node) checkAt(ctx context.Context, ip string) error {
	n.w.mu.Lock()
	health := n.w.nodes[ip].health
	if n.w.policyRefuses {
		health = errRefused
	} else if n.noPeers || n.w.nodes[ip].noPeers {
		health = errHung
	}
	n.w.mu.Unlock()
	return answer(ctx, health)
}

func (n *node) recordLead() error {
	n.w.mu.Lock()
	defer n.w.mu.Unlock()
	n.led = true
	return nil
}

func (n *node) restartIfItLed(hung bool) (bool, error) {
	n.w.mu.Lock()
	defer n.w.mu.Unlock()
	if !n.led {
		return false, nil
	}
	n.led = false
	n.restarts = append(n.restarts, fmt.Sprintf("%s, hung: %t", n.name, hung))
	return true, nil
}
