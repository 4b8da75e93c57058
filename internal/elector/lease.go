package elector

import (
	"context"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/utils/ptr"
)

// lease is the newest version of the Lease that this elector has read, written or been sent.
type lease struct {
	api            cluster
	name           string
	current        coordinationv1.Lease
	watchedVersion string
	// quietSince is the last change of the Lease, or the last failure to reach the API server.
	// It is on this pod's clock, so the nodes' clocks need not agree.
	quietSince time.Time
}

func (l *lease) holder() string { return ptr.Deref(l.current.Spec.HolderIdentity, "") }

// follow takes the watch's version, unless a request of our own has already brought a later one.
func (l *lease) follow(watched *coordinationv1.Lease) {
	if watched == nil || watched.ResourceVersion == l.watchedVersion {
		return
	}
	l.watchedVersion = watched.ResourceVersion
	if order, err := resourceversion.CompareResourceVersion(watched.ResourceVersion, l.current.ResourceVersion); err != nil || order > 0 {
		l.set(watched)
	}
}

func (l *lease) set(latest *coordinationv1.Lease) {
	if latest.ResourceVersion != l.current.ResourceVersion {
		l.current, l.quietSince = *latest, time.Now()
	}
}

func (l *lease) refresh(ctx context.Context) error {
	latest, err := l.api.getLease(ctx)
	switch {
	case apierrors.IsNotFound(err):
		// The holder stands, so that deleting the Lease does not change the leader.
		l.current.ObjectMeta = metav1.ObjectMeta{}
	case err != nil:
		l.quietSince = time.Now()
		return err
	default:
		l.set(latest)
	}
	return nil
}

// hold takes or renews the Lease for the pod.
func (l *lease) hold(ctx context.Context, pod *corev1.Pod) error {
	next, now := l.current.DeepCopy(), metav1.NowMicro()
	if l.holder() != pod.Name {
		next.Spec.HolderIdentity, next.Spec.AcquireTime = &pod.Name, &now
		next.Spec.LeaseTransitions = new(ptr.Deref(next.Spec.LeaseTransitions, -1) + 1)
	}
	next.Spec.RenewTime, next.Spec.LeaseDurationSeconds = &now, new(int32(expireAfter.Seconds()))
	next.OwnerReferences = ownedBy(pod)
	return l.swap(ctx, next)
}

func (l *lease) release(ctx context.Context) error {
	next := l.current.DeepCopy()
	next.Spec.HolderIdentity = nil
	return l.swap(ctx, next)
}

// swap writes the Lease only if nobody else has since the current version, and creates it if there is none.
func (l *lease) swap(ctx context.Context, next *coordinationv1.Lease) error {
	next.Name = l.name
	written, err := l.api.putLease(ctx, next)
	if err != nil {
		_ = l.refresh(ctx) // the caller reports the failed write
		return err
	}
	l.set(written)
	return nil
}
