package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"sync"
	"time"

	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	discovery "k8s.io/client-go/kubernetes/typed/discovery/v1"
	"k8s.io/client-go/rest"

	"github.com/epp-ha/epp-ha/test/e2e/record"
)

type gateway struct {
	mu    sync.Mutex
	ready []string
}

func probe(namespace, service, clusterIP string) error {
	config, err := rest.InClusterConfig()
	if err != nil {
		return err
	}
	client, err := discovery.NewForConfig(config)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Hour)
	defer cancel()
	held, err := dial(clusterIP)
	if err != nil {
		return err
	}
	var g gateway
	go g.follow(ctx, client.EndpointSlices(namespace), service)

	ticks := time.Tick(record.Interval)
	for turn := 0; ctx.Err() == nil; turn++ {
		<-ticks
		g.mu.Lock()
		ready := g.ready
		g.mu.Unlock()
		go g.log(record.Held, func(ctx context.Context) (exchange, error) { return pickOver(ctx, held) })
		go g.log(record.ClusterIP, func(ctx context.Context) (exchange, error) { return pick(ctx, clusterIP) })
		go g.log(record.Endpoints, func(ctx context.Context) (exchange, error) {
			if len(ready) == 0 {
				return nil, errors.New("no Ready endpoint")
			}
			return pick(ctx, ready[turn%len(ready)])
		})
	}
	return nil
}

// log gives a pick one second, and prints how it went.
func (g *gateway) log(kind string, attempt func(context.Context) (exchange, error)) {
	line := record.Line{Time: time.Now(), Kind: kind}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if _, err := attempt(ctx); err != nil {
		line.Error = err.Error()
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	_ = json.NewEncoder(os.Stdout).Encode(line)
}

// follow tracks the Ready endpoints. Like a gateway, it keeps the last set while the API server is away.
// An informer's back-off would add its own seconds to the figures.
func (g *gateway) follow(ctx context.Context, client discovery.EndpointSliceInterface, service string) {
	for ; ctx.Err() == nil; time.Sleep(record.Interval) {
		watcher, err := client.Watch(ctx, metav1.ListOptions{ResourceVersion: "0", LabelSelector: discoveryv1.LabelServiceName + "=" + service})
		if err != nil {
			continue
		}
		bySlice := map[string][]discoveryv1.Endpoint{}
		for event := range watcher.ResultChan() {
			if slice, ok := event.Object.(*discoveryv1.EndpointSlice); ok {
				bySlice[slice.Name] = slice.Endpoints
				if event.Type == watch.Deleted {
					delete(bySlice, slice.Name)
				}
				g.update(bySlice)
			}
		}
	}
}

func (g *gateway) update(bySlice map[string][]discoveryv1.Endpoint) {
	var ready []string
	for _, endpoints := range bySlice {
		for _, endpoint := range endpoints {
			if endpoint.Conditions.Ready != nil && *endpoint.Conditions.Ready {
				ready = append(ready, endpoint.Addresses[0])
			}
		}
	}
	slices.Sort(ready)
	g.mu.Lock()
	defer g.mu.Unlock()
	if !slices.Equal(ready, g.ready) {
		g.ready = ready
		_ = json.NewEncoder(os.Stdout).Encode(record.Line{Time: time.Now(), Kind: record.Change, Ready: ready})
	}
}
