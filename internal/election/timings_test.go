package election

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/klog/v2"
)

// flakyLock is a Lease behind an API server that fails every call between two times.
type flakyLock struct {
	resourcelock.Interface
	record      resourcelock.LeaderElectionRecord
	from, until time.Time
}

// err also fails a call that is made at its very deadline, since a real one takes time.
func (l *flakyLock) err(ctx context.Context) error {
	deadline, _ := ctx.Deadline()
	if now := time.Now(); now.After(l.from) && now.Before(l.until) || !now.Before(deadline) {
		return errors.New("the API server is away")
	}
	return nil
}

func (l *flakyLock) Get(ctx context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	return &l.record, fmt.Append(nil, l.record), l.err(ctx)
}
func (l *flakyLock) Update(ctx context.Context, _ resourcelock.LeaderElectionRecord) error {
	return l.err(ctx)
}
func (l *flakyLock) RecordEvent(string) {}
func (l *flakyLock) Identity() string   { return "leader" }
func (l *flakyLock) Describe() string   { return "lease" }

// survives runs client-go's elector, on a fake clock, through an outage that begins that long after it took the lead.
func survives(t *testing.T, timings Timings, begins, lasts time.Duration) (survived bool) {
	synctest.Test(t, func(*testing.T) {
		lock := &flakyLock{from: time.Now().Add(begins), until: time.Now().Add(begins + lasts)}
		quiet := klog.NewContext(context.Background(), klog.Logger{})
		ctx, cancel := context.WithTimeout(quiet, time.Until(lock.until)+timings.Lease.Duration)
		defer cancel()
		leaderelection.RunOrDie(ctx, leaderelection.LeaderElectionConfig{
			Lock: lock, LeaseDuration: timings.Lease.Duration, RenewDeadline: timings.Renew.Duration, RetryPeriod: timings.Retry.Duration,
			Callbacks: leaderelection.LeaderCallbacks{OnStartedLeading: func(context.Context) {}, OnStoppedLeading: func() {}},
		})
		survived = ctx.Err() != nil // otherwise it returned early, having lost the Lease
	})
	return survived
}

func TestSurvivedOutageIsClientGos(t *testing.T) {
	const s, instant = time.Second, time.Millisecond
	for _, row := range [][3]time.Duration{
		{15 * s, 10 * s, s}, {5 * s, 4 * s, s / 2}, {180 * s, 120 * s, 3 * s}, {15 * s, 10 * s, 2 * s}, {60 * s, 40 * s, 15 * s}, {137 * s, 107 * s, 26 * s},
	} {
		timings := Timings{Lease: Timing{Duration: row[0]}, Renew: Timing{Duration: row[1]}, Retry: Timing{Duration: row[2]}}
		bound, retry := timings.SurvivedOutage(), row[2]
		justBeforeARenewal := 2*retry - instant
		for begins := justBeforeARenewal; begins > retry; begins -= retry / 10 {
			assert.True(t, survives(t, timings, begins, bound), "%v: lost to an outage of %s at %s", row, bound, begins)
		}
		assert.False(t, survives(t, timings, justBeforeARenewal, bound+2*instant), "%v: survived more than %s", row, bound)
	}
}
