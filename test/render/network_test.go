package render

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	networkingv1 "k8s.io/api/networking/v1"
)

// flows lists what the policies open, each as "from > to: ports".
func flows(m manifest) (found []string) {
	who := func(peers ...networkingv1.NetworkPolicyPeer) string {
		switch {
		case len(peers) == 0:
			return "any"
		case peers[0].PodSelector == nil:
			return "gateway"
		case peers[0].PodSelector.MatchLabels["app"] == "pool":
			return "servers"
		}
		return peers[0].PodSelector.MatchLabels["app.kubernetes.io/name"]
	}
	add := func(direction, from, to string, ports []networkingv1.NetworkPolicyPort) {
		var numbers []string
		for _, port := range ports {
			numbers = append(numbers, port.Port.String())
		}
		found = append(found, fmt.Sprintf("%s %s > %s: %s", direction, from, to, strings.Join(numbers, " ")))
	}
	for _, policy := range all[*networkingv1.NetworkPolicy](m) {
		self := who(networkingv1.NetworkPolicyPeer{PodSelector: &policy.Spec.PodSelector})
		for _, rule := range policy.Spec.Ingress {
			add("in", who(rule.From...), self, rule.Ports)
		}
		for _, rule := range policy.Spec.Egress {
			add("out", self, who(rule.To...), rule.Ports)
		}
	}
	return found
}

func TestNetworkPolicyOpensOnlyWhatIsUsed(t *testing.T) {
	t.Parallel()
	assert.Empty(t, flows(render(t, "")))
	assert.ElementsMatch(t, []string{
		"in any > epp: 9002", "in any > servers: 8000",
		"out epp > servers: 8000", "in epp > servers: 8000",
		"out epp > any: 443 6443 53 53",
	}, flows(render(t, "{replicas: 3, networkPolicy: {enabled: true}}")))

	assert.ElementsMatch(t, []string{
		"in gateway > epp: 9002", "in gateway > servers: 8000",
		"out epp > servers: 8000 9400", "in epp > servers: 8000 9400",
		"out epp > any: 443 6443 53 53", "out epp > any: 4317",
		"out epp > epp: 9003", "in epp > epp: 9003",
		"in any > epp: 9090 9004 events",
	}, flows(render(t, elector+`networkPolicy: {enabled: true, gateways: [{namespaceSelector: {matchLabels: {a: b}}}]}
modelServers: {metrics: {port: 9400}}
monitoring: {enabled: true}
tracing: {enabled: true}
extraServicePorts: [{name: events, port: 5557, targetPort: events}]`)))

	assert.Contains(t, flows(render(t, "{provider: {name: gke}, networkPolicy: {enabled: true}}")), "in any > epp: 9003")
}
