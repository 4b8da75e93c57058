package rig

import (
	"fmt"
	"strings"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Standin is a pod that runs the standin program.
type Standin struct {
	r    *Release
	name string
}

// Start runs standin with these arguments, away from the EPP's nodes if a node is set aside for that.
func (r *Release) Start(args ...string) Standin {
	r.T.Helper()
	return r.StartWith(func(*corev1.Pod) {}, args...)
}

// StartWith is Start for a pod that differs.
func (r *Release) StartWith(edit func(*corev1.Pod), args ...string) Standin {
	r.T.Helper()
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{GenerateName: args[0] + "-"},
		Spec: corev1.PodSpec{
			ServiceAccountName: "standin",
			RestartPolicy:      corev1.RestartPolicyNever,
			Containers: []corev1.Container{{
				Name: "standin", Image: "localhost/standin:1", ImagePullPolicy: corev1.PullNever, Args: args,
				SecurityContext: &corev1.SecurityContext{
					RunAsNonRoot:             new(true),
					AllowPrivilegeEscalation: new(false),
					Capabilities:             &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
					SeccompProfile:           &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
				},
			}},
		},
	}
	if args[0] == "serve" {
		pod.Labels = map[string]string{"app": Pool}
	}
	pod.Spec.NodeName = r.Kubectl("get", "nodes", "-o", `jsonpath={.items[?(@.spec.taints[0].value=="gateway")].metadata.name}`)
	edit(pod)
	pod, err := r.Client.CoreV1().Pods(r.Namespace).Create(r.T.Context(), pod, metav1.CreateOptions{})
	require.NoError(r.T, err)
	return Standin{r, pod.Name}
}

func (s Standin) log(options corev1.PodLogOptions) (string, error) {
	text, err := s.r.Client.CoreV1().Pods(s.r.Namespace).GetLogs(s.name, &options).DoRaw(s.r.T.Context())
	return string(text), err
}

// Printed waits for the pod to print the text, and returns its whole log.
func (s Standin) Printed(text string) (log string) {
	s.r.T.Helper()
	Await(s.r.T, 2*time.Minute, func() (err error) {
		if log, err = s.log(corev1.PodLogOptions{}); err == nil && !strings.Contains(log, text) {
			return fmt.Errorf("%s has not printed %q: %s", s.name, text, log)
		}
		return err
	})
	return log
}
