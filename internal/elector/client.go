package elector

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
)

// client is the real cluster.
type client struct {
	config
	leases, slices, pods resource
}

// resource is one kind of object, with a watch on those that matter.
type resource struct {
	rest.Interface
	cache.SharedInformer
}

// connect starts the watches, which call changed. It does without client-go's typed clients,
// because they bring every API group into memory.
func connect(ctx context.Context, access *rest.Config, c config, changed func(), log *slog.Logger) (*client, error) {
	scheme := runtime.NewScheme()
	failure := errors.Join(corev1.AddToScheme(scheme), coordinationv1.AddToScheme(scheme), discoveryv1.AddToScheme(scheme))
	access.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
	access.UserAgent, access.QPS = manager, -1 // the loop paces itself

	watch := func(path string, group schema.GroupVersion, plural string, kind runtime.Object, filter func(*metav1.ListOptions)) resource {
		access.APIPath, access.GroupVersion = path, &group
		api, err := rest.RESTClientFor(access)
		if err != nil {
			failure = err
			return resource{}
		}
		informer := cache.NewSharedInformer(cache.NewFilteredListWatchFromClient(api, plural, c.namespace, filter), kind, 0)
		// These two fail only on an informer that has already run.
		_ = informer.SetWatchErrorHandler(func(_ *cache.Reflector, err error) { log.Error("cannot watch "+plural, "error", withFix(err)) })
		_, _ = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{UpdateFunc: func(_, _ any) { changed() }})
		go informer.RunWithContext(ctx)
		return resource{api, informer}
	}
	// A right that is limited by resourceNames allows a watch only with this selector.
	byName := func(options *metav1.ListOptions) { options.FieldSelector = "metadata.name=" + c.service }
	byLabels := func(options *metav1.ListOptions) { options.LabelSelector = c.podSelector }
	api := &client{
		config: c,
		leases: watch("/apis", coordinationv1.SchemeGroupVersion, "leases", &coordinationv1.Lease{}, byName),
		slices: watch("/apis", discoveryv1.SchemeGroupVersion, "endpointslices", &discoveryv1.EndpointSlice{}, byName),
		pods:   watch("/api", corev1.SchemeGroupVersion, "pods", &corev1.Pod{}, byLabels),
	}
	return api, failure
}

// awaitWatches reports whether the watches caught up before ctx ended.
func (c *client) awaitWatches(ctx context.Context) bool {
	return cache.WaitForCacheSync(ctx.Done(), c.leases.HasSynced, c.slices.HasSynced, c.pods.HasSynced)
}

func (c *client) watched() view {
	seen := view{pods: map[string]*corev1.Pod{}}
	for _, watch := range []resource{c.leases, c.slices, c.pods} {
		for _, object := range watch.GetStore().List() {
			switch object := object.(type) {
			case *coordinationv1.Lease:
				seen.lease = object
			case *discoveryv1.EndpointSlice:
				seen.slice = object
			case *corev1.Pod:
				seen.pods[object.Name] = object
			}
		}
	}
	return seen
}

func (c *client) getLease(ctx context.Context) (*coordinationv1.Lease, error) {
	lease := &coordinationv1.Lease{}
	return lease, c.do(ctx, c.leases.Get().Resource("leases")).Into(lease)
}

// putLease also creates the Lease. A POST would need the right to create any Lease.
func (c *client) putLease(ctx context.Context, next *coordinationv1.Lease) (*coordinationv1.Lease, error) {
	lease := &coordinationv1.Lease{}
	return lease, c.do(ctx, c.leases.Put().Resource("leases").Body(next)).Into(lease)
}

func (c *client) applySlice(ctx context.Context, slice *discoveryv1.EndpointSlice) error {
	body, err := json.Marshal(slice)
	if err != nil {
		return err
	}
	request := c.slices.Patch(types.ApplyPatchType).Resource("endpointslices").Param("fieldManager", manager).Param("force", "true")
	return c.do(ctx, request.Body(body)).Error()
}

func (c *client) do(ctx context.Context, request *rest.Request) rest.Result {
	return request.Namespace(c.namespace).Name(c.service).Timeout(requestTimeout).Do(ctx)
}

func withFix(err error) error {
	if apierrors.IsForbidden(err) {
		return fmt.Errorf("%w; grant that right in the Role of the pod's account", err)
	}
	return err
}
