package rig

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
)

// The names of every test release and of its EPP's objects.
const (
	Pool = "pool"
	EPP  = "pool-epp"
)

// EPPPods selects the EPP's pods.
const EPPPods = "app.kubernetes.io/component=endpoint-picker"

// Release is the chart in a namespace of its own, which enforces restricted Pod Security and
// holds one model server.
type Release struct {
	T         *testing.T
	Client    *kubernetes.Clientset
	Namespace string
	Helm      string // the helm program
	Chart     string
	Patch     Patch // if set, applied to the chart's output

	changes int
}

// New prepares a release without installing it.
func New(t *testing.T) *Release {
	t.Helper()
	r := &Release{T: t, Client: connect(t), Helm: "helm", Chart: Path("charts/epp-ha")}
	namespace, err := r.Client.CoreV1().Namespaces().Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
		GenerateName: "epp-ha-e2e-",
		Labels:       map[string]string{"pod-security.kubernetes.io/enforce": "restricted"},
	}}, metav1.CreateOptions{})
	require.NoError(t, err)
	r.Namespace = namespace.Name
	t.Cleanup(r.remove)

	r.Kubectl("create", "serviceaccount", "standin")
	r.Kubectl("create", "role", "standin", "--verb=watch", "--resource=endpointslices")
	r.Kubectl("create", "rolebinding", "standin", "--role=standin", "--serviceaccount="+r.Namespace+":standin")
	r.Start("serve")
	return r
}

func (r *Release) remove() {
	if r.T.Failed() {
		for _, args := range [][]string{{"get", "pods,replicasets,leases", "-o", "wide"}, {"logs", "-l", EPPPods, "--tail=5", "--prefix", "--all-containers"}} {
			out, err := r.TryKubectl(args...)
			r.T.Logf("%s%v", out, err)
		}
	}
	_, _ = Try("", r.Helm, "uninstall", Pool, "-n", r.Namespace)
	// A drain of 30s for each pod would slow the next test.
	ctx := context.Background()
	require.NoError(r.T, r.Client.CoreV1().Pods(r.Namespace).DeleteCollection(ctx, *metav1.NewDeleteOptions(1), metav1.ListOptions{}))
	require.NoError(r.T, r.Client.CoreV1().Namespaces().Delete(ctx, r.Namespace, metav1.DeleteOptions{}))
}

// TryKubectl runs kubectl in the release's namespace.
func (r *Release) TryKubectl(args ...string) (string, error) {
	return Try("", "kubectl", append([]string{"-n", r.Namespace}, args...)...)
}

// Kubectl is TryKubectl for a command that has to succeed.
func (r *Release) Kubectl(args ...string) string {
	r.T.Helper()
	out, err := r.TryKubectl(args...)
	require.NoError(r.T, err)
	return out
}

// TryUpgrade installs or upgrades with these Helm arguments, and the test cluster's image.
func (r *Release) TryUpgrade(args ...string) error {
	chart := r.Chart
	args = append([]string{"-n", r.Namespace, "--set=podLabels.release=" + r.Namespace, Image}, args...)
	if r.Patch != nil {
		chart = r.patchedChart(args)
	}
	_, err := Try("", r.Helm, append([]string{"upgrade", "--install", Pool, chart}, args...)...)
	return err
}

// Upgrade is TryUpgrade for an upgrade that Helm has to accept.
func (r *Release) Upgrade(args ...string) {
	r.T.Helper()
	require.NoError(r.T, r.TryUpgrade(args...))
}

// Rollback returns to the revision before this one.
func (r *Release) Rollback(args ...string) {
	r.T.Helper()
	Run(r.T, r.Helm, append([]string{"rollback", Pool, "-n", r.Namespace}, args...)...)
}
